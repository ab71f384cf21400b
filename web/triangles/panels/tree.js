import { countIn } from "../../shared/address.js";
import { withOptions } from "../../shared/api.js";
import { classes, h, s } from "../../shared/dom.js";
import { between, distance } from "../../shared/plane.js";
import { progress } from "../../shared/progress.js";
import { hint, stepper } from "../../shared/widgets.js";
import { countOf, signed } from "../../shared/words.js";
import { thumbnail } from "../board/marks.js";
import { lineName } from "../lines.js";
import { signOf } from "../margins.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Board, Tree } from "../types.js" */

const [size, across, down] = [42, 54, 104];
const mostNodes = 250;
const [mostAbreast, inRow] = [10, 5];

/**
 * Whether the tree is one move deep and too wide to stand abreast. It then needs no edges, and goes in rows.
 * @param {Tree} tree
 */
function isFan({ nodes, depth }) {
  return depth === 1 && nodes.length > 1 + mostAbreast;
}

/**
 * The best for the mover come first.
 * @param {Tree} tree
 * @param {number} sign The mover's.
 */
function layOutFan({ nodes }, sign) {
  const [width, gap] = [300, size + 26];
  const worth = (/** @type {number} */ id) => sign * (nodes[id].margin ?? 0);
  const later = [...nodes.keys()].slice(1).sort((one, other) => worth(other) - worth(one));
  /** @type {Spot[]} */
  const places = [[width / 2, 2]];
  later.forEach(
    (id, at) => (places[id] = [((at % inRow) + 0.5) * (width / inRow), 8 + gap * (1 + Math.floor(at / inRow))]),
  );
  return { places, width, height: 8 + gap * (1 + Math.ceil(later.length / inRow)) };
}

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
  /** @type {Tree | undefined} The one that was last scrolled to its root. */
  #centred;

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<Tree>} */
    this.query = view.query("tree");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.#depth = countIn(params, "depth");
  }

  fields() {
    return { depth: this.#depth };
  }

  /** Once it is on the page, scrolls a new tree to its root. */
  centre() {
    const scroller = this.view.side.querySelector(".scroller");
    if (scroller && this.#centred !== this.query.answer) {
      scroller.scrollTo((scroller.scrollWidth - scroller.clientWidth) / 2, 0);
    }
    this.#centred = scroller ? this.query.answer : undefined;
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
      this.view.changed();
    });
    const top = h("div", { class: "row spread inline" }, chooser, tree && hint(countOf(tree.nodes.length, "position")));
    if (!tree) return [top, progress(this.query)];
    if (crowded) return [top, hint("That is too many to draw. Look fewer moves ahead, or play on.")];
    return [
      top,
      h("div", { class: "scroller" }, this.#picture(tree, board)),
      hint(
        "Under each position are its final margin and its score so far. Best play is bold. ",
        !isFan(tree) && "An edge has its number of lines. ",
        tree.nodes.some(({ margin }) => margin === null) && "A margin of ? is not known.",
      ),
      progress(this.query),
    ];
  }

  /**
   * @param {Tree} tree
   * @param {Board} board
   */
  #picture(tree, board) {
    const { sheet } = this.view;
    const { places, width, height } = isFan(tree) ? layOutFan(tree, signOf(board.to_move)) : layOut(tree);
    /** @type {Spot[]} */
    const labels = [];
    const edges = (isFan(tree) ? [] : tree.edges).map(({ from, to, ways, best_play: best }) => {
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
