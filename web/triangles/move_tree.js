/** A move with the moves tried after it. The first of them is the main line. The root is no move. */
export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  /** @type {import("./types.js").Turn | undefined} Once the server has described it. */
  turn;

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
    const known = this.children.find((child) => child.line === line);
    return known ?? this.children[this.children.push(new MoveNode(line, this)) - 1];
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
 */
export function writeMoves(root, current) {
  /** @type {MoveNode[]} */
  const order = [root];
  /** @type {(first: MoveNode) => string} */
  const write = (first) => {
    const words = [];
    for (let node = first; node; node = node.children[0]) {
      order.push(node);
      words.push(node.line);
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
      order.push((node = node.after(word.replace(/^(\d+)-(\d+)$/, (line, a, b) => (+a > +b ? `${b}-${a}` : line)))));
    }
  }
  return { root, current: order[at ?? -1] ?? root.end() };
}
