// A still picture of an animal game.
import { s } from "../shared/dom.js";
import { boxAround, pathThrough } from "../shared/plane.js";
import { cellOf, cellsAround } from "./lattice.js";
import { playerMarks, rulers, threatMarks } from "./marks.js";

/** @import { Spot } from "../shared/plane.js" */
/** @import { Cell, Lattice } from "./lattice.js" */

const scale = 28;

/**
 * @param {Lattice} lattice
 * @param {Cell[]} cells The picture shows the box around them.
 * @param {import("./types.js").Marks} marks
 * @param {string[]} threats
 */
export function diagram(lattice, cells, marks, threats = []) {
  /** @type {(spot: Spot) => Spot} */
  const scaled = ([x, y]) => [x * scale, y * scale];
  /** @type {import("./marks.js").Projection} */
  const projection = {
    lattice,
    scale,
    middleOf: (cell) => scaled(lattice.centre(cell)),
    outlines: (some) => some.map((cell) => pathThrough(lattice.corners(cell).map(scaled), true)).join(""),
  };
  const box = cellsAround(cells);
  const { centre, width, height } = boxAround(box.flatMap(lattice.corners).map(scaled));
  const [near, far] = [0.8 * scale, 2];
  const corner = [centre[0] - width / 2 - near, centre[1] - height / 2 - near];
  const size = [width + near + far, height + near + far];
  return s(
    "svg",
    { class: "diagram", viewBox: `${corner} ${size}`, width: 1.3 * size[0], "aria-hidden": "true" },
    s("path", { class: "cells", d: projection.outlines(box) }),
    rulers(projection, box),
    playerMarks(projection, marks),
    threatMarks(projection, threats.map(cellOf)),
  );
}
