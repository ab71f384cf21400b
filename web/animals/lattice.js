// Where the cells of each flat lattice lie, in units of about one cell. y grows downward.
import { s } from "../shared/dom.js";
import { boxAround, cheapest, distance, pathThrough } from "../shared/plane.js";

/** @import { Spot } from "../shared/plane.js" */
/** @typedef {[x: number, y: number]} Cell */

/**
 * @typedef {object} Lattice
 * @property {(cell: Cell) => Spot} centre
 * @property {(cell: Cell) => Spot[]} corners
 * @property {number} rowHeight
 * @property {number} inradius
 */

const root3 = Math.sqrt(3);
const side = 1.6;

/** @type {(centre: Spot, sides: number, radius: number, turn: number) => Spot[]} */
function regular([x, y], sides, radius, turn) {
  const angles = Array.from({ length: sides }, (_, corner) => 2 * Math.PI * (turn + corner / sides));
  return angles.map((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)]);
}

/** @type {(cell: Cell) => boolean} */
const pointsUp = ([x, y]) => (x + y) % 2 === 0;

/** @type {Record<string, Lattice>} */
export const lattices = {
  square: {
    centre: (cell) => cell,
    corners: (cell) => regular(cell, 4, Math.SQRT1_2, 1 / 8),
    rowHeight: 1,
    inradius: 0.5,
  },
  hex: {
    centre: ([x, y]) => [x + y / 2, (y * root3) / 2],
    corners: (cell) => regular(lattices.hex.centre(cell), 6, 1 / root3, 0),
    rowHeight: root3 / 2,
    inradius: 0.5,
  },
  triangle: {
    centre: ([x, y]) => [(x * side) / 2, ((y + (pointsUp([x, y]) ? 1 : -1) / 6) * side * root3) / 2],
    corners: (cell) => regular(lattices.triangle.centre(cell), 3, side / root3, pointsUp(cell) ? 0 : 1 / 2),
    rowHeight: (side * root3) / 2,
    inradius: side / (2 * root3),
  },
};

/** @type {(text: string) => Cell} */
export const cellOf = (text) => /** @type {Cell} */ (text.split(",").map(Number));

/**
 * The cells of rows such as "XX./..X".
 * @param {string} rows
 */
export function cellsOfRows(rows) {
  const cellsOfRow = (/** @type {string} */ row, /** @type {number} */ y) =>
    [...row].flatMap((sign, x) => (sign === "X" ? [/** @type {Cell} */ ([x, y])] : []));
  return rows.split("/").flatMap(cellsOfRow);
}

/**
 * Every cell of the columns and rows that these span, row by row.
 * @param {Cell[]} cells
 * @returns {Cell[]}
 */
export function cellsAround(cells) {
  const { centre, width, height } = boxAround(cells);
  const [left, top, across] = [centre[0] - width / 2, centre[1] - height / 2, width + 1];
  return Array.from({ length: across * (height + 1) }, (_, at) => [
    left + (at % across),
    top + Math.floor(at / across),
  ]);
}

/** @param {number[]} size Of a board, in columns and rows. */
export function boardCells([width, height]) {
  return cellsAround([cellOf("0,0"), [width - 1, height - 1]]);
}

/**
 * At least the cells that touch a rectangle.
 * @param {Lattice} lattice
 * @param {Spot} topLeft
 * @param {Spot} bottomRight
 */
export function cellsIn({ centre, rowHeight }, [left, top], [right, bottom]) {
  const stride = centre([1, 0])[0];
  /** @type {Cell[]} */
  const cells = [];
  for (let y = Math.floor(top / rowHeight); y <= Math.ceil(bottom / rowHeight); y++) {
    const offset = centre([0, y])[0];
    for (let x = Math.floor((left - offset) / stride); x <= Math.ceil((right - offset) / stride); x++)
      cells.push([x, y]);
  }
  return cells;
}

/**
 * @param {Lattice} lattice
 * @param {Spot} spot
 */
export function cellAt(lattice, [x, y]) {
  const near = cellsIn(lattice, [x - 1, y - 1], [x + 1, y + 1]);
  return near[cheapest(near, (cell) => distance(lattice.centre(cell), [x, y])) ?? 0];
}

/**
 * An animal, or a team side by side, at one scale unless it is too large for that.
 * @param {Lattice} lattice
 * @param {Cell[][]} team
 * @param {number} room In cells.
 */
export function animalPicture(lattice, team, room = 4) {
  let left = 0;
  const outlines = team.flatMap((cells) => {
    const { centre, width } = boxAround(cells.flatMap(lattice.corners));
    const [dx, dy] = [left + width / 2 - centre[0], -centre[1]];
    left += width + 0.5;
    return cells.map((cell) => lattice.corners(cell).map(([x, y]) => /** @type {Spot} */ ([x + dx, y + dy])));
  });
  const { centre, width, height } = boxAround(outlines.flat());
  const span = Math.max(room, width, height) + 0.4;
  return s(
    "svg",
    {
      class: "animal",
      viewBox: `${centre[0] - span / 2} ${centre[1] - span / 2} ${span} ${span}`,
      "aria-hidden": "true",
    },
    outlines.map((outline) => s("path", { d: pathThrough(outline, true) })),
  );
}
