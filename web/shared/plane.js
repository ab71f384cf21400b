// Arithmetic for pictures. Nothing here decides a rule.

/** @typedef {[x: number, y: number]} Spot */

/** @type {Record<string, Spot | undefined>} On the screen, where y grows downward. */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: Spot, b: Spot) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Spot, b: Spot, share: number) => Spot} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * @param {Spot} spot
 * @param {Spot} a
 * @param {Spot} b
 */
export function distanceToLine(spot, a, b) {
  const along = ((spot[0] - a[0]) * (b[0] - a[0]) + (spot[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return distance(spot, between(a, b, clamp(along || 0, 0, 1)));
}

/**
 * The index of the item that costs least, if that is less than `most`.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} costOf
 */
export function cheapest(items, costOf, most = Infinity) {
  /** @type {number | undefined} */
  let best;
  items.forEach((item, index) => {
    const cost = costOf(item);
    if (cost < most) [best, most] = [index, cost];
  });
  return best;
}

/**
 * @param {Spot[]} spots
 * @returns {{centre: Spot, width: number, height: number}}
 */
export function boxAround(spots) {
  if (spots.length === 0) return { centre: [0, 0], width: 0, height: 0 };
  const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { centre: [(left + right) / 2, (top + bottom) / 2], width: right - left, height: bottom - top };
}

/**
 * SVG path data.
 * @param {Spot[]} spots
 */
export function pathThrough(spots, closed = false) {
  return `M${spots.map(([x, y]) => `${+x.toFixed(2)},${+y.toFixed(2)}`).join(" ")}${closed ? "Z" : ""}`;
}
