import { choiceIn } from "../shared/address.js";
import { button, hint, menu } from "../shared/widgets.js";
import { sentence } from "../shared/words.js";
import { spelledOut } from "./start.js";

/** @import { Choices } from "../shared/widgets.js" */
/** @import { MoveNode } from "./move_tree.js" */
/** @import { Player, Reply } from "./types.js" */

/** @type {Record<string, [title: string, manner: string]>} */
const opponents = {
  level1: ["Level 1", "A beginner, who looks only near the last line."],
  level2: ["Level 2", "Takes what it can, and tries to give nothing away."],
  level3: ["Level 3", "Looks ahead once every line gives something away."],
  level4: ["Level 4", "Follows each exchange to its end, but grabs every triangle."],
  level5: ["Level 5", "An expert, who only guesses in the opening."],
  best: ["Best", "The computer at full strength. It never lets a proved win go."],
  convex: ["Convex", "Plays the published strategy for points in a ring."],
  greedy: ["Greedy", "Takes the most that it can at each turn."],
  random: ["Random", "Draws any legal line."],
  friend: ["A friend", "Two people take turns here, or you play both sides."],
};
/** @type {Choices} */
const opponentNames = Object.entries(opponents).map(([name, [title]]) => [name, title]);
/** @type {Choices} */
const sides = [
  ["first", "First"],
  ["second", "Second"],
];

// Long enough to see one line before the next is drawn.
const pause = 250;

/** The opponent. It answers a line that was just drawn, or the last of a branch, so stepping never sets it off. */
export class Computer {
  name = "best";
  human = "first";
  #seed = Math.floor(Math.random() * 1e9);
  /** @type {import("../shared/api.js").Query<Reply>} */
  #query;
  /** @type {Reply | undefined} The reply that is being played. */
  #playing;
  /** @type {MoveNode | undefined} Where the user has asked it to move. */
  #invited;

  /** @param {import("./sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    this.#query = view.query("reply");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    const asked = params.get("opponent") ?? "";
    // A link leaves Best out, but a newcomer should have a chance.
    this.name = Object.hasOwn(opponents, asked) ? asked : params.size === 0 ? "level2" : "best";
    this.human = choiceIn(params, "you", sides);
  }

  fields() {
    return { opponent: this.name !== "best" && this.name, you: this.human !== "first" && this.human };
  }

  get title() {
    return opponents[this.name][0];
  }

  get present() {
    return this.name !== "friend";
  }

  menus() {
    const change = (/** @type {Partial<Computer>} */ values) => {
      Object.assign(this, values);
      this.view.commit();
    };
    return [
      menu("Opponent", opponentNames, this.name, (name) => change({ name })),
      this.present && menu("You play", sides, this.human, (human) => change({ human })),
    ];
  }

  manner() {
    return hint(`${this.title}: ${opponents[this.name][1].replace(/^./, (letter) => letter.toLowerCase())}`);
  }

  /** @param {Player | undefined} player */
  plays(player) {
    return this.present && player !== this.human;
  }

  /**
   * Who has this side now, as the author of its moves.
   * @param {Player | undefined} player
   */
  seat(player) {
    return this.present && !this.plays(player) ? "you" : this.name;
  }

  /** Whether the next line is the computer's. */
  get onTurn() {
    const { board } = this.view.sheet;
    return !this.view.editor && !!board?.lines_left && this.plays(board.to_move);
  }

  get thinking() {
    const { current, live } = this.view.sheet;
    return this.onTurn && (live || current === this.#invited || current.children.length === 0);
  }

  get status() {
    return this.#query.job?.state === "queued" ? "Waiting for other searches…" : `${this.title} is thinking…`;
  }

  /** Why it has no move, and the way to ask again. */
  get failure() {
    const { error, refused, retry } = this.#query;
    return error ? { problem: sentence(error), retry: refused ? undefined : retry } : undefined;
  }

  inviteButton() {
    const invite = () => {
      this.#invited = this.view.sheet.current;
      this.view.sheet.forgive();
      this.view.redraw();
    };
    return button(`Let ${this.title} move`, invite, { look: "small" });
  }

  /** Whether a win of its own has been proved since its last line, by itself or by the analysis. */
  #hasWon() {
    /** @type {MoveNode | undefined} */
    let node = this.view.sheet.current;
    while (node && !node.winner && !this.plays(node.turn?.player)) node = node.parent;
    return node?.winner === this.view.sheet.board?.to_move;
  }

  /** Asks for a move if one is due, and plays it once it has come. */
  think() {
    const { sheet } = this.view;
    const { board, current, start } = sheet;
    if (current !== this.#invited) this.#invited = undefined;
    if (!board || !this.thinking) return this.#query.ask(false);
    const options = { player: this.name, seed: this.#seed, won: this.name === "best" && this.#hasWon() };
    this.#query.ask({ game: spelledOut(start, board), options });
    const reply = this.#query.answer;
    if (!reply || reply === this.#playing || sheet.retry) return;
    this.#playing = reply;
    setTimeout(async () => {
      const wanted = () => sheet.current === current && this.#query.answer === reply;
      await sheet.answer(reply.move, options.player, wanted, this.#invited && "step");
      const played = current.child(reply.move);
      if (played && reply.winner === board.to_move) played.winner = reply.winner;
      this.#playing = undefined;
      this.view.redraw();
    }, pause);
  }
}
