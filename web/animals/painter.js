import { s } from "../shared/dom.js";
import { segments } from "../shared/widgets.js";
import { Field } from "./field.js";

/** @import { Cell, Lattice } from "./lattice.js" */

/** Paints an animal, or one member of a team. A stroke that starts on a painted cell rubs out. */
export class Painter {
  /** @type {Cell[][]} */
  team = [[]];
  #member = 0;
  #adding = true;

  /**
   * @param {() => void} redraw
   * @param {() => void} onChange
   */
  constructor(redraw, onChange) {
    this.onChange = onChange;
    this.field = new Field("The shape. The arrow keys move, and Enter paints a cell or clears it.", redraw, {
      pick: (cell) => {
        this.#adding = !this.#holds(cell);
        this.#paint(cell);
      },
      paint: (cell) => this.#paint(cell),
      resized: () => this.frame(this.field.lattice),
    });
  }

  /** @param {Cell} cell */
  #holds(cell) {
    return this.team[this.#member].some((own) => String(own) === String(cell));
  }

  /** @param {Cell} cell */
  #paint(cell) {
    if (this.#holds(cell) === this.#adding) return;
    const others = this.team[this.#member].filter((own) => String(own) !== String(cell));
    this.team[this.#member] = this.#adding ? [...others, cell] : others;
    this.onChange();
  }

  clear() {
    [this.team, this.#member] = [[[]], 0];
    this.onChange();
  }

  /** @param {Lattice} lattice */
  frame(lattice) {
    this.field.lattice = lattice;
    this.field.frame(this.team[this.#member], 0.6, 34);
  }

  /** For a team, which member is on the easel. */
  chooser() {
    if (this.team.length < 2) return undefined;
    const choices = this.team.map((_, index) => /** @type {[string, string]} */ ([`${index}`, `Member ${index + 1}`]));
    return segments("Member of the team", choices, String(this.#member), (member) => {
      this.#member = Number(member);
      this.frame(this.field.lattice);
      this.field.redraw();
    });
  }

  draw() {
    const { field } = this;
    field.draw(field.cellsInView(), s("path", { class: "painted", d: field.outlines(this.team[this.#member]) }));
  }
}
