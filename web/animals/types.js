// The server's answers about animal games. A cell reads "2,-1".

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
 * @typedef {object} Verdict
 * @property {"winner" | "loser" | "open"} verdict
 * @property {string} reason
 * @property {number} [turns]
 * @property {Paving} [paving]
 */

/** @typedef {{solution: Verdict, reply: string[], by_proof: boolean, completed: string[]}} DuelAnswer */

/**
 * @typedef {object} Classification
 * @property {{cells: number, animals: number, winners: number, losers: number, open: number}[]} sizes
 * @property {(Verdict & {animal: string, cells: number})[]} animals
 * @property {boolean} complete
 */

export {};
