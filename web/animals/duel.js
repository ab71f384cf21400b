import { run, withOptions } from "../shared/api.js";
import { sentence } from "../shared/words.js";
import { cellOf } from "./lattice.js";

/** @import { Body, Query } from "../shared/api.js" */
/** @import { DuelAnswer, Position, Side } from "./types.js" */

// Long enough to see the last mark before the reply.
const pause = 200;

/** The user against an animal's proof: as Maker against a loser's, and as Breaker against a winner's. */
export class Duel {
  /** @type {string[]} */
  moves = [];
  resigned = false;
  #complaint = "";
  /** @type {Position | undefined} The latest that the server has described. */
  position;
  #queue = Promise.resolve();
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {import("../shared/view.js").View} view
   * @param {(moves: string[]) => Body | undefined} bodyOf Nothing while there is no animal.
   * @param {(cell: import("./lattice.js").Cell) => void} onReply
   */
  constructor(view, bodyOf, onReply) {
    this.view = view;
    this.bodyOf = bodyOf;
    this.onReply = onReply;
    /** @type {Query<Position>} */
    this.shown = view.query("show");
    /** @type {Query<DuelAnswer>} */
    this.proof = view.query("duel");
    /** @type {Query<DuelAnswer>} */
    this.reply = view.query("duel");
  }

  get solution() {
    return this.proof.answer?.solution;
  }

  /** @returns {Side | undefined} */
  get user() {
    const verdict = this.solution?.verdict;
    return verdict === "winner" ? "breaker" : verdict === "loser" ? "maker" : undefined;
  }

  /** Whether Breaker's proof is a paving with pairs to show. */
  get paved() {
    return Boolean(this.solution?.paving?.pairs.length);
  }

  /** Why the last mark was refused, or the game cannot go on. */
  get problem() {
    const problem = this.#complaint || this.shown.error || this.reply.error;
    return problem && sentence(problem);
  }

  /** Asks what the present moves need, and makes the proof's reply once it has come. */
  advance() {
    const { moves } = this;
    const [start, now] = [this.bodyOf([]), this.bodyOf(moves)];
    const limited = (/** @type {Body} */ body) => withOptions(body, { "time-limit": 20 });
    this.shown.ask(now);
    this.proof.ask(start && limited(start));
    const position = this.shown.answer;
    if (!this.shown.running) this.position = position;
    const due = position?.winner === "maker" || (this.user && position?.to_move && position.to_move !== this.user);
    this.reply.ask(Boolean(due) && now && limited(now));

    const marks = this.reply.answer?.reply ?? [];
    if (marks.length === 0 || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.reply.answer?.reply === marks) {
        this.moves = [...moves, ...marks];
        marks.map(cellOf).forEach(this.onReply);
      }
      this.view.changed();
    }, pause);
  }

  /**
   * Marks a cell for the user, if the server allows it. Quick taps are taken in order.
   * @param {string} cell
   */
  mark(cell) {
    const step = async () => {
      const before = this.moves;
      const [now, next] = [this.bodyOf(before), this.bodyOf([...before, cell])];
      if (!now || !next || this.resigned || this.proof.running) return;
      try {
        const mover = (await run("show", now)).answer.to_move;
        if (!mover || (this.user && mover !== this.user)) return;
        const { moves } = (await run("show", next)).answer;
        if (this.moves === before) [this.moves, this.#complaint] = [moves, ""];
      } catch (error) {
        this.#complaint = sentence(error).replace(/^Move \d+[^:]*: /, "");
      }
      this.view.changed();
    };
    this.#queue = this.#queue.then(step);
  }

  /** How many moves stay if the user's last mark is taken back, or −1 if there is none. */
  get undoPoint() {
    const own = this.user ? (this.position?.[this.user] ?? []) : this.moves;
    return this.moves.findLastIndex((cell) => own.includes(cell));
  }

  undo() {
    if (this.resigned) this.resigned = false;
    else if (this.undoPoint >= 0) this.moves = this.moves.slice(0, this.undoPoint);
    this.#complaint = "";
    this.view.changed();
  }

  restart() {
    const discards = this.undoPoint >= 0;
    [this.moves, this.resigned, this.#complaint] = [[], false, ""];
    this.view.changed(discards);
  }

  resign() {
    [this.resigned, this.#complaint] = [true, ""];
    this.view.changed();
  }
}
