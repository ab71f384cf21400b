import { h, s } from "../../shared/dom.js";
import { arrows, cheapest, distanceToLine } from "../../shared/plane.js";
import { button, entry, segments, toggle } from "../../shared/widgets.js";
import { endsOf, lineOf } from "../lines.js";
import { strokes } from "./marks.js";
import { SquaredPaper } from "./squared_paper.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Point } from "../types.js" */
/** @typedef {{points: Point[], lines: string[], labels?: string[]}} Draft */

/** @type {import("../../shared/widgets.js").Choices} */
const modes = [
  ["points", "Points"],
  ["lines", "Lines"],
  ["erase", "Erase"],
];
/** @type {Record<string, string>} */
const advice = {
  points: "Tap the paper to add a point. Drag to move.",
  lines: "Join two points with a line that is nobody’s.",
  erase: "Tap a point or a line to rub it out.",
};

/**
 * The first free letter if the points are lettered. Else none, so that the point goes by its number.
 * @param {string[]} labels
 */
function newLabel(labels) {
  const alphabets = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz"].map((letters) => [...letters]);
  const used = alphabets.find((letters) => labels.every((label) => letters.includes(label)));
  return used?.find((letter) => !labels.includes(letter)) ?? "";
}

/** Places, moves and rubs out a sheet's points and its lines drawn beforehand. Untouched points stay exact. */
export class Editor {
  #mode = "points";
  #snap = true;
  /** @type {{point: number, to: Point} | undefined} */
  #dragged;
  #paper;

  /**
   * @param {import("../sheet.js").Sheet} sheet
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(sheet, canvas) {
    this.sheet = sheet;
    this.canvas = canvas;
    this.#paper = new SquaredPaper(canvas.zoom, sheet.board?.points ?? []);
  }

  get advice() {
    return advice[this.#mode];
  }

  /**
   * Rules the paper afresh if a point lies off it.
   * @param {boolean} [anyhow]
   */
  showAll(anyhow) {
    const points = this.sheet.board?.points ?? [];
    if (!anyhow && points.every((point) => this.#paper.holds(point))) return;
    this.#paper = new SquaredPaper(this.canvas.zoom, points);
    this.canvas.zoom.reset();
  }

  /** @param {Spot} spot */
  #pointAt(spot) {
    return this.#paper.fromScreen(spot, this.#snap);
  }

  /** @param {(draft: Draft) => unknown} change */
  async #edit(change) {
    const { sheet } = this;
    await sheet.restart(() => {
      const { points = [], lines = [], labels } = structuredClone(sheet.board) ?? {};
      const draft = { points, lines, labels };
      change(draft);
      return { ...draft, rules: sheet.start.rules };
    });
    this.#dragged = undefined;
    this.canvas.redraw();
  }

  /** @param {Point} point */
  #add(point) {
    return this.#edit(({ points, labels }) => {
      points.push(point);
      labels?.push(newLabel(labels));
    });
  }

  /** @param {number} gone */
  #erasePoint(gone) {
    return this.#edit((draft) => {
      const kept = draft.lines.map(endsOf).filter((ends) => !ends.includes(gone));
      draft.lines = kept.map(([a, b]) => lineOf(a - Number(a > gone), b - Number(b > gone)));
      draft.points.splice(gone, 1);
      draft.labels?.splice(gone, 1);
    });
  }

  /** @param {string} line */
  #toggleLine(line) {
    return this.#edit((draft) => {
      draft.lines = draft.lines.includes(line) ? draft.lines.filter((other) => other !== line) : [...draft.lines, line];
    });
  }

  /** @type {(at: Spot, point: number | undefined) => void} */
  #erase = (at, point) => {
    const lines = this.sheet.board?.lines ?? [];
    const gap = (/** @type {number[]} */ [a, b]) => distanceToLine(at, this.canvas.spots[a], this.canvas.spots[b]);
    const nearest = cheapest(lines.map(endsOf), gap, 14);
    if (point !== undefined) this.#erasePoint(point);
    else if (nearest !== undefined) this.#toggleLine(lines[nearest]);
  };

  /** @type {(point: number, at: Spot, dropped: boolean) => void} */
  #drag = (point, at, dropped) => {
    const to = this.#pointAt(at);
    this.#dragged = { point, to };
    if (dropped) this.#edit(({ points }) => (points[point] = to));
    this.canvas.redraw();
  };

  /** @type {(point: number, event: KeyboardEvent) => boolean} */
  #key = (point, { key, shiftKey }) => {
    const way = shiftKey && arrows[key];
    if (way) {
      const stride = this.#paper.gap / (this.#snap ? 1 : 10);
      this.#edit(({ points }) => {
        const [x, y] = this.#paper.toScreen(points[point]);
        points[point] = this.#pointAt([x + way[0] * stride, y + way[1] * stride]);
      });
    } else if (key === "Delete" || key === "Backspace") {
      this.#erasePoint(point);
    }
    return Boolean(way) || key === "Delete" || key === "Backspace";
  };

  /** @returns {import("./canvas.js").Tool} */
  tool() {
    if (this.#mode === "lines") return { key: this.#key, line: (line) => this.#toggleLine(line) };
    if (this.#mode === "erase") return { key: this.#key, tap: this.#erase };
    return { key: this.#key, drag: this.#drag, tap: (at, point) => point ?? this.#add(this.#pointAt(at)) };
  }

  /** @param {import("../types.js").Board} board */
  draw({ points, lines, labels }) {
    const shown = points.map((point, index) => (index === this.#dragged?.point ? this.#dragged.to : point));
    const spots = shown.map((point) => this.#paper.toScreen(point));
    const ruled = s("path", { class: "ruling", d: this.#snap ? this.#paper.ruling() : "" });
    this.canvas.draw(spots, labels, [ruled, strokes(spots, lines, "line given")]);
  }

  /** @param {string} text */
  async #addTyped(text) {
    const [x, y, ...more] = text.split(/[\s,;()]+/).filter(Boolean);
    if (!y || more.length > 0) return this.sheet.refuse(`"${text}" is not a point: write two numbers, as in 1.5, 2`);
    await this.#add([x, y]);
    this.showAll(true);
  }

  /** Above the paper. */
  modeBar() {
    const choose = (mode = this.#mode, snap = this.#snap) => {
      [this.#mode, this.#snap, this.canvas.selected] = [mode, snap, undefined];
      this.canvas.redraw();
    };
    return h(
      "div",
      { class: "row spread" },
      segments("Tool", modes, this.#mode, choose),
      toggle("Snap", this.#snap, (snap) => choose(this.#mode, snap)),
    );
  }

  /**
   * Below the paper.
   * @param {Element[]} undoButtons
   * @param {() => void} done
   */
  toolbar(undoButtons, done) {
    const clear = async () => {
      await this.#edit((draft) => Object.assign(draft, { points: [], lines: [], labels: undefined }));
      this.showAll(true);
    };
    return [
      h("div", { class: "joined" }, undoButtons),
      this.canvas.zoomButtons(),
      h("div", { class: "worded" }, button("Clear", clear, { icon: "close" })),
      entry("Add a point by its coordinates", "Add x, y", (text) => this.#addTyped(text)),
      button("Done", done, { icon: "check", look: "primary" }),
    ];
  }
}
