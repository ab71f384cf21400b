import { withOptions } from "../../shared/api.js";
import { classes, h, s } from "../../shared/dom.js";
import { between, distance } from "../../shared/plane.js";
import { progress } from "../../shared/progress.js";
import { hint, stepper } from "../../shared/widgets.js";
import { countOf, signed } from "../../shared/words.js";
import { thumbnail } from "../board/marks.js";
import { lineName } from "../lines.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Board, Tree } from "../types.js" */

const [size, across, down] = [42, 54, 104];
const mostNodes = 250;

/**
 * Each depth is a row, ordered by where its nodes' parents lie, so that few edges cross.
 * @param {Tree} tree
 */
function layOut({ nodes, edges, depth }) {
  const ids = nodes.map((_, id) => id);
  const rows = Array.from({ length: depth + 1 }, (_, row) => ids.filter((id) => nodes[id].depth === row));
  const width = Math.max(300, across * Math.max(...rows.map((row) => row.length)));
  /** @type {Spot[]} The middle of each node's top side. */
  const places = [];
  rows.forEach((row, level) => {
    const pull = (/** @type {number} */ id) => {
      const parents = edges.filter(({ to }) => to === id).map(({ from }) => places[from][0]);
      return parents.reduce((sum, x) => sum + x, 0) / parents.length || 0;
    };
    const stride = Math.min(width / row.length, 2 * across);
    row.sort((one, other) => pull(one) - pull(other));
    row.forEach((id, index) => (places[id] = [width / 2 + (index - (row.length - 1) / 2) * stride, 2 + level * down]));
  });
  return { places, width, height: depth * down + size + 22 };
}

/** The game tree from the position on the board, with equal positions merged. A node can be played to. */
export class TreePanel {
  /** @type {number | undefined} Until the user chooses, as deep as stays readable. */
  #depth;

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<Tree>} */
    this.query = view.query("tree");
  }

  options() {
    const { lines_left: left = 0, legal_moves: legal } = this.view.sheet.board ?? {};
    const readable = left <= 5 ? left : (legal?.length ?? Infinity) <= 12 ? 2 : 1;
    return { depth: Math.min(this.#depth ?? readable, left), "time-limit": 20 };
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    this.query.ask(wanted && withOptions(this.view.sheet.body(), this.options()));
  }

  /** @param {Board} board */
  draw(board) {
    const tree = this.query.answer;
    const crowded = (tree?.nodes.length ?? 0) > mostNodes;
    const { depth } = this.options();
    const chooser = stepper("Moves ahead", depth, [1, crowded ? depth : board.lines_left], (chosen) => {
      this.#depth = chosen;
      this.view.redraw();
    });
    const top = h("div", { class: "row spread inline" }, chooser, tree && hint(countOf(tree.nodes.length, "position")));
    if (!tree) return [top, progress(this.query)];
    if (crowded) return [top, hint("That is too many to draw. Look fewer moves ahead, or play on.")];
    return [
      top,
      h("div", { class: "scroller" }, this.#picture(tree, board)),
      hint("Each position has its margin and score, and each edge its number of lines. Best play is bold."),
    ];
  }

  /**
   * @param {Tree} tree
   * @param {Board} board
   */
  #picture(tree, board) {
    const { sheet } = this.view;
    const { places, width, height } = layOut(tree);
    /** @type {Spot[]} */
    const labels = [];
    const edges = tree.edges.map(({ from, to, ways, best_play: best }) => {
      const [[x0, top], [x1, y1]] = [places[from], places[to]];
      const y0 = top + size + 18;
      const look = classes("edge", best && "best");
      const spots = [0.5, 0.68, 0.32, 0.82, 0.2].map((share) => between([x0, y0], [x1, y1], share));
      const spot = spots.find((each) => labels.every((other) => distance(each, other) > 13));
      if (spot) labels.push(spot);
      return {
        path: s("path", { class: look, d: `M${x0},${y0}L${x1},${y1}` }),
        label: spot && s("text", { class: "ways", x: spot[0], y: spot[1] }, ways),
      };
    });
    const nodes = tree.nodes.map(({ moves, margin, score, best_play: best }, id) => {
      const value = margin === null ? "?" : signed(margin);
      const go = () => sheet.follow(sheet.current, moves);
      const played = moves.map((line) => lineName(board, line)).join(" ");
      const label = `${played ? `After ${played}` : "Now"}: score ${score.join("–")}, margin ${value}`;
      return s(
        "g",
        {
          class: classes("node", best && "best"),
          transform: `translate(${places[id][0] - size / 2} ${places[id][1]})`,
          role: "button",
          tabindex: 0,
          onclick: go,
          onkeydown: (/** @type {KeyboardEvent} */ { key }) => !(["Enter", " "].includes(key) && go()),
        },
        s("title", {}, label),
        s("rect", { width: size, height: size, rx: 8 }),
        thumbnail(board, size, moves),
        s("text", { x: size / 2, y: size + 10 }, value, s("tspan", { dx: 4 }, score.join("–"))),
      );
    });
    const scale = width <= 400 ? "100%" : 0.85 * width;
    return s(
      "svg",
      { class: "tree", viewBox: `0 0 ${width} ${height}`, width: scale, role: "group", "aria-label": "Game tree" },
      s(
        "g",
        { "aria-hidden": "true" },
        edges.map(({ path }) => path),
        edges.map(({ label }) => label),
      ),
      nodes,
    );
  }
}
