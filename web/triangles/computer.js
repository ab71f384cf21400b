import { choiceIn } from "../shared/address.js";
import { withOptions } from "../shared/api.js";
import { menu } from "../shared/widgets.js";
import { capital, sentence } from "../shared/words.js";

/** @import { Choices } from "../shared/widgets.js" */

/** @type {Choices} */
const opponents = [
  ["best", "Best"],
  ["convex", "Convex"],
  ["greedy", "Greedy"],
  ["random", "Random"],
  ["friend", "A friend"],
];
/** @type {Choices} */
const sides = [
  ["first", "First"],
  ["second", "Second"],
];

// Long enough to see one line before the next is drawn.
const pause = 250;

/** The opponent. It moves only at the end of a line of play, so that stepping back never sets it off. */
export class Computer {
  name = "best";
  human = "first";
  #seed = Math.floor(Math.random() * 1e9);
  /** @type {import("../shared/api.js").Query<{move: string}>} */
  #query;
  /** @type {number | undefined} */
  #timer;

  /** @param {import("./sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    this.#query = view.query("reply");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.name = choiceIn(params, "opponent", opponents);
    this.human = choiceIn(params, "you", sides);
  }

  fields() {
    return { opponent: this.name !== "best" && this.name, you: this.human !== "first" && this.human };
  }

  menus() {
    const change = (/** @type {Partial<Computer>} */ values) => {
      Object.assign(this, values);
      this.view.changed();
    };
    return [
      menu("Opponent", opponents, this.name, (name) => change({ name })),
      this.name !== "friend" && menu("You play", sides, this.human, (human) => change({ human })),
    ];
  }

  /** @param {string | undefined} player */
  plays(player) {
    return this.name !== "friend" && player !== this.human;
  }

  get toMove() {
    const { board, current } = this.view.sheet;
    return !this.view.editor && !!board?.lines_left && this.plays(board.to_move) && current.children.length === 0;
  }

  get status() {
    if (this.#query.error) return sentence(this.#query.error);
    return this.#query.job?.state === "queued" ? "Waiting for other searches…" : `${capital(this.name)} is thinking…`;
  }

  /** Asks for a move if one is due, and plays it once it has come. */
  think() {
    const { sheet } = this.view;
    const { current, board } = sheet;
    // The position is spelt out, since a named game would take the opponent's seed for its own.
    const game = { points: board?.points, lines: board?.lines, moves: board?.moves, rules: sheet.start.rules };
    this.#query.ask(this.toMove && withOptions({ game }, { player: this.name, seed: this.#seed }));
    const { answer } = this.#query;
    if (!answer || this.#timer !== undefined) return;
    this.#timer = setTimeout(async () => {
      const unchanged = sheet.pending === 0 && sheet.current === current && this.#query.answer === answer;
      if (unchanged && !this.view.closed) await sheet.follow(current, [answer.move]);
      this.#timer = undefined;
      this.view.redraw();
    }, pause);
  }
}
