import { playerScore } from "../shared/board_frame.js";
import { h, s } from "../shared/dom.js";
import { pathThrough } from "../shared/plane.js";
import { capital } from "../shared/words.js";
import { drawing, strokes, thumbnail } from "../triangles/board/marks.js";
import { PlainBoard } from "../triangles/board/plain_board.js";

/** @import { Board, Player } from "../triangles/types.js" */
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

  /** @type {Puzzle | undefined} */
  #puzzle;

  /** @param {Puzzle} puzzle */
  top(puzzle) {
    const { board } = this.plain;
    return board && h("div", { class: "scores" }, isSolitaire(puzzle) ? tallies(puzzle, board) : scores(board));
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

/** @param {Board} board */
function scores(board) {
  return /** @type {Player[]} */ (["first", "second"]).map((player, index) => {
    const moving = board.lines_left > 0 && board.to_move === player;
    const [name, role] = [capital(player), moving ? "to move" : "player"];
    return playerScore({
      look: player,
      moving,
      name,
      role,
      count: board.score[index],
      countLabel: `${name} player's score`,
    });
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Board} board
 */
function tallies(puzzle, board) {
  const own = board.turns.slice(givenMoves(puzzle).length);
  /** @type {(label: string, count: number, of: number) => Element} */
  const tally = (label, count, of) =>
    h(
      "div",
      { class: "score goal-count" },
      h("b", {}, label),
      h("output", { "aria-label": label }, `${count} / ${of}`),
    );
  return [
    tally("Lines", own.length, puzzle.position.k),
    tally("Triangles", own.flatMap((turn) => turn.triangles).length, puzzle.position.t),
  ];
}
