// The guided game. tests/web/learn.test.js holds what these words say to what the engine does.

export const points = [
  [0, 0],
  [12, 0],
  [6, 10],
  [4.9, 5.4],
  [7.2, 2.7],
];

/** Both players' lines, as far as the lessons need them. After that each draws what they like. */
export const script = ["1-2", "1-5", "2-5", "3-5", "1-3", "2-3"];

/**
 * @typedef {object} Lesson
 * @property {number} after The lines drawn before it.
 * @property {string} task
 * @property {string} rule Shown once the task is done.
 * @property {string} [line] None: any will do.
 * @property {boolean} [refused] Whether the line is only to be tried.
 */

/** @type {Lesson[]} */
export const lessons = [
  {
    after: 0,
    line: "1-2",
    task: "Join points 1 and 2: drag between them, or tap each.",
    rule: "You take turns to join two points with a straight line.",
  },
  {
    after: 2,
    line: "2-5",
    task: "Pencil has drawn 1-5. Now close the triangle: join 2 and 5.",
    rule: "Whoever draws a triangle’s last side scores it. That earns no extra turn.",
  },
  {
    after: 4,
    line: "2-4",
    refused: true,
    task: "Try to join 2 and 4, and see what happens.",
    rule: "A line may not cross another, or pass through a point.",
  },
  {
    after: 4,
    line: "1-3",
    task: "Join 1 and 3, to close a triangle round point 4.",
    rule: "A triangle with a point inside it scores nothing.",
  },
  {
    after: 6,
    task: "Pencil has scored with 2-3. Join point 4 to any point that you can.",
    rule: "You may not pass, even if your line helps your opponent.",
  },
  {
    after: 8,
    task: "Pencil has scored again, and one line is left. Find it!",
    rule: "One line can score two. When no line is left, whoever has more triangles wins.",
  },
];
