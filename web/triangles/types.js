// The engine's answers about triangle games. Points count from 1, and a line reads "1-3".

/** @typedef {"first" | "second"} Player */
/** @typedef {[low: number, high: number]} Bounds Of a final margin: the first player's score minus the second's. */
/** @typedef {[x: string | number, y: string | number]} Point Exact. */
/** @typedef {{line: string, player: Player, triangles: number[][]}} Turn */
/** @typedef {{line: string, reason: string, lines: string[], points: number[]}} Blocked */

/**
 * @typedef {object} Board
 * @property {Point[]} points
 * @property {import("../shared/plane.js").Spot[]} spots The points, scaled to fit 0 to 1.
 * @property {string[]} lines
 * @property {string[]} moves
 * @property {string[]} [labels]
 * @property {string[]} names What text calls each point: its label, or its number.
 * @property {Turn[]} turns
 * @property {Player} to_move
 * @property {[number, number]} score
 * @property {number} lines_left
 * @property {number} triangles_left
 * @property {string[]} [legal_moves] Unless the game is very large.
 */

/**
 * @typedef {object} Analysis
 * @property {Bounds} bounds
 * @property {string | null} winner
 * @property {[number, number] | null} score
 * @property {string | null} best_move It makes sure of the mover's own end of the bounds.
 * @property {string[]} best_play
 * @property {Record<string, number | null>} moves
 * @property {Record<string, Bounds>} [move_bounds]
 * @property {boolean} exact
 * @property {number} nodes
 * @property {number} seconds
 */

/** @typedef {{move: string, winner: string | null}} Reply */

/**
 * @typedef {object} ReviewedMove Each is null until it is known.
 * @property {number | null} lost
 * @property {boolean | null} turning Whether it changed who wins.
 * @property {string | null} better
 * @property {string | null} saving A line that would have kept the result.
 * @property {string | null} why
 */
/** @typedef {{bounds: Bounds[], review: ReviewedMove[], turning_point: number | null}} GameReview */

/** @typedef {{name: string | null, outlines: number[][], kind: string, free: boolean}} Region */
/** @typedef {{kind: "heading" | "paragraph" | "item", lead: string, text: string}} Block */
/**
 * @typedef {object} Explanation
 * @property {Bounds} bounds
 * @property {string | null} best_move
 * @property {Region[]} [regions]
 * @property {{moves: string[], text: string}[]} [reasons]
 * @property {Block[]} [account]
 */

/** @typedef {{share: number, low: number, high: number}} Estimate */
/**
 * @template Chance
 * @typedef {{first: Chance, tie: Chance, second: Chance, margins: Record<string, Chance>}} Chances
 */
/** @typedef {Chances<string> & {exact: boolean, simulation?: Chances<Estimate> & {games: number}}} Odds */

/**
 * @typedef {object} TreeNode
 * @property {number} depth
 * @property {string[]} moves
 * @property {[number, number]} score
 * @property {number | null} margin
 * @property {boolean} best_play
 */
/** @typedef {{from: number, to: number, ways: number, best: boolean, best_play: boolean}} TreeEdge */
/** @typedef {{nodes: TreeNode[], edges: TreeEdge[], depth: number, complete: boolean}} Tree */

export {};
