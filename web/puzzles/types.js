// The engine's answers about puzzles.

/**
 * @typedef {object} Puzzle
 * @property {any} position As a position file has it.
 * @property {string[]} answer
 * @property {string[]} [best_play] From the answer to the end of the game.
 * @property {number} difficulty
 * @property {number} [turns]
 * @property {string[]} [completed] Maker's copy after best play.
 * @property {string} task
 * @property {string} explanation
 */

/**
 * @typedef {object} Judgement
 * @property {boolean | null} right Null if a limit came first.
 * @property {string} [reason] Why it is wrong.
 * @property {string[]} [reply] The opponent's, which shows that.
 * @property {number} [mistake] From 1: the first move after which the goal is out of reach.
 */

/**
 * The board of a kind of puzzle.
 * @typedef {object} Table
 * @property {import("../shared/paper.js").Paper} paper
 * @property {import("../shared/api.js").Query<unknown>} query Describes the position.
 * @property {string} complaint Why the last move was refused.
 * @property {() => void} forgive
 * @property {(puzzle: Puzzle | undefined, moves: string[], mistake?: string) => void} draw
 * @property {(puzzle: Puzzle) => import("../shared/dom.js").Child} top
 * @property {(puzzle: Puzzle) => Element} thumbnail
 */

/**
 * What a table asks of the puzzle that is on it.
 * @typedef {object} Solver
 * @property {() => {puzzle: Puzzle, moves: string[]}} before What the next move follows. Throws if none may.
 * @property {(move: string) => void} add
 */

export {};
