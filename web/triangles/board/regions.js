// An explanation's pieces and regions, drawn on the board. Spots are in pixels.
import { classes, s } from "../../shared/dom.js";
import { boxAround, cheapest, distanceToLine, pathThrough } from "../../shared/plane.js";
import { strokes } from "./marks.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Board, Region } from "../types.js" */

/**
 * A place for a region's name: within it, and as far from its sides as can easily be had.
 * @param {Spot[][]} outlines
 */
function roomiestSpot(outlines) {
  const sides = outlines.flatMap((corners) =>
    corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]),
  );
  const { centre, width, height } = boxAround(outlines[0]);
  const shares = Array.from({ length: 23 }, (_, step) => (step - 11) / 24);
  const spots = shares.flatMap((dx) =>
    shares.map((dy) => /** @type {Spot} */ ([centre[0] + dx * width, centre[1] + dy * height])),
  );
  /** @type {(spot: Spot) => boolean} */
  const inside = ([x, y]) => {
    const level = sides.filter(([a, b]) => a[1] > y !== b[1] > y);
    return level.filter(([a, b]) => x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])).length % 2 === 1;
  };
  const within = spots.filter(inside);
  return within[cheapest(within, (spot) => -Math.min(...sides.map(([a, b]) => distanceToLine(spot, a, b)))) ?? 0];
}

/**
 * Each region shaded by its kind and named, and each piece on a grey ground.
 * @param {Spot[]} spots
 * @param {Board} board
 * @param {{region: Region, look: string}[]} shaded
 * @param {Region | undefined} pointed
 */
export function regionMarks(spots, board, shaded, pointed) {
  const shapes = shaded.map(({ region, look }) => {
    const outlines = region.outlines.map((outline) => outline.map((point) => spots[point - 1]));
    const place = region.name && roomiestSpot(outlines);
    const d = outlines.map((outline) => pathThrough(outline, true)).join("");
    return s(
      "g",
      { class: classes("region", look, region === pointed && "chosen") },
      s("path", { d }),
      place && s("text", { x: place[0], y: place[1] }, region.name),
    );
  });
  const dots = s("path", { class: "piece", d: spots.map((spot) => `${pathThrough([spot])}h0`).join("") });
  return s("g", {}, shapes, strokes(spots, [...board.lines, ...board.moves], "piece"), dots);
}
