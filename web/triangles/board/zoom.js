import { h } from "../../shared/dom.js";
import { clamp } from "../../shared/plane.js";
import { button } from "../../shared/widgets.js";

/** @import { Spot } from "../../shared/plane.js" */

const [stride, closest] = [1.5, 1.5 ** 8];

/** Which part of the whole picture fills the paper. */
export class Zoom {
  scale = 1;
  /** @type {Spot} The corner of that part, in shares of the whole, so that it outlasts a change of size. */
  #corner = [0, 0];

  /**
   * @param {import("../../shared/paper.js").Paper} paper
   * @param {() => void} redraw
   */
  constructor(paper, redraw) {
    this.paper = paper;
    this.redraw = redraw;
  }

  /** @type {(spot: Spot) => Spot} From the whole picture to the screen. */
  apply = ([x, y]) => [
    (x - this.#corner[0] * this.paper.width) * this.scale,
    (y - this.#corner[1] * this.paper.height) * this.scale,
  ];

  /** @type {(spot: Spot) => Spot} */
  invert = ([x, y]) => [
    x / this.scale + this.#corner[0] * this.paper.width,
    y / this.scale + this.#corner[1] * this.paper.height,
  ];

  /**
   * Brings a spot of the whole picture to a place on the screen, as nearly as keeps the paper covered.
   * @param {Spot} spot
   * @param {Spot} place
   */
  pin(spot, place) {
    const [left, top] = [this.paper.width, this.paper.height].map((size, axis) =>
      clamp((spot[axis] - place[axis] / this.scale) / size, 0, 1 - 1 / this.scale),
    );
    this.#corner = [left, top];
    this.redraw();
  }

  /**
   * @param {number} steps Negative to zoom out.
   * @param {Spot} about The place on the screen that stays still.
   */
  step(steps, about = [this.paper.width / 2, this.paper.height / 2]) {
    const spot = this.invert(about);
    this.scale = clamp(this.scale * stride ** steps, 1, closest);
    if (this.scale < 1.01) this.scale = 1;
    this.pin(spot, about);
  }

  reset() {
    this.step(-Infinity);
  }

  /**
   * Pans as little as brings a place on the screen well into view.
   * @param {Spot} place
   */
  reveal(place) {
    const [x, y] = [this.paper.width, this.paper.height].map((size, axis) => clamp(place[axis], 32, size - 32));
    if (this.scale > 1) this.pin(this.invert(place), [x, y]);
  }

  /** @param {Spot | undefined} about */
  buttons(about) {
    return h(
      "div",
      { class: "joined" },
      button("Zoom out", () => this.step(-1, about), { icon: "zoomOut", look: "bare", disabled: this.scale === 1 }),
      button("Zoom in", () => this.step(1, about), { icon: "zoomIn", look: "bare", disabled: this.scale >= closest }),
    );
  }
}
