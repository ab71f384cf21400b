import { button } from "../shared/widgets.js";
import { sentence } from "../shared/words.js";
import { strokes } from "./board/marks.js";
import { spelledOut } from "./start.js";

/** Gives a hint in two parts: what to look for, and only then the move. */
export class Coach {
  /** @type {import("./move_tree.js").MoveNode | undefined} Where a hint was asked for. */
  #node;
  #revealed = false;
  /** @type {import("../shared/api.js").Query<import("./types.js").Reply & {reason: string, answer: string}>} */
  #query;

  /** @param {import("./sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    this.#query = view.query("reply");
  }

  /** @param {boolean} allowed */
  ask(allowed) {
    const { start, board, current } = this.view.sheet;
    if (!allowed || this.#node !== current) [this.#node, this.#revealed] = [undefined, false];
    this.#query.ask(this.#node && board && { game: spelledOut(start, board), options: { hint: true } });
  }

  /** @param {boolean} revealed */
  #tell(revealed) {
    [this.#node, this.#revealed] = [this.view.sheet.current, revealed];
    this.view.sheet.forgive();
    this.view.redraw();
  }

  /**
   * What goes under the board.
   * @param {string} usual What is said while no hint is wanted.
   * @returns {import("./sheet_view.js").Remark}
   */
  remark(usual) {
    const { answer, error, refused, retry } = this.#query;
    if (!this.#node) return { message: usual, action: button("Hint", () => this.#tell(false), { look: "small" }) };
    if (error) return { message: "", problem: sentence(error), retry: refused ? undefined : retry };
    if (!answer) return { message: "Looking for a hint…" };
    if (!this.#revealed) {
      return { message: answer.reason, action: button("Show the move", () => this.#tell(true), { look: "small" }) };
    }
    return { message: answer.answer, action: button("Draw it", () => this.view.play(answer.move), { look: "small" }) };
  }

  /** @param {import("../shared/plane.js").Spot[]} spots */
  marks(spots) {
    const move = this.#revealed && this.#query.answer?.move;
    return strokes(spots, move ? [move] : [], "advised");
  }
}
