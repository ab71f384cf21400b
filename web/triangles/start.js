// A game before its first move, in the address and in requests.

/**
 * Either a game's name with its options, or points.
 * @typedef {object} Start
 * @property {string} [game]
 * @property {string} [seed]
 * @property {string} [add] A point to add, such as "centre".
 * @property {import("./types.js").Point[]} [points]
 * @property {string[]} [lines]
 * @property {string[]} [labels]
 * @property {string} [rules]
 */

/**
 * @param {Start} start
 * @returns {import("../shared/address.js").Fields}
 */
export function startFields({ game, seed, add, points, lines, labels, rules }) {
  return {
    game,
    seed,
    add,
    points: points && (points.map((point) => point.join(",")).join("/") || "none"),
    lines: lines?.join(" "),
    labels: labels && JSON.stringify(labels),
    rules: rules !== "standard" && rules,
  };
}

/**
 * @param {URLSearchParams} params
 * @returns {Start | undefined}
 */
export function startIn(params) {
  const [game, seed, add, points, lines, labels, rules] = "game seed add points lines labels rules"
    .split(" ")
    .map((name) => params.get(name) || undefined);
  if (!points) return game ? { game, seed, add, rules } : undefined;
  const pairs = points === "none" ? [] : points.split("/").map((pair) => pair.split(","));
  return {
    points: /** @type {[string, string][]} */ (pairs),
    lines: lines?.split(" "),
    labels: labels && JSON.parse(labels),
    rules,
  };
}

/**
 * @param {Start} start
 * @param {string[]} moves
 * @returns {import("../shared/api.js").Body}
 */
export function bodyOf({ game, seed, add, points, lines, labels, rules }, moves = []) {
  return { game: game ?? { points, lines, labels }, options: { seed, "add-point": add, rules, moves } };
}

/**
 * The position by its points, for a request whose seed is not the game's.
 * @param {Start} start
 * @param {import("./types.js").Board} board
 */
export function spelledOut({ rules }, { points, lines, labels, moves }) {
  return { points, lines, labels, moves, rules };
}

/** @param {Start} start */
export function fileNameOf({ game }) {
  return game?.replace(/\W+/g, "-") ?? "position";
}
