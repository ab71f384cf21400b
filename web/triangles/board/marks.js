// What is drawn on a triangle board. Spots are in pixels.
import { classes, s } from "../../shared/dom.js";
import { between, boxAround, cheapest, clamp, distance, distanceToLine, pathThrough } from "../../shared/plane.js";
import { marginText } from "../margins.js";
import { endsOf } from "../lines.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Blocked, Board, Turn } from "../types.js" */

/**
 * Scales spots to fill a rectangle, with y turned downward.
 * @param {Spot[]} spots
 * @param {Spot} size
 * @param {number} margin
 * @returns {Spot[]}
 */
export function fitted(spots, [width, height], margin) {
  const box = boxAround(spots);
  const scale = Math.min((width - 2 * margin) / (box.width || 1e-9), (height - 2 * margin) / (box.height || 1e-9));
  return spots.map(([x, y]) => [width / 2 + (x - box.centre[0]) * scale, height / 2 - (y - box.centre[1]) * scale]);
}

/**
 * @param {Spot[]} spots
 * @param {string[]} lines
 * @param {string} look
 */
export function strokes(spots, lines, look) {
  const ends = lines.map((line) => endsOf(line).map((end) => spots[end])).filter(([a, b]) => a && b);
  return s("path", { class: look, d: ends.map((pair) => pathThrough(pair)).join("") });
}

/**
 * A tinted triangle with its owner's sign, a disc or a diamond, at the centre of its incircle.
 * @param {Spot[]} corners
 * @param {string} player
 */
function scoredTriangle(corners, player) {
  const sides = corners.map((_, index) => distance(corners[(index + 1) % 3], corners[(index + 2) % 3]));
  const around = sides[0] + sides[1] + sides[2] || 1;
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, spot, at) => sum + spot[axis] * sides[at], 0) / around);
  const size = Math.min(10, 0.42 * distanceToLine([x, y], corners[0], corners[1]));
  const diamond = `M${x},${y - 1.25 * size}l${1.25 * size},${1.25 * size} ${-1.25 * size},${1.25 * size}`;
  return s(
    "g",
    { class: `triangle ${player}` },
    s("path", { class: "tint", d: pathThrough(corners, true) }),
    player === "first"
      ? s("circle", { class: "sign", cx: x, cy: y, r: size })
      : s("path", { class: "sign", d: `${diamond} ${-1.25 * size},${-1.25 * size}z` }),
  );
}

/**
 * @param {Spot[]} spots
 * @param {string[]} lines Drawn beforehand.
 * @param {Turn[]} turns
 */
export function drawing(spots, lines, turns) {
  const triangles = turns.flatMap(({ triangles: scored, player }) =>
    scored.map((corners) =>
      scoredTriangle(
        corners.map((corner) => spots[corner - 1]),
        player,
      ),
    ),
  );
  const linesBy = (/** @type {string} */ player) => turns.filter((turn) => turn.player === player).map((t) => t.line);
  return [
    s("g", {}, triangles),
    strokes(
      spots,
      turns.slice(-1).map((turn) => turn.line),
      `latest ${turns.at(-1)?.player}`,
    ),
    strokes(spots, lines, "line given"),
    strokes(spots, linesBy("first"), "line first"),
    strokes(spots, linesBy("second"), "line second"),
  ];
}

/**
 * @param {Spot[]} spots
 * @param {Blocked | undefined} blocked
 */
export function blockers(spots, blocked) {
  if (!blocked) return [];
  const rings = blocked.points
    .map((point) => spots[point - 1])
    .map(([cx, cy]) => s("circle", { class: "in-the-way", cx, cy, r: 11 }));
  return [strokes(spots, blocked.lines, "blocker"), ...rings, strokes(spots, [blocked.line], "refused")];
}

/**
 * Each move as a thin line whose colour and dashes tell its outcome, with its margin wherever there is room.
 * @param {Spot[]} spots
 * @param {import("../margins.js").MoveValue[]} values The best first, since they have first claim to the room.
 * @param {string[]} drawn
 */
export function valuedMoves(spots, values, drawn) {
  const segment = (/** @type {string} */ line) => endsOf(line).map((end) => spots[end]);
  const segments = [...values.map(({ line }) => line), ...drawn].map(segment);
  const taken = [...spots];
  const [mx, my] = boxAround(spots).centre;
  const tags = values.map(({ line, bounds, outcome, best }, index) => {
    // Each is taken clockwise about the middle, so that a symmetric position gets symmetric tags.
    const [p, q] = segment(line);
    const turn = Math.round((p[0] - mx) * (q[1] - my) - (p[1] - my) * (q[0] - mx)) || (-1) ** endsOf(line)[0];
    const [a, b] = turn < 0 ? [q, p] : [p, q];
    const text = marginText(bounds);
    const width = 12 + 7 * text.length;
    const places = [0.5, 0.42, 0.58, 0.35, 0.65, 0.28, 0.72, 0.21, 0.79, 0.15, 0.85].map((at) => between(a, b, at));
    // A tag at a crossing could belong to either line.
    const place = cheapest(places, (spot) => {
      if (taken.some(([x, y]) => Math.abs(x - spot[0]) < width && Math.abs(y - spot[1]) < 20)) return Infinity;
      const gaps = segments.map(([c, d], other) => (other === index ? Infinity : distanceToLine(spot, c, d)));
      return -Math.round(Math.min(20, ...gaps));
    });
    if (place === undefined) return undefined;
    const [x, y] = places[place];
    taken.push([x, y]);
    return s(
      "g",
      { class: classes("tag", outcome, best && "best"), "data-line": line },
      s("rect", { x: x - width / 2, y: y - 9.5, width, height: 19, rx: 9.5 }),
      s("text", { x, y }, text),
    );
  });
  return [
    s(
      "g",
      {},
      values.map(({ line, outcome }) => strokes(spots, [line], `option ${outcome}`)),
    ),
    s("g", {}, tags),
  ];
}

/**
 * Where a point's label goes: in the widest gap between the directions of the other points.
 * @param {Spot[]} spots
 * @param {Spot} spot
 * @returns {Spot}
 */
function labelWay(spots, spot) {
  const others = spots.filter((other) => other !== spot);
  const angles = others.map(([x, y]) => Math.atan2(y - spot[1], x - spot[0])).sort((a, b) => a - b);
  const gaps = angles.map((angle, index) => [angle, (angles[index + 1] ?? angles[0] + 2 * Math.PI) - angle]);
  const [from, gap] = gaps[cheapest(gaps, ([, size]) => -size) ?? 0] ?? [-Math.PI, Math.PI];
  return [Math.cos(from + gap / 2), Math.sin(from + gap / 2)];
}

/**
 * @param {Spot[]} spots
 * @param {{labels?: string[], scale: number, selected?: number, hovered?: number, focused: number}} state
 */
export function pointMarks(spots, { labels, scale, selected, hovered, focused }) {
  const radius = clamp((20 * (1 + scale)) / Math.sqrt(spots.length), 1.5, 6);
  return spots.map((spot, index) => {
    const [cx, cy] = spot;
    const active = index === selected || index === hovered;
    const name = `${index + 1}${labels?.[index] && labels[index] !== String(index + 1) ? ` ${labels[index]}` : ""}`;
    const way = (spots.length <= Math.min(60 * scale ** 2, 300) || active) && labelWay(spots, spot);
    const shown = name.length > 14 ? `${name.slice(0, 13)}…` : name;
    return s(
      "g",
      {
        class: classes("point", index === hovered && "hovered"),
        role: "button",
        tabindex: index === focused ? 0 : -1,
        "aria-label": `Point ${name}`,
        "aria-pressed": String(index === selected),
        "data-point": index,
      },
      s("circle", { class: "halo", cx, cy, r: 15 }),
      s("circle", { class: "dot", cx, cy, r: radius }),
      way && s("text", { x: cx + way[0] * (15 + 3 * shown.length), y: cy + way[1] * 19 }, shown),
    );
  });
}

/**
 * A small picture of a board, perhaps with more lines, for an SVG of this size.
 * @param {Pick<Board, "spots" | "lines" | "moves">} board
 * @param {number} size
 * @param {string[]} more
 */
export function thumbnail(board, size, more = []) {
  const spots = fitted(board.spots, [size, size], 5);
  const dots = spots.map((spot) => `${pathThrough([spot])}h0`).join("");
  return s(
    "g",
    { class: "thumbnail" },
    strokes(spots, [...board.lines, ...board.moves], "old"),
    strokes(spots, more, "new"),
    s("path", { class: "dots", d: dots }),
  );
}
