import { classes, patch, s } from "../shared/dom.js";
import { Paper } from "../shared/paper.js";
import { arrows, boxAround, clamp, distance, pathThrough } from "../shared/plane.js";
import { cellAt, cellsIn, lattices } from "./lattice.js";

/** @import { Spot } from "../shared/plane.js" */
/** @import { Cell } from "./lattice.js" */

/** A window on a lattice. A tap or Enter picks a cell; a drag pans without end, paints, or does nothing. */
export class LatticeCanvas {
  lattice = lattices.square;
  /** @type {Spot} The middle of the window. */
  centre = [0, 0];
  /** Pixels for each unit. */
  scale = 46;
  /** @type {Cell | undefined} Under the mouse, or where the arrow keys have led. */
  cursor;
  /** @type {{at: Spot, centre: Spot, moved: boolean} | undefined} */
  #press;
  /** @type {Cell[]} */
  #ruled = [];

  /**
   * @param {string} label
   * @param {() => void} redraw
   * @param {{pick: (cell: Cell) => void, paint?: (cell: Cell) => void, resized?: () => void, fixed?: boolean}} hand
   */
  constructor(label, redraw, hand) {
    this.label = label;
    this.redraw = redraw;
    this.hand = hand;
    this.paper = new Paper(
      { class: classes("lattice", hand.fixed && "fixed"), role: "application", tabindex: 0, "aria-label": label },
      () => {
        hand.resized?.();
        redraw();
      },
    );
    const { svg } = this.paper;
    svg.onpointerdown = (event) => this.#down(event);
    svg.onpointermove = (event) => this.#move(event);
    svg.onpointerup = (event) => this.#up(event);
    svg.onpointercancel = svg.onpointerleave = svg.onblur = () => this.#leave();
    svg.onfocus = () => svg.matches(":focus-visible") && this.#point(this.cursor ?? cellAt(this.lattice, this.centre));
    svg.onkeydown = (event) => this.#key(event);
  }

  /** @type {(spot: Spot) => Spot} */
  toScreen = ([x, y]) => [
    this.paper.width / 2 + (x - this.centre[0]) * this.scale,
    this.paper.height / 2 + (y - this.centre[1]) * this.scale,
  ];

  /** @type {(spot: Spot) => Spot} */
  #fromScreen([x, y]) {
    const { width, height } = this.paper;
    return [this.centre[0] + (x - width / 2) / this.scale, this.centre[1] + (y - height / 2) / this.scale];
  }

  /** @param {Cell} cell */
  middleOf(cell) {
    return this.toScreen(this.lattice.centre(cell));
  }

  /**
   * Path data around each of the cells.
   * @param {Cell[]} cells
   */
  outlines(cells) {
    return cells.map((cell) => pathThrough(this.lattice.corners(cell).map(this.toScreen), true)).join("");
  }

  /** @param {Cell} cell Whether all of it is in view. */
  shows(cell) {
    const { width, height } = this.paper;
    return this.lattice
      .corners(cell)
      .map(this.toScreen)
      .every(([x, y]) => x >= 0 && y >= 0 && x <= width && y <= height);
  }

  cellsInView() {
    return cellsIn(this.lattice, this.#fromScreen([0, 0]), this.#fromScreen([this.paper.width, this.paper.height]));
  }

  /**
   * Centres the cells, with a margin of some cells, at no more than a scale.
   * @param {Cell[]} cells
   * @param {number} margin
   * @param {number} largest
   */
  frame(cells, margin, largest) {
    const { centre, width, height } = boxAround(cells.flatMap(this.lattice.corners));
    const fit = Math.min(this.paper.width / (width + 2 * margin), this.paper.height / (height + 2 * margin));
    this.centre = centre;
    this.scale = clamp(fit || largest, 14, largest);
  }

  /**
   * Pans as little as brings the cell into view.
   * @param {Cell} cell
   */
  reveal(cell) {
    const [x, y] = this.lattice.centre(cell);
    const [dx, dy] = [this.paper.width, this.paper.height].map((size) => Math.max(0, size / 2 / this.scale - 0.5));
    this.centre = [clamp(this.centre[0], x - dx, x + dx), clamp(this.centre[1], y - dy, y + dy)];
  }

  /** @param {number} factor */
  zoom(factor) {
    this.scale = clamp(this.scale * factor, 18, 96);
    this.redraw();
  }

  /**
   * @param {Cell[]} cells To be ruled.
   * @param {import("../shared/dom.js").Child} marks
   */
  draw(cells, marks) {
    this.#ruled = cells;
    const cursor = s("path", { class: "cursor", d: this.outlines(this.cursor ? [this.cursor] : []) });
    patch(this.paper.svg, s("path", { class: "cells", d: this.outlines(cells) }), s("g", {}, marks), cursor);
  }

  /** @param {PointerEvent} event */
  #cellUnder(event) {
    return cellAt(this.lattice, this.#fromScreen(this.paper.spotOf(event)));
  }

  /** @param {Cell} cell */
  #point(cell) {
    if (String(cell) === String(this.cursor)) return;
    this.cursor = cell;
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#press = { at: this.paper.spotOf(event), centre: this.centre, moved: false };
    this.paper.svg.setPointerCapture(event.pointerId);
    if (this.hand.paint) this.hand.pick(this.#cellUnder(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const [x, y] = this.paper.spotOf(event);
    const press = this.#press;
    if (press && distance(press.at, [x, y]) > 8) press.moved = true;
    if (press?.moved && !this.hand.paint && !this.hand.fixed) {
      const [cx, cy] = press.centre;
      this.centre = [cx - (x - press.at[0]) / this.scale, cy - (y - press.at[1]) / this.scale];
      this.redraw();
      return;
    }
    const inside = x > 0 && y > 0 && x < this.paper.width && y < this.paper.height;
    if (press?.moved && inside) this.hand.paint?.(this.#cellUnder(event));
    this.#point(this.#cellUnder(event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#press && !this.#press.moved && !this.hand.paint) this.hand.pick(this.#cellUnder(event));
    this.#press = undefined;
  }

  #leave() {
    this.#press = this.cursor = undefined;
    this.redraw();
  }

  /** @param {Cell} cell Where an arrow key leads. */
  #lead(cell) {
    this.reveal(cell);
    this.#point(cell);
    this.paper.svg.ariaLabel = `Cell ${cell}. ${this.label}`;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [x, y] = this.cursor ?? cellAt(this.lattice, this.centre);
    const way = arrows[event.key];
    if (way) {
      const cell = /** @type {Cell} */ ([x + way[0], y + way[1]]);
      if (!this.hand.fixed || this.#ruled.some((other) => String(other) === String(cell))) this.#lead(cell);
    } else if (event.key === "Enter" || event.key === " ") {
      this.hand.pick([x, y]);
    } else {
      return;
    }
    event.preventDefault();
  }
}
