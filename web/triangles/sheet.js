import { run, withOptions } from "../shared/api.js";
import { attempt } from "../shared/toast.js";
import { sentence } from "../shared/words.js";
import { MoveNode, readMoves } from "./move_tree.js";
import { bodyOf } from "./start.js";

/** @import { Blocked, Board } from "./types.js" */
/** @import { Start } from "./start.js" */

/** A triangle game with every move tried in it. The server judges each change before it shows. */
export class Sheet {
  /** @type {Start} */
  start = {};
  root = new MoveNode();
  current = this.root;
  /** @type {Board | undefined} At the current move. */
  board;
  /** @type {Blocked | undefined} The line that was last refused. */
  blocked;
  /** Why the last change was refused. */
  complaint = "";
  /** Changes under way. They are made in order, so that quick taps or keys lose nothing. */
  pending = 0;
  #queue = Promise.resolve();

  /** @param {(newEntry?: boolean) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** The request for the position after a move. */
  body(node = this.current) {
    return bodyOf(this.start, node.lines());
  }

  /**
   * Throws if the server refuses the game, and then changes nothing.
   * @param {Start} start
   * @param {string} moves
   * @param {number} [at]
   */
  async load(start, moves = "", at = undefined) {
    const { root, current } = readMoves(moves, at);
    for (const end of root.leaves()) if (end !== current) await this.#describe(start, end);
    const board = await this.#describe(start, current);
    Object.assign(this, { start, root, current, board });
  }

  /**
   * Starts afresh, or complains.
   * @param {() => Start | undefined} choose
   */
  restart(choose) {
    return this.#change(async () => {
      const start = choose();
      const discards = this.root.children.length > 0 || start?.game !== this.start.game;
      if (start) await this.load(start);
      return start && discards;
    });
  }

  /** @param {string} reason Shown as the complaint, once the earlier changes are made. */
  refuse(reason) {
    return this.#change(() => Promise.reject(new Error(reason)));
  }

  /** @param {() => MoveNode | undefined} choose Asked once the earlier changes are made. */
  go(choose) {
    return this.#change(() => this.#show(choose() ?? this.current));
  }

  /**
   * Plays lines that the server gave, as a branch if need be.
   * @param {MoveNode} from
   * @param {string[]} lines
   */
  follow(from, lines) {
    return this.go(() => lines.reduce((node, line) => node.after(line), from));
  }

  /**
   * Plays the user's line, or shows what blocks it.
   * @param {string} line
   * @param {() => string} veto A reason why no line may be drawn now, if there is one.
   */
  play(line, veto) {
    return this.#change(async () => {
      if (veto()) throw new Error(veto());
      const { answer } = await run("board", withOptions(this.body(), { try: line }));
      this.blocked = answer.blocked ?? undefined;
      if (this.blocked) throw new Error(this.blocked.reason);
      const played = await run("board", bodyOf(this.start, [...this.current.lines(), line]));
      this.current = this.current.after(played.answer.moves.at(-1));
      this.current.turn = played.answer.turns.at(-1);
      this.board = played.answer;
    });
  }

  /**
   * Rubs out the latest move that passes the test, and all after it.
   * @param {(node: MoveNode) => boolean} test
   */
  undo(test) {
    return this.#change(async () => {
      const node = this.current.path().findLast(test);
      if (!node?.parent) return false;
      await this.#show(node.parent);
      node.remove();
      return node.end().depth > node.depth + 1;
    });
  }

  /**
   * @param {Start} start
   * @param {MoveNode} node
   */
  async #describe(start, node) {
    /** @type {Board} */
    const board = (await run("board", bodyOf(start, node.lines()))).answer;
    node.path().forEach((step, index) => (step.turn = board.turns[index]));
    return board;
  }

  /** @param {MoveNode} node */
  async #show(node) {
    this.board = await this.#describe(this.start, node);
    this.current = node;
  }

  /** @param {() => Promise<boolean | undefined | void>} work True if it discarded moves that Back should restore. */
  #change(work) {
    this.pending += 1;
    const step = async () => {
      this.blocked = undefined;
      this.complaint = "";
      const discarded = await work().catch((error) => void (this.complaint = sentence(error)));
      this.pending -= 1;
      this.onChange(Boolean(discarded));
    };
    return (this.#queue = this.#queue.then(() => attempt(step)));
  }
}
