import { h, s } from "./dom.js";

/** @import { Spot } from "./plane.js" */

/** An SVG that fills its place, and is drawn in the screen's own pixels so that pens and text keep their size. */
export class Paper {
  width = 0;
  height = 0;

  /**
   * @param {import("./dom.js").Attributes} attributes
   * @param {() => void} onResize
   */
  constructor(attributes, onResize) {
    this.svg = s("svg", { tabindex: -1, ...attributes });
    // A click gives the keys to the board as a whole, and not to the mark that it lands on.
    this.svg.addEventListener("pointerdown", () => this.svg.focus({ preventScroll: true }));
    this.svg.addEventListener("mousedown", (event) => event.preventDefault());
    this.element = h("div", { class: "paper" }, this.svg);
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      onResize();
    }).observe(this.element);
  }

  /**
   * @param {{clientX: number, clientY: number}} event
   * @returns {Spot}
   */
  spotOf({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
