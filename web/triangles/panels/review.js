import { withOptions } from "../../shared/api.js";
import { classes, h, s } from "../../shared/dom.js";
import { progress } from "../../shared/progress.js";
import { hint } from "../../shared/widgets.js";
import { capital, signed } from "../../shared/words.js";
import { lineName } from "../lines.js";
import { barLook, resultText } from "../margins.js";

/** @import { MoveNode } from "../move_tree.js" */
/** @import { Bounds, ReviewedMove } from "../types.js" */

const [width, height] = [300, 92];

/** Once a game is over: the margin after each move, and the moves that changed it. */
export class Review {
  /** @type {WeakSet<MoveNode>} */
  #finished = new WeakSet();
  /** @type {MoveNode[]} The game under review, from the root. */
  #game = [];

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<{bounds: Bounds[], review: ReviewedMove[], exact: boolean}>} */
    this.query = view.query("review");
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    const { sheet } = this.view;
    const { root, current, board } = sheet;
    const last = this.#game.at(-1);
    const end = last && this.#game.includes(current) && this.#stands(last) ? last : current.end();
    if (board && end.depth === current.depth + board.lines_left) this.#finished.add(end);
    this.#game = wanted && end !== root && this.#finished.has(end) ? [root, ...end.path()] : [];
    this.query.ask(this.#game.length > 0 && withOptions(sheet.body(end), { "time-limit": 30 }));
  }

  /**
   * Whether no undo has taken the move out of the tree.
   * @param {MoveNode} end
   */
  #stands(end) {
    return end.path().every((node) => node.parent?.children.includes(node));
  }

  /**
   * "??" if the move is proved to have changed who wins, and "?" if it only gave up some of the margin.
   * @param {MoveNode} node
   */
  flawOf(node) {
    const move = this.#game[node.depth] === node ? this.query.answer?.review[node.depth - 1] : undefined;
    return move?.turning ? "??" : move?.lost ? "?" : "";
  }

  draw() {
    if (this.#game.length === 0) return undefined;
    const { answer, running } = this.query;
    if (!answer) return progress(this.query);
    const { sheet } = this.view;
    const turning = this.#game.slice(1).filter((node) => this.flawOf(node) === "??");
    const items = turning.map((node) => {
      const [before, after] = answer.bounds.slice(node.depth - 1).map(resultText);
      return h(
        "button",
        { type: "button", class: "turning", onclick: () => sheet.go(() => node.parent) },
        h("b", {}, `Move ${node.depth}: ${capital(node.turn?.player ?? "")} drew ${lineName(sheet.board, node.line)}`),
        h("small", {}, `${before} → ${after}`),
      );
    });
    const unjudged = answer.review.findLastIndex((move) => move.turning === null) + 1;
    return h(
      "div",
      { class: "review" },
      h("h2", {}, "Where the result changed"),
      this.#chart(answer.bounds),
      items,
      unjudged === 0 && items.length === 0 && hint("Nowhere: no move changed who wins."),
      unjudged > 0 && !running && hint(`The search reached back only as far as move ${unjudged + 1}.`),
      progress(this.query),
    );
  }

  /** @param {Bounds[]} margins */
  #chart(margins) {
    const { sheet } = this.view;
    const exact = margins.flatMap(([low, high], depth) => (low === high ? [{ depth, margin: low }] : []));
    const [least, most] = [Math.min(-1, ...exact.map((e) => e.margin)), Math.max(1, ...exact.map((e) => e.margin))];
    const stride = (width - 28) / margins.length;
    const y = (/** @type {number} */ margin) => 8 + ((most - margin) / (most - least)) * (height - 30);
    const columns = exact.map(({ depth, margin }) => {
      const node = this.#game[depth];
      const x = 28 + depth * stride;
      const [top, bottom] = [y(Math.max(margin, 0)), y(Math.min(margin, 0))];
      return s(
        "g",
        { class: classes("column", node === sheet.current && "current"), onclick: () => sheet.go(() => node) },
        s("title", {}, `${depth ? `After move ${depth}` : "At the start"}: ${signed(margin)}`),
        s("rect", { class: "backing", x, y: 0, width: stride, height, rx: 3 }),
        depth % Math.ceil(18 / stride) === 0 && s("text", { x: x + stride / 2, y: height - 8 }, depth),
        s("rect", {
          class: barLook(margin),
          x: x + 0.15 * stride,
          y: margin ? top : top - 1.5,
          width: 0.7 * stride,
          height: bottom - top || 3,
        }),
      );
    });
    const ticks = [least, 0, most].filter((tick) => tick === 0 || Math.abs(y(tick) - y(0)) > 11);
    return s(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The margin after each move" },
      columns,
      s("path", { class: "axis", d: `M28,${y(0)}H${width}` }),
      ticks.map((tick) => s("text", { x: 12, y: y(tick) }, signed(tick))),
    );
  }
}
