import { addressOf, countIn } from "../shared/address.js";
import { withOptions } from "../shared/api.js";
import { h, patch } from "../shared/dom.js";
import { progress } from "../shared/progress.js";
import { button, card, entry, hint, stepper } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { drawing } from "./board/marks.js";
import { moveList } from "./panels/move_list.js";
import { presetLinks, puzzles } from "./presets.js";
import { SheetView } from "./sheet_view.js";
import { fileNameOf, startIn } from "./start.js";

/** @import { Board } from "./types.js" */
/** @typedef {{triangles: number, bound: number, exact: boolean, reachable?: boolean, added: string[]}} Solution */

/** One player, so many lines, and so many triangles to complete with them. */
export class SolitaireView extends SheetView {
  /** How many lines may be drawn: the address's k. */
  allowance = 3;
  /** @type {number | undefined} From a file or a link. Without one, the goal is the most that can be had. */
  target;
  /** @type {{start: import("./start.js").Start, target?: number} | undefined} The puzzle before an edit. */
  #unedited;
  /** @type {import("../shared/api.js").Query<Solution>} */
  solution = this.query("solitaire");

  constructor() {
    super("solitaire", puzzles);
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.allowance = countIn(startIn(params) ? params : new URLSearchParams(puzzles[0].query), "k") ?? this.allowance;
    this.target = countIn(params, "t");
    return super.open(params);
  }

  fields() {
    return { ...super.fields(), k: this.allowance, t: this.target };
  }

  /** @param {boolean} editing The target is dropped unless the points and lines end as they were. */
  edit(editing) {
    const { start } = this.sheet;
    if (editing) this.#unedited = { start, target: this.target };
    this.target = !editing && start === this.#unedited?.start ? this.#unedited.target : undefined;
    super.edit(editing);
  }

  veto() {
    return this.sheet.current.depth >= this.allowance ? "You have used all your lines. Undo one, or restart." : "";
  }

  #question() {
    return withOptions(this.sheet.body(this.sheet.root), {
      lines: this.allowance,
      target: this.target,
      "time-limit": 30,
    });
  }

  draw() {
    const { board, current } = this.sheet;
    if (!board) return;
    this.solution.ask(!this.editor && this.#question());
    const goal = this.target ?? this.solution.answer?.triangles;
    const made = board.score[0] + board.score[1];
    const turns = board.turns.map((turn) => ({ ...turn, player: /** @type {const} */ ("first") }));
    /** @type {(label: string, count: number, of: number | undefined) => Element} */
    const tally = (label, count, of) =>
      h("div", { class: "score" }, h("b", {}, label), h("output", { "aria-label": label }, `${count} / ${of ?? "?"}`));

    this.drawIntro(
      `${countOf(this.allowance, "line")}, ${goal === undefined ? "? triangles" : countOf(goal, "triangle")}`,
      "A puzzle for one. Join points to complete enough empty triangles ",
      "before your lines run out. Lines may not cross.",
    );
    this.drawStage(board, {
      top: h("div", { class: "scores" }, tally("Lines", current.depth, this.allowance), tally("Triangles", made, goal)),
      message: this.#message(board, made, goal),
      marks: (spots) => drawing(spots, board.lines, turns),
    });
    const typed = !this.editor && entry("Type a line", "Type 1-3", (line) => this.play(line));
    patch(
      this.side,
      this.#puzzleCard(board),
      card(
        "Lines",
        typed,
        moveList(this.sheet, () => "", true),
      ),
    );
    const blank = h("a", { href: addressOf(this.name, { points: "none", edit: true }) }, "Draw your own puzzle");
    this.drawGallery(
      "Puzzles",
      presetLinks(puzzles, this.preset, addressOf(this.name, {}), this.redraw),
      hint(blank, ", or drop a file on the page. Pencil finds the goal."),
    );
  }

  /**
   * @param {Board} board
   * @param {number} made
   * @param {number | undefined} goal
   */
  #message(board, made, goal) {
    const used = board.turns.length;
    if (goal === 0) return "These lines can complete no triangle. Allow more, or edit the points.";
    if (goal && made >= goal) return `Solved: ${countOf(made, "triangle")} with ${countOf(used, "line")}.`;
    if (used >= this.allowance) return `Only ${countOf(made, "triangle")}. Undo a line, or restart.`;
    return used ? `${countOf(this.allowance - used, "line")} left.` : "Drag between two points, or tap each.";
  }

  /** @param {Board} board */
  #puzzleCard(board) {
    const { sheet } = this;
    const { answer } = this.solution;
    const allow = (/** @type {number} */ lines) => {
      this.allowance = lines;
      this.target = this.#unedited = undefined;
      sheet.restart(() => sheet.start);
    };
    const reveal = () => sheet.follow(sheet.root, answer?.added ?? []);
    return card(
      "Puzzle",
      h(
        "div",
        { class: "row spread bottom" },
        stepper("Lines allowed", this.allowance, [1, board.lines_left + board.turns.length], allow),
        button("Reveal", reveal, { icon: "eye", look: "primary", disabled: !answer?.added.length }),
      ),
      progress(this.solution) ?? (answer && hint(this.#standing(answer))),
    );
  }

  /** @param {Solution} solution */
  #standing({ triangles, bound, exact, reachable }) {
    if (reachable === false) return `This goal is out of reach: no more than ${bound} can be had.`;
    if (exact) return `The search shows that ${triangles} is the most that can be had.`;
    return `${triangles} can be had. The search has not ruled out more, up to ${bound}.`;
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    const { points, lines, labels } = this.sheet.board ?? {};
    const game = { points, lines, labels, k: this.allowance, t: this.target ?? this.solution.answer?.triangles };
    const name = `${fileNameOf(this.sheet.start)}-puzzle`;
    const solving = { verb: "solitaire", body: this.#question() };
    return [
      { title: "Position", caption: "With its lines and goal", name, verb: "show", body: { game } },
      { title: "Proof", caption: "That the goal can be had", name: `${name}-proof`, ...solving, write: "proof" },
      { title: "Figure", caption: "The puzzle, unsolved", name, verb: "draw", body: { game }, write: "output" },
      { title: "Solution", caption: "The lines and triangles", name: `${name}-solved`, ...solving, write: "figure" },
    ];
  }
}
