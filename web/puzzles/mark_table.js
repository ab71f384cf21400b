import { LatticeCanvas } from "../animals/canvas.js";
import { animalPicture, boardCells, cellOf, lattices } from "../animals/lattice.js";
import { playerMarks, rulers } from "../animals/marks.js";
import { markRefusal } from "../animals/words.js";
import { run } from "../shared/api.js";
import { h, s } from "../shared/dom.js";
import { countOf } from "../shared/words.js";

/** @import { Position } from "../animals/types.js" */
/** @import { Puzzle, Table } from "./types.js" */

/** @type {(puzzle: Puzzle, moves: string[]) => import("../shared/api.js").Body} */
const bodyOf = ({ position }, moves) => ({ game: position, options: { moves } });

/**
 * The board of an animal puzzle.
 * @implements {Table}
 */
export class MarkTable {
  complaint = "";
  /** @type {Puzzle | undefined} */
  #puzzle;
  /** @type {Position | undefined} The latest that the engine has described. */
  #position;

  /**
   * @param {import("../shared/view.js").View} view
   * @param {import("./types.js").Solver} solver
   */
  constructor(view, solver) {
    /** @param {string} cell */
    const mark = async (cell) => {
      try {
        const { puzzle, moves } = solver.before();
        await run("show", bodyOf(puzzle, [...moves, cell]));
        solver.add(cell);
      } catch (error) {
        this.complaint = markRefusal(error);
        view.redraw();
      }
    };
    this.canvas = new LatticeCanvas("The board. The arrow keys move, and Enter marks a cell.", view.redraw, {
      pick: (cell) => view.inTurn(() => mark(String(cell))),
      fixed: true,
    });
    this.paper = this.canvas.paper;
    /** @type {import("../shared/api.js").Query<Position>} */
    this.query = view.query("show");
  }

  forgive() {
    this.complaint = "";
  }

  /** @type {Table["draw"]} */
  draw(puzzle, moves, mistake) {
    const { canvas, query } = this;
    query.ask(puzzle && bodyOf(puzzle, moves));
    if (!query.running || puzzle !== this.#puzzle) [this.#puzzle, this.#position] = [puzzle, query.answer];
    const position = this.#position;
    if (!puzzle || !position?.board) return canvas.draw([], []);
    const cells = boardCells(position.board);
    const completed = puzzle.completed?.every((cell) => position.maker.includes(cell)) ? puzzle.completed : [];
    canvas.lattice = lattices[position.lattice];
    canvas.frame(cells, 0.8, 96);
    canvas.draw(cells, [
      rulers(canvas, cells),
      playerMarks(canvas, { ...position, given: puzzle.position.moves, completed }),
      s("path", { class: "stray", d: canvas.outlines(mistake ? [cellOf(mistake)] : []) }),
    ]);
  }

  /** @param {Puzzle} puzzle */
  top(puzzle) {
    const goal = h("b", {}, `Build this shape within ${countOf(puzzle.turns ?? 0, "turn")}`);
    const key = h("small", {}, "Maker’s cells are solid, and Breaker’s are rings.");
    return h("div", { class: "goal" }, this.thumbnail(puzzle), h("p", {}, goal, key));
  }

  /** @param {Puzzle} puzzle */
  thumbnail({ position }) {
    return animalPicture(lattices[position.lattice], position.animals);
  }
}
