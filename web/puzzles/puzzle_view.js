import { addressOfPosition } from "../position_address.js";
import { addressOf, countIn } from "../shared/address.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h, patch } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { refusal } from "../shared/errors.js";
import { progress } from "../shared/progress.js";
import { View } from "../shared/view.js";
import { button, card, galleryItem, hint, verdictBox } from "../shared/widgets.js";
import { capital, countOf, sentence } from "../shared/words.js";
import { LineTable } from "./line_table.js";
import { MarkTable } from "./mark_table.js";
import { orderFields, orderForm, orderIn } from "./order.js";
import { introOf, promptOf } from "./words.js";

/** @import { Query } from "../shared/api.js" */
/** @import { Offer } from "../shared/downloads.js" */
/** @import { Judgement, Puzzle, Table } from "./types.js" */

/** The sets found so far, so that no other view of them has to wait. @type {Map<string, Puzzle[]>} */
const found = new Map();

/** @param {Puzzle} puzzle */
const solutionOf = (puzzle) => puzzle.best_play ?? puzzle.answer;

/** A sheet's six puzzles, to be solved one at a time. */
export class PuzzleView extends View {
  order = orderIn(new URLSearchParams());
  /** From 1. */
  number = 1;
  /** @type {string[]} The user's answer, as far as it goes. */
  moves = [];
  /** How many moves of the solution are on the board in its place. */
  shown = 0;
  /** @type {number[]} */
  solved = [];
  /** @type {Query<{puzzles: Puzzle[], complete: boolean}>} */
  #search = this.query("puzzle");
  /** @type {Query<Judgement>} */
  #judgement = this.query("attempt");
  #solver = { before: () => this.#before(), add: (/** @type {string} */ move) => this.#add(move) };
  #tables = [new LineTable(this, this.#solver), new MarkTable(this, this.#solver)];
  /** @type {{table: Table, frame: BoardFrame} | undefined} */
  #staged;

  constructor() {
    super("puzzles");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.order = orderIn(params);
    this.number = countIn(params, "n") || 1;
    this.moves = params.get("moves")?.split(" ") ?? [];
    this.shown = countIn(params, "answer") ?? 0;
    this.solved = params.get("solved")?.split(",").map(Number) ?? [];
    this.#staged?.table.forgive();
    this.redraw();
  }

  fields() {
    return { ...this.#fieldsFor(this.number), moves: this.moves.join(" "), answer: this.shown > 0 && this.shown };
  }

  /** @param {number} number */
  #fieldsFor(number) {
    return { ...orderFields(this.order), n: number > 1 && number, solved: this.solved.join(",") };
  }

  get #body() {
    return { options: orderFields(this.order) };
  }

  get #puzzles() {
    return found.get(JSON.stringify(this.#body)) ?? this.#search.answer?.puzzles ?? [];
  }

  /** @returns {Puzzle | undefined} */
  get #puzzle() {
    return this.#puzzles[this.number - 1];
  }

  get #judged() {
    const { answer } = this.#judgement;
    return answer?.right === null ? undefined : answer;
  }

  /** How many moves of the solution the user has seen, or has found. */
  get #place() {
    return this.shown || (this.#judged?.right ? this.moves.length : 0);
  }

  /** @param {Partial<PuzzleView>} values */
  #change(values) {
    Object.assign(this, { moves: [], shown: 0 }, values);
    this.#staged?.table.forgive();
    this.commit();
  }

  /** @param {import("./order.js").Order} order */
  #choose(order) {
    this.#change({ order, number: 1, solved: [] });
  }

  /** A wrong answer of one move gives way to the next. */
  #before() {
    const puzzle = this.#puzzle;
    if (!puzzle) throw refusal("there is no puzzle yet");
    if (this.#place > 0) throw refusal("this is the answer. Choose Restart to try for yourself");
    if (puzzle.answer.length === 1) return { puzzle, moves: [] };
    if (this.moves.length >= puzzle.answer.length) throw refusal("you have used all your lines. Undo one, or restart");
    return { puzzle, moves: this.moves };
  }

  /** @param {string} move */
  #add(move) {
    this.#change({ moves: [...this.#before().moves, move] });
  }

  /** @param {number} way */
  #step(way) {
    const shown = this.#place + way;
    const open = this.#puzzle && this.#place > 0 && shown > 0 && shown <= solutionOf(this.#puzzle).length;
    if (open) Object.assign(this, { shown }).changed();
  }

  /** @param {string} key */
  key(key) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way) this.#step(way);
    return Boolean(way);
  }

  #next() {
    if (this.number < this.#puzzles.length) this.#change({ number: this.number + 1 });
    else this.#newSet();
  }

  #newSet() {
    const { seed } = this.order;
    this.#choose({ ...this.order, seed: /^\d{1,15}$/.test(seed) ? String(Number(seed) + 1) : "0" });
  }

  #ask() {
    const set = JSON.stringify(this.#body);
    this.#search.ask(!found.has(set) && this.#body);
    if (this.#search.answer?.complete) found.set(set, this.#search.answer.puzzles);
    const puzzle = this.#puzzle;
    const whole = puzzle && this.moves.length >= puzzle.answer.length;
    this.#judgement.ask(whole && { game: puzzle.position, options: { try: this.moves, turns: puzzle.turns } });
    if (!this.#judged?.right || this.solved.includes(this.number)) return;
    this.solved = [...this.solved, this.number];
    this.changed();
  }

  draw() {
    this.#ask();
    const table = this.#tables[Number(this.order.kind === "animal")];
    if (this.#staged?.table !== table) {
      this.stage.replaceChildren();
      this.#staged = { table, frame: new BoardFrame(this.stage, table.paper) };
    }
    const puzzle = this.#puzzle;
    const judged = this.shown === 0 ? this.#judged : undefined;
    const moves = puzzle && this.shown ? solutionOf(puzzle).slice(0, this.shown) : this.moves;
    table.draw(puzzle, [...moves, ...(judged?.reply ?? [])], judged?.mistake ? moves[judged.mistake - 1] : undefined);
    this.drawIntro(...introOf(this.order));
    this.#staged.frame.draw({
      top: puzzle ? table.top(puzzle) : progress(this.#search, "Finding six puzzles"),
      message: this.#message(puzzle),
      problem: table.complaint || (table.query.error && sentence(table.query.error)),
      retry: table.query.error && !table.query.refused ? table.query.retry : undefined,
      toolbar: this.#toolbar(puzzle),
    });
    patch(this.side, puzzle && card(`Puzzle ${this.number}`, this.#verdict(puzzle)), this.#setCard());
    const links = this.#puzzles.map((each, index) => {
      const [number, solved] = [index + 1, this.solved.includes(index + 1)];
      const [title, caption] = [`Puzzle ${number}`, `Difficulty ${each.difficulty}${solved ? " · solved ✓" : ""}`];
      const address = addressOf(this.name, this.#fieldsFor(number));
      return galleryItem({ address, title, caption, current: each === puzzle }, table.thumbnail(each));
    });
    this.drawGallery("This set", links, ...(links.length > 0 ? [] : [hint("None yet.")]));
  }

  /** @param {Puzzle | undefined} puzzle */
  #message(puzzle) {
    const answer = this.#judged;
    const stage = (this.#search.running && this.#search.job?.progress?.stage) || "";
    if (!puzzle) return this.#puzzles.length > 0 ? `This set has no puzzle ${this.number}.` : capital(stage);
    const { length } = solutionOf(puzzle);
    if (this.shown) return `The answer: move ${Math.min(this.shown, length)} of ${length}.`;
    if (answer?.right) return "Right!";
    if (answer) return puzzle.answer.length > 1 ? "Not these. Undo, or restart." : "Not that one. Try another.";
    const left = puzzle.answer.length - this.moves.length;
    return this.moves.length === 0 ? promptOf(puzzle) : left > 0 ? `${countOf(left, "line")} left.` : "Checking…";
  }

  /** @param {Puzzle | undefined} puzzle */
  #toolbar(puzzle) {
    const [place, last] = [this.#place, puzzle ? solutionOf(puzzle).length : 0];
    const steps = [
      button("Step back", () => this.#step(-1), { icon: "back", look: "bare", disabled: place <= 1 }),
      button("Step forward", () => this.#step(1), { icon: "forward", look: "bare", disabled: place >= last }),
    ];
    const reveal = () => this.#change({ moves: this.moves, shown: puzzle?.answer.length });
    const fresh = this.moves.length === 0 && this.shown === 0;
    return [
      h(
        "div",
        { class: "row" },
        h("div", { class: "joined" }, this.undoButtons()),
        button("Restart", () => this.#change({}), { icon: "restart", disabled: fresh }),
      ),
      h(
        "div",
        { class: "row" },
        place > 0 && h("div", { class: "joined" }, steps),
        place > 0
          ? button("Next", () => this.#next(), { look: "primary" })
          : button("Reveal", reveal, { icon: "eye", look: "primary", disabled: !puzzle }),
      ),
    ];
  }

  /** @param {Puzzle} puzzle */
  #verdict(puzzle) {
    const answer = this.#judged;
    /** @type {(sign: string, title: string, detail: string, look: string) => Element} */
    const box = (sign, title, detail, look) =>
      verdictBox(h("span", { class: "margin", "aria-hidden": "true" }, sign), title, detail, look);
    if (this.#place > 0) {
      const moves = puzzle.answer.map((move) => (puzzle.position.animals ? `(${move})` : move)).join(", ");
      return [
        answer?.right ? box("✓", "Right", moves, "win") : box("!", "The answer", moves, "even"),
        h("p", {}, puzzle.explanation),
        hint(h("a", { href: addressOfPosition(puzzle.position) }, "Open this position"), " to study it."),
      ];
    }
    if (answer) return [box("✕", "Not the answer", puzzle.task, "loss"), h("p", {}, answer.reason)];
    return [box("?", `Difficulty ${puzzle.difficulty}`, puzzle.task, "even"), progress(this.#judgement, "Checking")];
  }

  #setCard() {
    const [sheet] = this.downloads();
    const some = this.#puzzles.length > 0;
    return card(
      "The set",
      orderForm(this.order, (order) => this.#choose(order)),
      some && progress(this.#search),
      h(
        "div",
        { class: "row" },
        button("New set", () => this.#newSet(), { icon: "restart" }),
        button("Print sheet", () => download(sheet, "print"), { icon: "download", disabled: !some }),
      ),
      hint("A seed gives the same six to everyone. The sheet has their answers on a page of their own."),
    );
  }

  /** @returns {Offer[]} */
  downloads() {
    const name = `puzzles-${this.order.kind}-${this.order.seed}`;
    const set = { name, verb: "puzzle", body: this.#search.body ?? this.#body, write: /** @type {const} */ ("output") };
    /** @type {Offer[]} */
    const offers = [
      { title: "Sheet", caption: "The six, and their answers", ...set, document: true },
      { title: "Puzzles", caption: "For a program", ...set, endings: ["jsonl"] },
    ];
    if (!this.#puzzle) return offers;
    const one = { name: `${name}-${this.number}`, body: { game: this.#puzzle.position } };
    return [
      ...offers,
      { title: "Position", caption: "Of this puzzle", ...one, verb: "show" },
      { title: "Figure", caption: "This puzzle, unsolved", ...one, verb: "draw", write: "output" },
    ];
  }
}
