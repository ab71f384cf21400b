/**
 * The title and the rules of a kind of puzzle.
 * @param {import("./order.js").Order} order
 * @returns {[title: string, ...rules: string[]]}
 */
export function introOf({ kind, rules }) {
  if (kind === "animal") {
    return [
      "Build the shape",
      "Maker and Breaker take turns to mark a cell. She wins on owning the shape, turned or mirrored as she likes. ",
      "Find the one mark with which she wins in time, whatever he does. It counts as her first turn.",
    ];
  }
  if (kind === "solitaire") {
    return [
      "Triangle solitaire",
      "Join points to complete enough empty triangles with the lines that you have. Lines may not cross, ",
      "and grey triangles are finished already. Just one set of lines does it.",
    ];
  }
  return [
    "Find the winning line",
    "Two players take turns to join points, and score each empty triangle that they complete. Lines may not cross. ",
    rules === "move-again" ? "Whoever scores draws again. " : "",
    "Just one line wins against any defence. A tie is not enough.",
  ];
}

/**
 * What is said under the board before the answer is complete.
 * @param {import("./types.js").Puzzle} puzzle
 */
export function promptOf({ position, task }) {
  if (position.animals) return "Maker to move. Mark the one cell that wins in time.";
  // The rest of a task is the score, which stands above the board.
  return `${task.replace(/\. .*/, ".")} Drag between two points, or tap each.`;
}
