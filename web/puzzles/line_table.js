import { s } from "../shared/dom.js";
import { pathThrough } from "../shared/plane.js";
import { drawing, strokes, thumbnail } from "../triangles/board/marks.js";
import { PlainBoard } from "../triangles/board/plain_board.js";
import { goalScores, playerScores } from "../triangles/scores.js";

/** @import { Puzzle, Table } from "./types.js" */

/** @param {Puzzle} puzzle */
const isSolitaire = ({ position }) => position.k !== undefined;

/**
 * The moves before the puzzle starts. Solitaire's lines count as such, so that the engine names their triangles.
 * @param {Puzzle} puzzle
 * @returns {string[]}
 */
const givenMoves = (puzzle) => (isSolitaire(puzzle) ? puzzle.position.lines : puzzle.position.moves);

/**
 * @param {Puzzle} puzzle
 * @param {string[]} moves
 */
function bodyOf(puzzle, moves) {
  const { points, lines, rules } = puzzle.position;
  return { game: { points, rules, lines: isSolitaire(puzzle) ? [] : lines, moves: [...givenMoves(puzzle), ...moves] } };
}

/**
 * The board of a triangle puzzle. What was there at the start is grey, as on the sheet.
 * @implements {Table}
 */
export class LineTable {
  /** @type {Puzzle | undefined} */
  #puzzle;

  /**
   * @param {import("../shared/view.js").View} view
   * @param {import("./types.js").Solver} solver
   */
  constructor(view, solver) {
    const position = () => {
      const { puzzle, moves } = solver.before();
      return bodyOf(puzzle, moves);
    };
    /** @type {PlainBoard} */
    this.plain = new PlainBoard(view, (drawn) =>
      this.plain.judge(drawn, position, (line, legal) => void (legal && solver.add(line))),
    );
    this.paper = this.plain.canvas.paper;
    this.query = this.plain.query;
  }

  get complaint() {
    return this.plain.complaint;
  }

  forgive() {
    this.plain.forgive();
  }

  /** @type {Table["draw"]} */
  draw(puzzle, moves, mistake) {
    // The last puzzle's board must not stand in for this one's.
    if (puzzle !== this.#puzzle) [this.#puzzle, this.plain.board] = [puzzle, undefined];
    this.plain.show(puzzle && bodyOf(puzzle, moves));
    if (!puzzle) return this.plain.draw(() => []);
    this.plain.draw((spots, { lines, turns }) => {
      const given = turns.slice(0, givenMoves(puzzle).length);
      const finished = given.flatMap((turn) => turn.triangles).map((corners) => corners.map((at) => spots[at - 1]));
      const own = turns.slice(given.length);
      const alone = own.map((turn) => ({ ...turn, player: /** @type {const} */ ("first") }));
      return [
        s("path", { class: "finished", d: finished.map((corners) => pathThrough(corners, true)).join("") }),
        ...drawing(spots, [...lines, ...given.map((turn) => turn.line)], isSolitaire(puzzle) ? alone : own),
        strokes(spots, mistake ? [mistake] : [], "blocker"),
      ];
    });
  }

  /** @param {Puzzle} puzzle */
  top(puzzle) {
    const { board } = this.plain;
    if (!board || !isSolitaire(puzzle)) return board && playerScores(board);
    const own = board.turns.slice(givenMoves(puzzle).length);
    const { k, t } = puzzle.position;
    return goalScores([own.length, k], [own.flatMap((turn) => turn.triangles).length, t]);
  }

  /** @param {Puzzle} puzzle */
  thumbnail({ position }) {
    return s(
      "svg",
      { viewBox: "0 0 48 48", "aria-hidden": "true" },
      thumbnail({ ...position, spots: position.points }, 48),
    );
  }
}
