import { h, patch, s } from "../shared/dom.js";
import { button, segments } from "../shared/widgets.js";
import { LatticeCanvas } from "./canvas.js";

/** @import { Cell, Lattice } from "./lattice.js" */

/** Paints an animal, or one member of a team. A stroke that starts on a painted cell rubs out. */
export class Painter {
  /** @type {Cell[][]} */
  team = [[]];
  #member = 0;
  #adding = true;
  #framed = false;
  #top = h("div", { class: "row spread" });
  #bottom = h("div", { class: "stack" });

  /**
   * @param {() => void} redraw
   * @param {(newStroke: boolean) => void} onChange
   */
  constructor(redraw, onChange) {
    this.onChange = onChange;
    this.canvas = new LatticeCanvas("The shape. The arrow keys move, and Enter paints a cell or clears it.", redraw, {
      pick: (cell) => {
        this.#adding = !this.#holds(cell);
        this.#paint(cell, true);
      },
      paint: (cell) => this.#paint(cell, false),
      resized: () => this.#frame(),
    });
    const parts = [this.#top, this.canvas.paper.element, this.#bottom];
    this.element = h("section", { class: "card easel", "aria-label": "Shape" }, parts);
  }

  /** The members that have a cell. */
  get animals() {
    return this.team.filter((cells) => cells.length > 0);
  }

  /** @param {Cell} cell */
  #holds(cell) {
    return this.team[this.#member].some((own) => String(own) === String(cell));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} newStroke
   */
  #paint(cell, newStroke) {
    if (this.#holds(cell) === this.#adding) return;
    const others = this.team[this.#member].filter((own) => String(own) !== String(cell));
    this.team[this.#member] = this.#adding ? [...others, cell] : others;
    this.onChange(newStroke);
  }

  #clear() {
    [this.team, this.#member] = [[[]], 0];
    this.onChange(true);
  }

  /**
   * The easel stays where it is if the shape is in view.
   * @param {Cell[][]} team
   * @param {Lattice} lattice
   */
  show(team, lattice) {
    const { canvas } = this;
    const moved = canvas.lattice !== lattice || !this.#framed;
    [this.team, this.#member, canvas.lattice] = [team, Math.min(this.#member, team.length - 1), lattice];
    if (moved || !team[this.#member].every((cell) => canvas.shows(cell))) this.#frame();
    this.#framed = true;
  }

  #frame() {
    this.canvas.frame(this.team[this.#member], 0.6, 34);
  }

  /** For a team, which member is on the easel. */
  #chooser() {
    if (this.team.length < 2) return undefined;
    const choices = this.team.map((_, index) => /** @type {[string, string]} */ ([`${index}`, `Member ${index + 1}`]));
    return segments("Member of the team", choices, String(this.#member), (member) => {
      this.#member = Number(member);
      this.#frame();
      this.canvas.redraw();
    });
  }

  /**
   * Both go under the easel.
   * @param {Element} entry
   * @param {Element[]} menus
   */
  draw(entry, menus) {
    const { canvas } = this;
    const clear = button("Clear", () => this.#clear(), { look: "small", disabled: this.animals.length === 0 });
    patch(this.#top, h("h2", {}, "Paint the animal"), clear);
    patch(this.#bottom, this.#chooser(), h("div", {}, entry), h("div", { class: "fields two" }, menus));
    canvas.draw(canvas.cellsInView(), s("path", { class: "painted", d: canvas.outlines(this.team[this.#member]) }));
  }
}
