import { run, withOptions } from "../shared/api.js";
import { isRefusal, refusal } from "../shared/errors.js";
import { sentence } from "../shared/words.js";
import { MoveNode, readMoves } from "./move_tree.js";
import { bodyOf } from "./start.js";

/** @import { Blocked, Board } from "./types.js" */
/** @import { Start } from "./start.js" */
/** @typedef {"step" | "loss" | void} Effect A step is one for Undo. A loss is one that Back restores too. */

/** A triangle game with every move tried in it. The engine judges each change before it shows. */
export class Sheet {
  /** @type {Start} */
  start = {};
  root = new MoveNode();
  current = this.root;
  /** Whether a player has just drawn the current move, which was not reached by stepping. */
  live = false;
  /** @type {Board | undefined} At the current move. */
  board;
  /** @type {Blocked | undefined} The line that was last refused. */
  blocked;
  /** Why the last change was not made. */
  complaint = "";
  /** @type {(() => unknown) | undefined} Tries it again, unless it was refused. */
  retry;

  /** @param {import("../shared/view.js").View} view */
  constructor(view) {
    this.view = view;
  }

  /** The request for the position after a move. */
  body(node = this.current) {
    return bodyOf(this.start, node.lines());
  }

  /**
   * Throws if the engine refuses the game, and then changes nothing.
   * @param {Start} start
   * @param {string} moves
   * @param {number} [at]
   */
  async load(start, moves = "", at = undefined) {
    const { root, current } = readMoves(moves, at);
    for (const end of root.leaves()) if (end !== current) end.describe(await boardOf(start, end.lines()));
    const board = await boardOf(start, current.lines());
    Object.assign(this, { start, root });
    this.#arrive(current, board);
    this.forgive();
  }

  /** Drops the complaint. */
  forgive() {
    [this.blocked, this.complaint, this.retry] = [undefined, "", undefined];
  }

  /**
   * Starts afresh, or complains.
   * @param {() => Start} choose Asked once the earlier changes are made.
   */
  restart(choose) {
    return this.#change(async () => {
      const start = choose();
      const kept = (start.points?.length ?? 0) >= (this.start.points?.length ?? 0) && start.game === this.start.game;
      const effect = kept && this.root.children.length === 0 ? "step" : "loss";
      await this.load(start);
      return effect;
    });
  }

  /** @param {string} reason Shown as the complaint, once the earlier changes are made. */
  refuse(reason) {
    return this.#change(() => Promise.reject(refusal(reason)));
  }

  /** @param {() => MoveNode | undefined} choose Asked once the earlier changes are made. */
  go(choose) {
    return this.#change(async () => {
      const node = choose();
      if (node) await this.#show(node);
    });
  }

  /**
   * Plays lines that the engine gave, as a branch if need be. They are no player's own.
   * @param {MoveNode} from
   * @param {string[]} lines
   */
  follow(from, lines) {
    return this.#change(async () => {
      if (!from.isUnder(this.root)) return undefined;
      const known = lines.reduce((/** @type {MoveNode | undefined} */ node, line) => node?.child(line), from);
      await this.#extend(from, lines);
      return known ? undefined : "step";
    });
  }

  /**
   * Plays the user's line, or shows what blocks it.
   * @param {string} text The line as it was drawn or typed.
   * @param {() => string} authorOf Who is drawing. Throws if no line may be drawn now.
   */
  play(text, authorOf) {
    return this.#change(async () => {
      const author = authorOf();
      const { answer } = await run("board", withOptions(this.body(), { try: text }));
      this.blocked = answer.blocked ?? undefined;
      if (this.blocked) throw refusal(this.blocked.reason);
      await this.#draw(answer.tried, author);
      return "step";
    });
  }

  /**
   * Plays the computer's line, if it is still wanted once the earlier changes are made.
   * @param {string} line
   * @param {string} author
   * @param {() => boolean} wanted
   * @param {Effect} effect
   */
  answer(line, author, wanted, effect) {
    return this.#change(async () => {
      if (!wanted()) return undefined;
      await this.#draw(line, author);
      return effect;
    });
  }

  /**
   * Rubs out a move, and all after it.
   * @param {() => MoveNode | undefined} choose
   */
  rubOut(choose) {
    return this.#change(async () => {
      const node = choose();
      if (!node?.parent) return undefined;
      await this.#show(node.parent);
      node.remove();
      return node.end().depth > node.depth + 1 ? "loss" : "step";
    });
  }

  /**
   * @param {string} line
   * @param {string} author
   */
  async #draw(line, author) {
    await this.#extend(this.current, [line]);
    this.current.author = author;
    this.live = true;
  }

  /**
   * @param {MoveNode} from
   * @param {string[]} lines
   */
  async #extend(from, lines) {
    const board = await boardOf(this.start, [...from.lines(), ...lines]);
    const end = lines.reduce((node, line) => node.after(line), from);
    this.#arrive(end, board);
  }

  /** @param {MoveNode} node */
  async #show(node) {
    if (node.isUnder(this.root)) await this.#extend(node, []);
  }

  /**
   * @param {MoveNode} node
   * @param {Board} board
   */
  #arrive(node, board) {
    node.describe(board);
    [this.current, this.board, this.live] = [node, board, false];
  }

  /** @param {() => Promise<Effect>} work */
  #change(work) {
    return this.view.inTurn(async () => {
      this.forgive();
      const effect = await work().catch((error) => {
        this.complaint = sentence(error);
        if (!isRefusal(error)) this.retry = () => this.#change(work);
      });
      if (effect) this.view.commit(effect === "loss");
      else this.view.changed();
    });
  }
}

/**
 * @param {Start} start
 * @param {string[]} lines
 * @returns {Promise<Board>}
 */
async function boardOf(start, lines) {
  return (await run("board", bodyOf(start, lines))).answer;
}
