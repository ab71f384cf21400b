// The engine's answers about animal games. A cell reads "2,-1".

/** @typedef {"maker" | "breaker"} Side */
/** @typedef {{periods: string[], pairs: string[][]}} Paving */

/**
 * @typedef {object} Position
 * @property {import("./lattice.js").Cell[][]} animals
 * @property {string} lattice
 * @property {[number, number]} bias
 * @property {[number, number] | null} board
 * @property {number} handicap
 * @property {string[]} moves
 * @property {string[]} maker
 * @property {string[]} breaker
 * @property {Side | null} to_move
 * @property {number} marks_left
 * @property {Side | null} winner
 */

/**
 * @typedef {object} Marks
 * @property {string[]} maker
 * @property {string[]} breaker
 * @property {string[]} moves
 * @property {string[]} [completed] Maker's copy.
 * @property {string[]} [given] Those that bear no number.
 */

/**
 * @typedef {object} Verdict
 * @property {"winner" | "loser" | "open"} verdict
 * @property {string} reason
 * @property {number} [turns]
 * @property {Paving} [paving]
 */

/**
 * The first mark of the proof's side that the proof would not have made.
 * @typedef {object} Departure
 * @property {number} move From 1.
 * @property {string[]} wanted What the proof marks in that turn. Nothing if the proof is a search.
 * @property {Verdict["verdict"]} verdict Of the position as it now is.
 */

/** @typedef {{solution: Verdict, reply: string[], completed: string[], left_proof: Departure | null}} DuelAnswer */

/**
 * @typedef {object} Explanation
 * @property {{kind: string, lead: string, text: string}[]} account
 * @property {{marks: string[], threats: string[][], reply: string[]}[] | null} attack Maker's turns in one game.
 * @property {string} [picture] Of Breaker's rule, as SVG.
 */

/** @typedef {Verdict & {animal: string, cells: number}} Entry */
/** @typedef {{cells: number, animals: number, winners: number, losers: number, open: number}} Tally */

/**
 * @typedef {object} Classification
 * @property {Tally[]} sizes
 * @property {Entry[]} animals
 * @property {boolean} complete
 */

export {};
