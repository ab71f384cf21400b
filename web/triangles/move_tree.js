/** A move with the moves tried after it. The first of them is the main line. The root is no move. */
export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  /** @type {import("./types.js").Turn | undefined} Once the engine has described it. */
  turn;
  /** Who drew it: "you", or an opponent's name. Nobody, if it came from a search's line of play. */
  author = "";
  /** Whether the text that it was read from had a star on it. */
  starred = false;
  /** @type {string | null | undefined} Who wins after it, if a search has proved that. */
  winner;

  /**
   * @param {string} line
   * @param {MoveNode} [parent]
   */
  constructor(line = "", parent = undefined) {
    this.line = line;
    this.parent = parent;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /**
   * The node after this line, which is added if it is new.
   * @param {string} line
   * @returns {MoveNode}
   */
  after(line) {
    return this.child(line) ?? this.children[this.children.push(new MoveNode(line, this)) - 1];
  }

  /**
   * @param {string} line
   * @returns {MoveNode | undefined}
   */
  child(line) {
    return this.children.find((child) => child.line === line);
  }

  /** @param {import("./types.js").Board} board The position after this move. */
  describe({ turns }) {
    this.path().forEach((node, index) => (node.turn = turns[index]));
  }

  /**
   * Whether it is still in this tree.
   * @param {MoveNode} root
   */
  isUnder(root) {
    const path = this.path();
    return (path[0]?.parent ?? this) === root && path.every((node) => node.parent?.children.includes(node));
  }

  /** From the first move to this one. */
  path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  lines() {
    return this.path().map((node) => node.line);
  }

  /** The end of the main line from here. */
  end() {
    let node = /** @type {MoveNode} */ (this);
    while (node.children.length > 0) node = node.children[0];
    return node;
  }

  /** @returns {MoveNode[]} The end of every line from here. */
  leaves() {
    const found = [];
    for (const waiting = [/** @type {MoveNode} */ (this)]; waiting.length > 0;) {
      const [node] = waiting.splice(-1);
      if (node.children.length === 0) found.push(node);
      waiting.push(...node.children);
    }
    return found;
  }

  /** Takes this move out of the tree, with all that follows it. */
  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

/**
 * As in chess notation, "1-3 (1-4 2-4) 3-5": a bracket is an alternative to the move before it.
 * The cursor is the number of moves written up to `current`, and is left out at the end of the main line.
 * @param {MoveNode} root
 * @param {MoveNode} current
 * @param {(node: MoveNode) => boolean} hasStar
 */
export function writeMoves(root, current, hasStar = () => false) {
  /** @type {MoveNode[]} */
  const order = [root];
  /** @type {(first: MoveNode) => string} */
  const write = (first) => {
    const words = [];
    for (let node = first; node; node = node.children[0]) {
      order.push(node);
      words.push(hasStar(node) ? `${node.line}*` : node.line);
      const [main, ...others] = node.parent?.children ?? [];
      if (node === main) for (const other of others) words.push(`(${write(other)})`);
    }
    return words.join(" ");
  };
  const moves = write(root.children[0]);
  return { moves, at: current === root.end() ? undefined : order.indexOf(current) };
}

/**
 * @param {string} moves
 * @param {number} [at]
 */
export function readMoves(moves, at) {
  const root = new MoveNode();
  const order = [root];
  const outer = [];
  let node = root;
  for (const word of moves.match(/[()]|[^\s()]+/g) ?? []) {
    if (word === "(") {
      outer.push(node);
      node = node.parent ?? root;
    } else if (word === ")") {
      node = outer.pop() ?? node;
    } else {
      const line = word.replace(/\*$/, "");
      node = node.after(line.replace(/^(\d+)-(\d+)$/, (_, a, b) => (+a > +b ? `${b}-${a}` : line)));
      node.starred = line !== word;
      order.push(node);
    }
  }
  return { root, current: order[at ?? -1] ?? root.end() };
}
