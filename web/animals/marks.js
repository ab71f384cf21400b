// What is drawn on an animal game's board.
import { classes, s } from "../shared/dom.js";
import { between, distance, pathThrough } from "../shared/plane.js";
import { cellOf } from "./lattice.js";

/** @import { Cell } from "./lattice.js" */
/** @import { Marks, Paving } from "./types.js" */

/**
 * Where cells lie in a picture.
 * @typedef {object} Projection
 * @property {import("./lattice.js").Lattice} lattice
 * @property {number} scale Pixels for each unit.
 * @property {(cell: Cell) => import("../shared/plane.js").Spot} middleOf
 * @property {(cells: Cell[]) => string} outlines
 */

/**
 * The pairs that the server listed, repeated by the paving's periods, as the partners of any cell.
 * @param {Paving} paving
 * @returns {(cell: Cell) => Cell[]}
 */
export function partnersBy({ periods, pairs }) {
  const [across, down] = periods.map(cellOf);
  const classOf = (/** @type {Cell} */ [x, y]) => {
    if (periods.length === 0) return `${x},${y}`;
    const [[p], [q, r]] = [across, down];
    const rows = Math.floor(y / r);
    return `${(((x - rows * q) % p) + p) % p},${y - rows * r}`;
  };
  /** @type {Map<string, Cell[]>} */
  const shifts = new Map();
  for (const [a, b] of pairs.map((pair) => pair.map(cellOf))) {
    for (const [from, to] of [
      [a, b],
      [b, a],
    ]) {
      shifts.set(classOf(from), [...(shifts.get(classOf(from)) ?? []), [to[0] - from[0], to[1] - from[1]]]);
    }
  }
  return ([x, y]) => (shifts.get(classOf([x, y])) ?? []).map(([dx, dy]) => [x + dx, y + dy]);
}

/**
 * A tie between partners, which stops short of their middles so that ties in a row stay apart.
 * A long one bends, so as not to seem to join the cells that it passes.
 * @param {Projection} canvas
 * @param {Cell[]} pair
 */
function tie(canvas, pair) {
  const [a, b] = pair.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]).map((c) => canvas.middleOf(c));
  const length = distance(a, b);
  const ends = [between(a, b, (0.16 * canvas.scale) / length), between(b, a, (0.16 * canvas.scale) / length)];
  const knots = ends.map((end) => `${pathThrough([end])}h0`).join("");
  if (length < 1.5 * canvas.scale) return { cord: pathThrough(ends), knots };
  const [[x, y], bend] = [between(a, b, 0.5), (0.6 * canvas.scale) / length];
  return { cord: `M${ends[0]}Q${x + (b[1] - a[1]) * bend},${y - (b[0] - a[0]) * bend} ${ends[1]}`, knots };
}

/**
 * The paving's pairs among the cells, and more boldly those of one cell.
 * @param {Projection} canvas
 * @param {Cell[]} cells
 * @param {(cell: Cell) => Cell[]} partnersOf
 * @param {Cell | undefined} picked
 */
export function pairMarks(canvas, cells, partnersOf, picked) {
  /** @type {(some: Cell[], look: string) => Element} */
  const draw = (some, look) => {
    const ties = some.flatMap((cell) => partnersOf(cell).map((partner) => tie(canvas, [cell, partner])));
    return s(
      "g",
      { class: look },
      s("path", { d: [...new Set(ties.map(({ cord }) => cord))].join(""), "stroke-width": canvas.scale / 16 }),
      s("path", { d: [...new Set(ties.map(({ knots }) => knots))].join(""), "stroke-width": canvas.scale / 6.5 }),
    );
  };
  return s("g", {}, draw(cells, "pairs"), draw(picked ? [picked] : [], "pairs picked"));
}

/**
 * Maker fills her cells, and Breaker rings his. Each bears its number among that side's marks.
 * @param {Projection} canvas
 * @param {Marks} marks
 */
export function playerMarks(canvas, { maker, breaker, moves, completed = [], given = [] }) {
  const radius = 0.72 * canvas.lattice.inradius * canvas.scale;
  /** @type {(text: string, own: string[], side: string) => Element} */
  const mark = (text, own, side) => {
    const number = own.indexOf(text) + 1 - given.filter((cell) => own.includes(cell)).length;
    const [x, y] = canvas.middleOf(cellOf(text));
    return s(
      "g",
      { class: classes("mark", side, text === moves.at(-1) && "last"), "data-cell": text },
      side === "maker" ? s("path", { d: canvas.outlines([cellOf(text)]) }) : s("circle", { cx: x, cy: y, r: radius }),
      radius > 8 && number > 0 && s("text", { x, y, "font-size": 0.9 * radius }, number),
    );
  };
  return s(
    "g",
    {},
    s(
      "g",
      {},
      maker.map((text) => mark(text, maker, "maker")),
    ),
    s(
      "g",
      {},
      breaker.map((text) => mark(text, breaker, "breaker")),
    ),
    s("path", { class: "completed", d: canvas.outlines(completed.map(cellOf)) }),
  );
}

/**
 * The cells at which Maker threatens to finish.
 * @param {Projection} canvas
 * @param {Cell[]} cells
 */
export function threatMarks(canvas, cells) {
  const signs = cells.map((cell) => canvas.middleOf(cell)).map(([x, y]) => s("text", { x, y }, "!"));
  const size = 1.3 * canvas.lattice.inradius * canvas.scale;
  return s("g", { class: "threats", "font-size": size }, s("path", { d: canvas.outlines(cells) }), signs);
}

/**
 * The numbers of the columns and rows, by which words name a cell.
 * @param {Projection} canvas
 * @param {Cell[]} box Row by row.
 */
export function rulers(canvas, box) {
  const [left, top] = box[0];
  const { centre, rowHeight } = canvas.lattice;
  /** @type {(cell: Cell, dx: number, dy: number, text: number) => Element} */
  const label = (cell, dx, dy, text) => {
    const [x, y] = canvas.middleOf(cell);
    const level = cell[1] * rowHeight - centre(cell)[1];
    return s("text", { x: x + dx * canvas.scale, y: y + (level + dy) * canvas.scale }, text);
  };
  return s(
    "g",
    { class: "rulers" },
    box.filter(([, y]) => y === top).map((cell) => label(cell, 0, -rowHeight / 2 - 0.38, cell[0])),
    box.filter(([x]) => x === left).map((cell) => label(cell, -0.9, 0, cell[1])),
  );
}

/**
 * The mark with which play left the proof, and those that the proof makes in its place.
 * @param {Projection} canvas
 * @param {string} stray
 * @param {string[]} wanted
 */
export function departureMarks(canvas, stray, wanted) {
  return s(
    "g",
    {},
    s("path", { class: "wanted", d: canvas.outlines(wanted.map(cellOf)) }),
    s("path", { class: "stray", d: canvas.outlines([cellOf(stray)]) }),
  );
}
