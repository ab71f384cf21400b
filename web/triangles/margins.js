// Margins in words and signs.
import { signed } from "../shared/words.js";

/** @import { Analysis, Bounds, Player } from "./types.js" */
/** @typedef {{line: string, bounds: Bounds, outcome: string, best: boolean}} MoveValue */

/** @type {(player: Player) => number} */
export const signOf = (player) => (player === "first" ? 1 : -1);

/** @type {(margin: number) => string} A chart's bar has the colour of the player who is ahead. */
export const barLook = (margin) => (margin > 0 ? "bar first" : margin < 0 ? "bar second" : "bar");

/** @param {Bounds} bounds */
export function marginText([low, high]) {
  return low === high ? signed(low) : `${signed(low)}…${signed(high)}`;
}

/** @param {Bounds} bounds */
export function resultText([low, high]) {
  const least = low === high ? "" : "at least ";
  if (low > 0) return `First wins by ${least}${low}`;
  if (high < 0) return `Second wins by ${least}${-high}`;
  if (low === high) return "A tie";
  return low === 0 ? "First does not lose" : high === 0 ? "Second does not lose" : "Not yet known";
}

/**
 * @param {Bounds} bounds
 * @param {Player} player
 * @returns {"win" | "tie" | "loss" | "unknown"}
 */
export function outcomeFor([low, high], player) {
  if (low > 0 || high < 0) return low * signOf(player) > 0 ? "win" : "loss";
  return low === high ? "tie" : "unknown";
}

/**
 * The least that the player's final lead can be.
 * @param {Bounds} bounds
 * @param {Player} player
 */
export function sureLead([low, high], player) {
  return player === "first" ? low : -high;
}

/**
 * Every move, the best for the player first.
 * @param {Analysis} analysis
 * @param {Player} player
 * @returns {MoveValue[]}
 */
export function moveValues(analysis, player) {
  const values = Object.entries(analysis.moves).map(([line, margin]) => {
    /** @type {Bounds} */
    const bounds = analysis.move_bounds?.[line] ?? [Number(margin), Number(margin)];
    const best = analysis.bounds.every((bound) => bound === margin);
    return { line, bounds, outcome: outcomeFor(bounds, player), best };
  });
  /** @type {(value: MoveValue) => number} */
  const worth = ({ bounds }) => signOf(player) * (bounds[0] + bounds[1]);
  /** @type {(value: MoveValue) => number} */
  const rank = ({ outcome }) => ["win", "tie", "unknown", "loss"].indexOf(outcome);
  return values.sort((one, other) => rank(one) - rank(other) || worth(other) - worth(one));
}
