import assert from "node:assert/strict";
import { test } from "node:test";
import { MoveNode, readMoves, writeMoves } from "../../web/triangles/move_tree.js";

const shapeOf = (node) => [node.line, node.children.map(shapeOf)];

test("a bracket is an alternative to the move before it", () => {
  const { root, current } = readMoves("1-3 (4-1 2-4) 3-5");
  assert.deepEqual(current.lines(), ["1-3", "3-5"]);
  assert.deepEqual(root.children[1].end().lines(), ["1-4", "2-4"]);
});

test("any tree of moves, and the place in it, survives the address", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let trial = 0; trial < 300; trial++) {
    const nodes = [new MoveNode()];
    for (let count = below(25); count > 0; count--) nodes.push(nodes[below(nodes.length)].after(`1-${2 + below(4)}`));
    const current = nodes[below(nodes.length)];
    const { moves, at } = writeMoves(nodes[0], current);
    const read = readMoves(moves, at);
    assert.deepEqual(shapeOf(read.root), shapeOf(nodes[0]));
    assert.deepEqual(read.current.lines(), current.lines());
  }
});
