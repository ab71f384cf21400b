import { boxAround, clamp } from "../../shared/plane.js";

/** @import { Spot } from "../../shared/plane.js" */
/** @import { Point } from "../types.js" */

/** @type {(point: Point) => Spot} */
const approximate = ([x, y]) => [Number(x) || 0, Number(y) || 0];

/** Where the editor's coordinates lie on the screen, and the round step at which they are ruled. */
export class SquaredPaper {
  /** @type {Spot} */
  #centre = [6, 6];
  #step = 1;
  /** Across the shorter side. */
  #squares = 13;

  /**
   * Holds the points with room to spare.
   * @param {import("./zoom.js").Zoom} zoom
   * @param {Point[]} points
   */
  constructor(zoom, points) {
    this.zoom = zoom;
    this.paper = zoom.paper;
    const spots = points.map(approximate);
    const box = boxAround(spots);
    const span = Math.max(box.width, box.height);
    if (spots.length === 0 || !Number.isFinite(span)) return;
    const power = 10 ** Math.floor(Math.log10(span / 14 || 1));
    const whole = span <= 14 && spots.flat().every(Number.isInteger);
    this.#centre = box.centre;
    this.#step = whole ? 1 : power * ([1, 2, 5].find((factor) => factor * power * 14 >= span) ?? 10);
    this.#squares = Math.max(span / this.#step + 2.5, 11);
  }

  /** Pixels for each unit, before any zoom. */
  get #scale() {
    return Math.min(this.paper.width, this.paper.height) / this.#squares / this.#step;
  }

  /** The side of a square, in pixels. */
  get gap() {
    return this.#scale * this.#step * this.zoom.scale;
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  #toWhole(point) {
    const [[x, y], [cx, cy]] = [approximate(point), this.#centre];
    return [this.paper.width / 2 + (x - cx) * this.#scale, this.paper.height / 2 - (y - cy) * this.#scale];
  }

  /** @param {Point} point */
  toScreen(point) {
    return this.zoom.apply(this.#toWhole(point));
  }

  /** @param {Point} point */
  holds(point) {
    const [x, y] = this.#toWhole(point);
    return x > 0 && y > 0 && x < this.paper.width && y < this.paper.height;
  }

  /**
   * The nearest point on the paper: a corner of a square if it is to snap, else to a hundredth of one.
   * @param {Spot} spot
   * @param {boolean} snap
   * @returns {Spot}
   */
  fromScreen(spot, snap) {
    const { width, height } = this.paper;
    const [x, y] = this.zoom.invert(spot);
    const [scale, step] = [this.#scale, this.#step / (snap ? 1 : 100)];
    /** @type {(centre: number, offset: number, extent: number) => number} */
    const along = (centre, offset, extent) => {
      const reach = (extent / 2 - 8) / scale;
      const steps = Math.round((centre + offset / scale) / step);
      const kept = clamp(steps, Math.ceil((centre - reach) / step), Math.floor((centre + reach) / step));
      return Number((kept * step).toPrecision(13));
    };
    return [along(this.#centre[0], x - width / 2, width), along(this.#centre[1], height / 2 - y, height)];
  }

  /** SVG path data. */
  ruling() {
    const { gap } = this;
    const { width, height } = this.paper;
    const [left, top] = this.toScreen(this.fromScreen([0, 0], true));
    /** @type {(from: number, extent: number) => string[]} */
    const every = (from, extent) =>
      Array.from({ length: extent / gap + 2 }, (_, index) => (from + (index - 1) * gap).toFixed(2));
    const upright = every(left, width).map((x) => `M${x},0V${height}`);
    return [...upright, ...every(top, height).map((y) => `M0,${y}H${width}`)].join("");
  }
}
