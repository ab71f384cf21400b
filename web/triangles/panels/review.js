import { withOptions } from "../../shared/api.js";
import { classes, h, s } from "../../shared/dom.js";
import { progress } from "../../shared/progress.js";
import { button, hint, legend } from "../../shared/widgets.js";
import { countOf, signed } from "../../shared/words.js";
import { strokes } from "../board/marks.js";
import { lineName } from "../lines.js";
import { barLook, resultText } from "../margins.js";
import { flaws } from "./move_list.js";

/** @import { MoveNode } from "../move_tree.js" */
/** @import { Bounds, GameReview } from "../types.js" */

const [width, height] = [300, 92];

/** Once a game is over, or on request: the margin after each move, and each mistake with the better move. */
export class Review {
  /** @type {WeakSet<MoveNode>} The last moves of the games to review. */
  #ends = new WeakSet();
  /** @type {MoveNode[]} The game under review, from the root. */
  #game = [];

  /**
   * @param {import("../sheet_view.js").SheetView} view
   * @param {(node: MoveNode) => string} moverOf
   */
  constructor(view, moverOf) {
    this.view = view;
    this.moverOf = moverOf;
    /** @type {import("../../shared/api.js").Query<GameReview>} */
    this.query = view.query("review");
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    const { sheet } = this.view;
    const { root, current, board } = sheet;
    const last = this.#game.at(-1);
    const end = last && this.#game.includes(current) && last.isUnder(root) ? last : current.end();
    if (board && end.depth === current.depth + board.lines_left) this.#ends.add(end);
    this.#game = wanted && end !== root && this.#ends.has(end) ? [root, ...end.path()] : [];
    this.query.ask(this.#game.length > 0 && withOptions(sheet.body(end), { "time-limit": 30 }));
  }

  /** For a game that is not over. */
  startButton() {
    const start = () => {
      this.#ends.add(this.view.sheet.current.end());
      this.view.redraw();
    };
    return this.#game.length === 0 && button("Review so far", start, { look: "small" });
  }

  /** @param {MoveNode | undefined} node */
  #verdictOn(node) {
    return node && this.#game[node.depth] === node ? this.query.answer?.review[node.depth - 1] : undefined;
  }

  /**
   * "??" if the move is proved to have changed who wins, and "?" if it only gave up some of the margin.
   * @param {MoveNode | undefined} node
   */
  flawOf(node) {
    const move = this.#verdictOn(node);
    return move?.turning ? "??" : move?.lost ? "?" : "";
  }

  /** @param {MoveNode | undefined} node */
  #betterThan(node) {
    const move = this.#verdictOn(node);
    return move?.better ?? move?.saving ?? undefined;
  }

  /** The move of the game that comes after the position on the board. */
  get #next() {
    return this.#game.at(this.view.sheet.current.depth + 1);
  }

  /**
   * In the position before a mistake: that line, and the better one.
   * @param {import("../../shared/plane.js").Spot[]} spots
   */
  marks(spots) {
    const better = this.#betterThan(this.#next);
    if (!better || !this.#next) return s("g");
    return s("g", {}, strokes(spots, [better], "advised"), strokes(spots, [this.#next.line], "mistaken"));
  }

  /**
   * @param {MoveNode} node
   * @param {GameReview} answer
   * @param {boolean} told Whether to give the reason.
   */
  #mistake(node, answer, told) {
    const { sheet } = this.view;
    const { lost, turning, why } = answer.review[node.depth - 1];
    const [before, after] = answer.bounds.slice(node.depth - 1).map(resultText);
    const better = this.#betterThan(node);
    const title = `Move ${node.depth}: ${this.moverOf(node)} drew ${lineName(sheet.board, node.line)}`;
    const onclick = () => sheet.go(() => node.parent);
    return h(
      "button",
      { type: "button", class: "turning", "aria-current": node === this.#next && "step", onclick },
      h("b", {}, title, h("em", {}, ` ${this.flawOf(node)}`), better && ` Better: ${lineName(sheet.board, better)}`),
      h("small", {}, turning ? `${before} → ${after}` : `It gave up ${countOf(lost ?? 0, "point")}.`),
      told && h("span", {}, why),
    );
  }

  draw() {
    if (this.#game.length === 0) return undefined;
    const { answer, running } = this.query;
    if (!answer) return progress(this.query, "Reviewing");
    const turningFirst = (/** @type {MoveNode} */ node) => Number(node.depth !== answer.turning_point);
    const mistakes = this.#game.filter((node) => this.flawOf(node));
    mistakes.sort((one, other) => turningFirst(one) - turningFirst(other));
    const told = this.flawOf(this.#next) ? this.#next : mistakes[0];
    const unjudged = answer.review.findLastIndex((move) => move.turning === null) + 1;
    return h(
      "section",
      { class: "review", "aria-label": "Review" },
      h("h2", {}, "Review: the margin after each move"),
      this.#chart(answer.bounds),
      unjudged === 0 && !answer.turning_point && hint("No move changed who wins."),
      unjudged > 0 && !running && hint(`The search reached back only as far as move ${unjudged + 1}.`),
      progress(this.query, "Reviewing"),
      mistakes.length > 0 && [
        legend(Object.entries(flaws).map(([mark, meaning]) => [h("em", {}, mark), meaning])),
        h(
          "div",
          { class: "mistakes" },
          mistakes.map((node) => this.#mistake(node, answer, node === told)),
        ),
        hint("Pick a mistake to see it on the board in red, and the better line in green."),
      ],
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
