import { h, s } from "../../shared/dom.js";
import { arrows, boxAround, cheapest, clamp, distanceToLine, pathThrough } from "../../shared/plane.js";
import { button, entry, segments, toggle } from "../../shared/widgets.js";
import { endsOf, lineOf } from "../start.js";
import { strokes } from "./marks.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Point } from "../types.js" */
/** @import { Start } from "../start.js" */
/** @typedef {{points: Point[], lines: string[], labels?: string[]}} Draft */

/** @type {Record<string, string>} */
const advice = {
  points: "Tap the paper to add a point. Drag to move.",
  lines: "Join two points with a line that is nobody’s.",
  erase: "Tap a point or a line to rub it out.",
};

/** @type {(point: Point) => Spot} */
const rounded = ([x, y]) => [Number(x) || 0, Number(y) || 0];

/**
 * A square of paper that holds the points with room to spare, ruled at a round step.
 * @param {Point[]} points
 * @returns {{centre: Spot, step: number, cells: number}}
 */
function paperFor(points) {
  const spots = points.map(rounded);
  const box = boxAround(spots);
  const span = Math.max(box.width, box.height);
  if (spots.length === 0 || !Number.isFinite(span)) return { centre: [6, 6], step: 1, cells: 13 };
  const power = 10 ** Math.floor(Math.log10(span / 14 || 1));
  const whole = span <= 14 && spots.flat().every(Number.isInteger);
  const step = whole ? 1 : power * ([1, 2, 5].find((factor) => factor * power * 14 >= span) ?? 10);
  return { centre: box.centre, step, cells: Math.max(span / step + 2.5, 11) };
}

/** Places, moves and rubs out a sheet's points and its lines drawn beforehand. Untouched points stay exact. */
export class Editor {
  #mode = "points";
  #snap = true;
  /** @type {Start[]} */
  #earlier = [];
  /** @type {{point: number, to: Point} | undefined} */
  #dragged;

  /**
   * @param {import("../sheet.js").Sheet} sheet
   * @param {import("./canvas.js").Canvas} canvas
   */
  constructor(sheet, canvas) {
    this.sheet = sheet;
    this.canvas = canvas;
    this.ruling = paperFor(sheet.board?.points ?? []);
  }

  get advice() {
    return advice[this.#mode];
  }

  /** Pixels for each unit. */
  get #scale() {
    return Math.min(this.canvas.paper.width, this.canvas.paper.height) / (this.ruling.cells * this.ruling.step);
  }

  /** @type {(spot: Spot) => Spot} */
  #toScreen([x, y]) {
    const { width, height } = this.canvas.paper;
    const [cx, cy] = this.ruling.centre;
    return [width / 2 + (x - cx) * this.#scale, height / 2 - (y - cy) * this.#scale];
  }

  /** @type {(spot: Spot, step?: number) => Spot} */
  #fromScreen([x, y], step = this.ruling.step / (this.#snap ? 1 : 100)) {
    const { width, height } = this.canvas.paper;
    const [cx, cy] = this.ruling.centre;
    /** @type {(centre: number, offset: number, extent: number) => number} */
    const along = (centre, offset, extent) => {
      const reach = (extent / 2 - 8) / this.#scale;
      const steps = Math.round((centre + offset / this.#scale) / step);
      const kept = clamp(steps, Math.ceil((centre - reach) / step), Math.floor((centre + reach) / step));
      return Number((kept * step).toPrecision(13));
    };
    return [along(cx, x - width / 2, width), along(cy, height / 2 - y, height)];
  }

  /** @param {(draft: Draft) => unknown} change */
  async #edit(change) {
    const { sheet } = this;
    let before = sheet.start;
    await sheet.restart(() => {
      const { points = [], lines = [], labels } = structuredClone(sheet.board) ?? {};
      const draft = { points, lines, labels };
      change(draft);
      before = sheet.start;
      return { ...draft, rules: before.rules };
    });
    if (sheet.start !== before) this.#earlier.push(before);
    this.#dragged = undefined;
    this.canvas.redraw();
  }

  /** @param {Point} point */
  #add(point) {
    return this.#edit(({ points, labels }) => {
      points.push(point);
      labels?.push(String(points.length));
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
    const to = this.#fromScreen(at);
    this.#dragged = { point, to };
    if (dropped) this.#edit(({ points }) => (points[point] = to));
    this.canvas.redraw();
  };

  /** @type {(point: number, event: KeyboardEvent) => boolean} */
  #key = (point, { key, shiftKey }) => {
    const way = shiftKey && arrows[key];
    if (way) {
      const stride = (this.#scale * this.ruling.step) / (this.#snap ? 1 : 10);
      this.#edit(({ points }) => {
        const [x, y] = this.#toScreen(rounded(points[point]));
        points[point] = this.#fromScreen([x + way[0] * stride, y + way[1] * stride]);
      });
    } else if (key === "Delete" || key === "Backspace") {
      this.#erasePoint(point);
    }
    return Boolean(way) || key === "Delete" || key === "Backspace";
  };

  undo() {
    return this.sheet.restart(() => this.#earlier.pop());
  }

  /** @returns {import("./canvas.js").Tool} */
  tool() {
    if (this.#mode === "lines") return { key: this.#key, line: (line) => this.#toggleLine(line) };
    if (this.#mode === "erase") return { key: this.#key, tap: this.#erase };
    return { key: this.#key, drag: this.#drag, tap: (at, point) => point ?? this.#add(this.#fromScreen(at)) };
  }

  /** @param {import("../types.js").Board} board */
  draw({ points, lines, labels }) {
    const { width, height } = this.canvas.paper;
    const shown = points.map((point, index) => (index === this.#dragged?.point ? this.#dragged.to : point));
    const spots = shown.map((point) => this.#toScreen(rounded(point)));
    const gap = this.#scale * this.ruling.step;
    const [left, top] = this.#toScreen(this.#fromScreen([0, 0], this.ruling.step));
    /** @type {(from: number, extent: number) => number[]} */
    const every = (from, extent) => Array.from({ length: extent / gap + 2 }, (_, index) => from + (index - 1) * gap);
    const rules = [
      ...every(left, width).map((x) =>
        pathThrough([
          [x, 0],
          [x, height],
        ]),
      ),
      ...every(top, height).map((y) =>
        pathThrough([
          [0, y],
          [width, y],
        ]),
      ),
    ];
    const ruled = s("path", { class: "ruling", d: this.#snap ? rules.join("") : "" });
    this.canvas.draw(spots, labels, [ruled, strokes(spots, lines, "line given")]);
  }

  /** @param {string} text */
  async #addTyped(text) {
    const [x, y = ""] = text.split(/[\s,;()]+/).filter(Boolean);
    await this.#add([x, y]);
    this.ruling = paperFor(this.sheet.board?.points ?? []);
    this.canvas.redraw();
  }

  /** Above the paper. */
  modeBar() {
    const choose = (mode = this.#mode, snap = this.#snap) => {
      [this.#mode, this.#snap, this.canvas.selected] = [mode, snap, undefined];
      this.canvas.redraw();
    };
    const modes = /** @type {[string, string][]} */ ([
      ["points", "Points"],
      ["lines", "Lines"],
      ["erase", "Erase"],
    ]);
    return h(
      "div",
      { class: "row spread" },
      segments("Tool", modes, this.#mode, choose),
      toggle("Snap", this.#snap, (snap) => choose(this.#mode, snap)),
    );
  }

  /**
   * Below the paper.
   * @param {() => void} done
   */
  toolbar(done) {
    const clear = async () => {
      await this.#edit((draft) => Object.assign(draft, { points: [], lines: [], labels: undefined }));
      this.ruling = paperFor([]);
      this.canvas.redraw();
    };
    const undo = button("Undo", () => this.undo(), { icon: "undo", disabled: this.#earlier.length === 0 });
    return [
      h("div", { class: "row" }, undo, button("Clear", clear, { icon: "close" })),
      entry("Add a point by its coordinates", "Add x, y", (text) => this.#addTyped(text)),
      button("Done", done, { icon: "check", look: "primary" }),
    ];
  }
}
