import { run, withOptions } from "../../shared/api.js";
import { sentence } from "../../shared/words.js";
import { Canvas } from "./canvas.js";
import { blockers, fitted } from "./marks.js";

/** @import { Body, Query } from "../../shared/api.js" */
/** @import { Spot } from "../../shared/plane.js" */
/** @import { Blocked, Board } from "../types.js" */

/** A triangle board for a view that keeps its own list of moves. It has no editor and no branches. */
export class PlainBoard {
  /** @type {Board | undefined} The latest that the engine has described. */
  board;
  /** @type {Blocked | undefined} The line that was last refused. */
  blocked;
  complaint = "";
  #queue = Promise.resolve();

  /**
   * @param {import("../../shared/view.js").View} view
   * @param {(line: string) => void} [onLine]
   */
  constructor(view, onLine) {
    this.view = view;
    this.canvas = new Canvas(view.redraw);
    this.canvas.tool = { line: onLine };
    /** @type {Query<Board>} */
    this.query = view.query("board");
  }

  /** @param {Body | undefined} body */
  show(body) {
    this.query.ask(body);
    if (!this.query.running) this.board = this.query.answer;
    return this.board;
  }

  /** @param {(spots: Spot[], board: Board) => Element[]} marks */
  draw(marks) {
    const { board, canvas } = this;
    const { width, height } = canvas.paper;
    if (!board || width === 0) return canvas.draw([], undefined, []);
    const spots = fitted(board.spots, [width, height], (width < 480 ? 32 : 46) + (board.labels ? 20 : 0));
    canvas.draw(spots, board.labels, [...marks(spots, board), ...blockers(spots, this.blocked)]);
  }

  forgive() {
    [this.blocked, this.complaint] = [undefined, ""];
  }

  /**
   * Has the engine judge a line, and shows what blocks it. Quick taps are taken in order.
   * @param {string} line
   * @param {() => Body} position Asked once the earlier lines are judged. It may throw why no line may be drawn now.
   * @param {(line: string, legal: boolean) => void} then Gets the line as the engine writes it.
   */
  judge(line, position, then) {
    const step = async () => {
      this.forgive();
      try {
        const { answer } = await run("board", withOptions(position(), { try: line }));
        this.blocked = answer.blocked ?? undefined;
        if (this.blocked) this.complaint = sentence(this.blocked.reason);
        then(answer.tried, !this.blocked);
      } catch (error) {
        this.complaint = sentence(error);
      }
      this.view.redraw();
    };
    this.#queue = this.#queue.then(step);
  }
}
