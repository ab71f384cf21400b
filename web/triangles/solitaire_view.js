import { addressOf, countIn } from "../shared/address.js";
import { withOptions } from "../shared/api.js";
import { h, patch } from "../shared/dom.js";
import { refusal } from "../shared/errors.js";
import { progress } from "../shared/progress.js";
import { button, card, entry, hint, stepper } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { drawing } from "./board/marks.js";
import { moveList } from "./panels/move_list.js";
import { presetLinks, puzzles } from "./presets.js";
import { SheetView } from "./sheet_view.js";
import { fileNameOf, startIn } from "./start.js";

/** @import { Board } from "./types.js" */
/** @import { Query } from "../shared/api.js" */
/** @typedef {{triangles: number, bound: number, exact: boolean, reachable?: boolean, added: string[]}} Solution */

/** One player, so many lines, and so many triangles to complete with them. */
export class SolitaireView extends SheetView {
  /** How many lines may be drawn: the address's k. */
  allowance = 3;
  /** @type {{start: import("./start.js").Start, triangles?: number} | undefined} It lapses when the points change. */
  #target;
  /** @type {Query<Solution>} Whether the target can be reached. */
  #reach = this.query("solitaire");
  /** @type {Query<Solution>} The most that can be had, if there is no target or it is out of reach. */
  #most = this.query("solitaire");

  constructor() {
    super("solitaire", puzzles);
  }

  /** @param {URLSearchParams} params */
  adopt(params) {
    this.allowance = countIn(startIn(params) ? params : new URLSearchParams(puzzles[0].query), "k") ?? 3;
    this.#target = { start: this.sheet.start, triangles: countIn(params, "t") };
  }

  /** The address's t. Without one, the goal is the most that can be had. */
  get target() {
    return this.#target?.start === this.sheet.start ? this.#target.triangles : undefined;
  }

  get #goal() {
    return this.target ?? this.#most.answer?.triangles;
  }

  get #outOfReach() {
    return this.#reach.answer?.reachable === false;
  }

  /** The search whose lines Reveal plays. */
  get #solution() {
    return this.target === undefined || this.#outOfReach ? this.#most : this.#reach;
  }

  /** Whether those lines are known to reach the goal. */
  get #solved() {
    return this.target === undefined ? Boolean(this.#most.answer) : this.#reach.answer?.reachable === true;
  }

  fields() {
    return { ...super.fields(), k: this.allowance, t: this.target };
  }

  author() {
    if (this.sheet.current.depth >= this.allowance)
      throw refusal("You have used all your lines. Undo one, or restart.");
    return super.author();
  }

  /** @param {number} [target] */
  #question(target) {
    return withOptions(this.sheet.body(this.sheet.root), { lines: this.allowance, target, "time-limit": 30 });
  }

  draw() {
    const { board, current } = this.sheet;
    if (!board) return;
    this.#reach.ask(!this.editor && this.target !== undefined && this.#question(this.target));
    this.#most.ask(!this.editor && this.#solution === this.#most && this.#question());
    const goal = this.#goal;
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
      message: this.#message(board.turns.length, made),
      marks: (spots) => [drawing(spots, board.lines, turns), []],
    });
    const typed = !this.editor && entry("Type a line", "Type 1-3", (line) => this.play(line));
    const lines = moveList(this.sheet, () => "", true);
    patch(this.side, this.#puzzleCard(board), card("Lines", typed, lines, this.moveButtons()));
    this.showCurrentMove();
    const blank = h("a", { href: addressOf(this.name, { points: "none", edit: true }) }, "Draw your own puzzle");
    this.drawGallery(
      "Gallery",
      presetLinks(puzzles, this.preset, addressOf(this.name, {}), this.redraw),
      hint(blank, ", or drop a file on the page. Pencil finds the goal."),
    );
  }

  /**
   * @param {number} used
   * @param {number} made
   */
  #message(used, made) {
    const [goal, most] = [this.#goal, this.#most.answer];
    const result = `${countOf(made, "triangle")} with ${countOf(used, "line")}`;
    if (used > this.allowance)
      return `That is ${countOf(used - this.allowance, "line")} too many. Step back, or restart.`;
    if (most?.bound === 0) return "These lines can complete no triangle. Allow more, or edit the points.";
    if (goal && made >= goal) return `Solved: ${result}.`;
    if (this.#outOfReach && made === most?.bound)
      return `${result} is the most. The goal of ${goal} cannot be reached.`;
    if (used === this.allowance) return `Only ${countOf(made, "triangle")}. Undo a line, or restart.`;
    return used ? `${countOf(this.allowance - used, "line")} left.` : "Drag between two points, or tap each.";
  }

  /** @param {number | undefined} triangles */
  #aimFor(triangles) {
    this.#target = { start: this.sheet.start, triangles };
    this.commit();
  }

  /** @param {Board} board */
  #puzzleCard(board) {
    const { sheet, target } = this;
    const { answer } = this.#solution;
    const allow = (/** @type {number} */ lines) => {
      this.allowance = lines;
      this.commit();
    };
    const reveal = () => sheet.follow(sheet.root, answer?.added ?? []);
    const label = this.#solved || !answer ? "Reveal" : answer.exact ? "Show the most" : "Show the best found";
    const triangles = board.triangles_left + board.score[0] + board.score[1];
    return card(
      "Puzzle",
      h(
        "div",
        { class: "fields two" },
        stepper("Lines allowed", this.allowance, [1, board.lines_left + board.turns.length], allow),
        stepper("Triangles wanted", this.#goal ?? 0, [1, triangles], (chosen) => this.#aimFor(chosen)),
      ),
      hint(this.#standing()),
      progress(this.#solution),
      h(
        "div",
        { class: "row spread" },
        button(label, reveal, { icon: "eye", look: "primary", disabled: !answer?.added.length }),
        target !== undefined && button("Aim for the most", () => this.#aimFor(undefined)),
      ),
    );
  }

  #standing() {
    const verdict = this.#outOfReach ? `The goal of ${this.target} is out of reach. ` : "";
    if (!this.#solution.answer) return verdict;
    const { triangles, bound, exact, reachable } = this.#solution.answer;
    if (exact) return `${verdict}The search shows that ${triangles} is the most that can be had.`;
    if (reachable) return "The search shows that the goal can be reached.";
    return `${verdict}${triangles} can be had. The search has not ruled out more, up to ${bound}.`;
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    if (!this.sheet.board) return [];
    const { points, lines, labels } = this.sheet.board;
    const game = { points, lines, labels, k: this.allowance, t: this.#goal };
    const name = `${fileNameOf(this.sheet.start)}-puzzle`;
    const { answer, body = this.#question(this.target) } = this.#solution;
    const found = answer ? countOf(answer.triangles, "triangle") : "the triangles found";
    const short = answer && !this.#solved ? ", which is short of the goal" : "";
    const solving = { verb: "solitaire", body };
    return [
      { title: "Position", caption: "With its lines and goal", name, verb: "show", body: { game } },
      { title: "Figure", caption: "The puzzle, unsolved", name, verb: "draw", body: { game }, write: "output" },
      {
        title: short ? "Best attempt" : "Solution",
        caption: `The lines for ${found}${short}`,
        name: `${name}-${short ? "attempt" : "solved"}`,
        ...solving,
        write: "figure",
      },
      {
        title: "Proof",
        caption: `That ${found} can be had${short}`,
        name: `${name}-proof`,
        ...solving,
        write: "proof",
      },
    ];
  }
}
