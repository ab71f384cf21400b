import { h } from "../shared/dom.js";
import { button } from "../shared/widgets.js";
import { LatticeCanvas } from "./canvas.js";
import { boardCells, cellOf, lattices } from "./lattice.js";
import { departureMarks, pairMarks, partnersBy, playerMarks } from "./marks.js";

/** @import { Cell } from "./lattice.js" */

/** The board on which a duel is played. */
export class AnimalBoard {
  /** @type {Cell[] | undefined} Nothing if the board is endless. */
  #cells;
  #size = "";

  /**
   * @param {import("./duel.js").Duel} duel
   * @param {() => void} redraw
   */
  constructor(duel, redraw) {
    this.duel = duel;
    this.canvas = new LatticeCanvas("The board. The arrow keys move, and Enter marks a cell.", redraw, {
      pick: (cell) => duel.mark(String(cell)),
      resized: () => this.centre(),
    });
  }

  /** @param {import("./rules_form.js").Rules} rules */
  setRules({ lattice, board }) {
    if (board === this.#size && this.canvas.lattice === lattices[lattice]) return;
    this.#size = board;
    this.#cells = board === "infinite" ? undefined : boardCells(board.split("x").map(Number));
    this.canvas.lattice = lattices[lattice];
    this.centre();
  }

  centre() {
    const { canvas } = this;
    if (this.#cells) canvas.frame(this.#cells, 0.5, 96);
    else canvas.frame(this.duel.moves.map(cellOf), 1, canvas.paper.width < 480 ? 42 : 52);
    canvas.redraw();
  }

  /** @param {boolean} showPairs */
  draw(showPairs) {
    const { canvas } = this;
    const { solution, position, reply, departure } = this.duel;
    const inPlay = this.#cells && new Set(this.#cells.map(String));
    const allowed = (/** @type {Cell} */ cell) => !inPlay || inPlay.has(String(cell));
    const cells = canvas.cellsInView().filter(allowed);
    const focused = document.activeElement === canvas.paper.svg;
    if (canvas.cursor && !allowed(canvas.cursor) && !focused) canvas.cursor = undefined;
    const partners = solution?.paving && showPairs ? partnersBy(solution.paving) : () => [];
    const partnersOf = (/** @type {Cell} */ cell) => (allowed(cell) ? partners(cell).filter(allowed) : []);
    const lastMark = position?.maker.at(-1);
    canvas.draw(cells, [
      pairMarks(canvas, cells, partnersOf, canvas.cursor ?? (lastMark ? cellOf(lastMark) : undefined)),
      position && playerMarks(canvas, { ...position, completed: reply.answer?.completed }),
      departure && departureMarks(canvas, departure.cell, departure.wanted),
    ]);
  }

  zoomButtons() {
    return h(
      "div",
      { class: "joined" },
      button("Zoom out", () => this.canvas.zoom(1 / 1.25), { icon: "minus", look: "bare" }),
      button("Centre the board", () => this.centre(), { icon: "centre", look: "bare" }),
      button("Zoom in", () => this.canvas.zoom(1.25), { icon: "plus", look: "bare" }),
    );
  }
}
