import { run, withOptions } from "../shared/api.js";
import { isRefusal } from "../shared/errors.js";
import { sentence } from "../shared/words.js";
import { cellOf } from "./lattice.js";
import { markRefusal } from "./words.js";

/** @import { Body, Query } from "../shared/api.js" */
/** @import { Departure, DuelAnswer, Position, Side } from "./types.js" */

// Long enough to see the last mark before the reply.
const pause = 200;
const secondsForVerdict = 20;

/** The user against an animal's proof: as Maker against a loser's, and as Breaker against a winner's. */
export class Duel {
  /** @type {string[]} */
  moves = [];
  resigned = false;
  #complaint = "";
  /** @type {Position | undefined} The latest that the engine has described. */
  position;
  /** @type {(Departure & {cell: string}) | undefined} Where the moves left the proof, if they did. */
  departure;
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

  /** The request that found the verdict, with whatever time and memory the user added. Nothing until then. */
  get decided() {
    return this.user && this.proof.body;
  }

  /** Why the last mark was refused or the game cannot go on, and how to try again if that may help. */
  get trouble() {
    const failed = [this.shown, this.reply].find((query) => query.error);
    if (!failed) return { problem: this.#complaint };
    return { problem: sentence(failed.error), retry: failed.refused ? undefined : failed.retry };
  }

  /** Asks what the present moves need, and makes the proof's reply once it has come. */
  advance() {
    const { moves } = this;
    const [start, now] = [this.bodyOf([]), this.bodyOf(moves)];
    this.shown.ask(now);
    this.proof.ask(start && withOptions(start, { "time-limit": secondsForVerdict }));
    if (!this.shown.running) this.position = this.shown.answer;
    // Without a verdict only Maker's copy is wanted, which takes no search.
    const built = now && this.shown.answer?.winner === "maker" && withOptions(now, { "time-limit": 0.001 });
    this.reply.ask(this.decided ? withOptions(this.decided, { moves }) : built);
    const answer = this.decided && this.reply.answer;
    if (answer || !this.decided) {
      const left = answer?.left_proof;
      this.departure = left ? { ...left, cell: moves[left.move - 1] } : undefined;
    }

    const marks = answer?.reply ?? [];
    if (marks.length === 0 || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.moves === moves && this.reply.answer === answer) {
        this.moves = [...moves, ...marks];
        marks.map(cellOf).forEach(this.onReply);
      }
      this.view.changed();
    }, pause);
  }

  /**
   * Marks a cell for the user, if the engine allows it.
   * @param {string} cell
   */
  mark(cell) {
    return this.view.inTurn(async () => {
      const before = this.moves;
      const [now, next] = [this.bodyOf(before), this.bodyOf([...before, cell])];
      if (!now || !next || this.resigned || this.proof.running) return;
      try {
        const mover = (await run("show", now)).answer.to_move;
        if (!mover || (this.user && mover !== this.user)) return;
        const { moves } = (await run("show", next)).answer;
        if (this.moves === before) this.set(moves);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.#complaint = markRefusal(error);
      }
      this.view.commit();
    });
  }

  /** How many moves stay if the user's last mark is taken back, or −1 if there is none. */
  get lastOwn() {
    const own = this.user ? (this.position?.[this.user] ?? []) : this.moves;
    return this.moves.findLastIndex((cell) => own.includes(cell));
  }

  /** @param {string[]} moves */
  set(moves, resigned = false) {
    [this.moves, this.resigned, this.#complaint] = [moves, resigned, ""];
    if (this.departure && moves[this.departure.move - 1] !== this.departure.cell) this.departure = undefined;
  }

  /** @param {number} count The moves that stay. */
  backTo(count) {
    const discards = this.moves.length - count > 2;
    this.set(this.moves.slice(0, count));
    this.view.commit(discards);
  }

  resign() {
    this.set(this.moves, true);
    this.view.commit();
  }
}
