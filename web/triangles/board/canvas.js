import { patch, s } from "../../shared/dom.js";
import { Paper } from "../../shared/paper.js";
import { arrows, cheapest, clamp, distance, pathThrough } from "../../shared/plane.js";
import { lineOf } from "../lines.js";
import { pointMarks } from "./marks.js";
import { Zoom } from "./zoom.js";

/** @import { Spot } from "../../shared/plane.js" */

/**
 * What the user's hand does. Points count from 0.
 * @typedef {object} Tool
 * @property {(line: string) => void} [line] A drag from point to point, or a tap on each.
 * @property {(point: number, to: Spot, dropped: boolean) => void} [drag] In place of drawing lines.
 * @property {(at: Spot, point: number | undefined) => void} [tap]
 * @property {(point: number, event: KeyboardEvent) => boolean} [key] Whether the key meant something.
 * @property {(line: string) => void} [tag] A tap on a move's value.
 */

/** The triangle board's points, and the mouse, finger or keys that pick them. */
export class Canvas {
  /** @type {Spot[]} */
  spots = [];
  /** @type {Tool} */
  tool = {};
  /** Whether whoever draws on it applies its zoom. */
  zoomable = false;
  /** @type {number | undefined} Where the line under way starts. */
  selected;
  /** @type {number | undefined} */
  #hovered;
  #focused = 0;
  /** @type {{at: Spot, held: Spot, point?: number, tag?: string, wasSelected: boolean, moved: boolean} | undefined} */
  #press;
  /** @type {Spot | undefined} */
  #pointer;
  /** @type {string[] | undefined} */
  #labels;
  #marks = s("g", { "aria-hidden": "true" });
  #hand = s("g");

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    const label = "Points. The arrow keys move among them, and Enter picks each end of a line.";
    this.paper = new Paper({ class: "board", role: "group", "aria-label": label }, redraw);
    this.zoom = new Zoom(this.paper, redraw);
    const { svg } = this.paper;
    svg.append(this.#marks, this.#hand);
    svg.onpointerdown = (event) => this.#down(event);
    svg.onpointermove = (event) => this.#move(event);
    svg.onpointerup = (event) => this.#up(event);
    svg.onpointercancel = svg.onpointerleave = () => this.#leave();
    svg.onkeydown = (event) => this.#key(event);
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // A finger on a point draws. Anywhere else it pans a zoomed board, or scrolls the page.
    const claim = (/** @type {TouchEvent} */ event) => {
      if (this.#press?.point !== undefined || this.zoom.scale > 1) event.preventDefault();
    };
    svg.addEventListener("touchstart", claim, { passive: false });
  }

  /** They zoom about the point that is picked, if there is one. */
  zoomButtons() {
    return this.zoom.buttons(this.spots[this.selected ?? -1]);
  }

  /** @param {string} key */
  zoomKey(key) {
    const steps = { "+": 1, "=": 1, "-": -1, 0: -Infinity }[key];
    if (steps) this.zoom.step(steps, this.spots[this.selected ?? -1]);
    return Boolean(steps);
  }

  /** @param {WheelEvent} event A pinch on a touchpad comes as the wheel with Ctrl. */
  #wheel(event) {
    if (!this.zoomable || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    this.zoom.step(clamp(-event.deltaY / 40, -1, 1), this.paper.spotOf(event));
  }

  /**
   * @param {Spot[]} spots
   * @param {string[] | undefined} labels
   * @param {import("../../shared/dom.js").Child} marks What lies under the points.
   */
  draw(spots, labels, marks) {
    if (spots.length !== this.spots.length) this.selected = this.#hovered = undefined;
    const hadFocus = this.#hand.contains(document.activeElement);
    this.spots = spots;
    this.#labels = labels;
    this.#focused = Math.max(0, Math.min(this.#focused, spots.length - 1));
    const { classList } = this.paper.svg;
    const room = (Math.min(this.paper.width, this.paper.height) * this.zoom.scale) / Math.sqrt(spots.length);
    classList.toggle("busy", room < 125);
    classList.toggle("dense", spots.length > 60 * this.zoom.scale ** 2);
    classList.toggle("zoomed", this.zoom.scale > 1);
    patch(this.#marks, marks);
    this.#drawHand();
    if (hadFocus && !this.#hand.contains(document.activeElement)) this.#focus(this.#focused);
  }

  #drawHand() {
    const { spots, selected } = this;
    const to = spots[this.#hovered ?? -1] ?? this.#pointer;
    const state = {
      labels: this.#labels,
      scale: this.zoom.scale,
      selected,
      hovered: this.#hovered,
      focused: this.#focused,
    };
    const band = selected !== undefined && to ? pathThrough([spots[selected], to]) : "";
    patch(this.#hand, s("path", { class: "band", d: band }), pointMarks(spots, state));
  }

  /** @param {PointerEvent} event */
  #aim(event) {
    const at = this.paper.spotOf(event);
    const reach = event.pointerType === "touch" ? 28 : 20;
    return { at, point: cheapest(this.spots, (spot) => distance(spot, at), this.tool.drag ? 0.7 * reach : reach) };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const { at, point } = this.#aim(event);
    const tag = /** @type {Element} */ (event.target).closest(".tag")?.getAttribute("data-line") ?? undefined;
    const [held, wasSelected] = [this.zoom.invert(at), this.selected !== undefined];
    this.#press = { at, held, point: tag ? undefined : point, tag, wasSelected, moved: false };
    this.paper.svg.setPointerCapture(event.pointerId);
    this.#hovered = point;
    if (this.tool.line && !tag) this.selected ??= point;
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { at, point } = this.#aim(event);
    const press = this.#press;
    if (press && distance(press.at, at) > 8) press.moved = true;
    if (press?.moved && press.point !== undefined) {
      this.tool.drag?.(press.point, at, false);
      // A drag starts its own line, whatever was tapped before.
      if (this.tool.line && point !== press.point && this.selected !== press.point) this.#select(press.point);
    } else if (press?.moved && this.zoom.scale > 1) {
      this.zoom.pin(press.held, at);
    }
    const still = point === this.#hovered && this.selected === undefined;
    this.#pointer = at;
    this.#hovered = point;
    if (!still) this.#drawHand();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const { at, point } = this.#aim(event);
    const press = this.#press;
    if (!press) return;
    this.#press = undefined;
    // A line that is under way outlasts a pan, so that its other end can be brought into view.
    if (press.moved && press.point === undefined) return;
    if (press.tag) {
      this.#select(undefined);
      this.tool.tag?.(press.tag);
    } else if (this.tool.line) {
      if (press.wasSelected || point !== this.selected) this.#pick(press.point === undefined ? undefined : point);
    } else if (!press.moved) {
      this.tool.tap?.(at, point);
    } else if (press.point !== undefined) {
      this.tool.drag?.(press.point, at, true);
    }
  }

  #leave() {
    this.#press = this.#pointer = this.#hovered = undefined;
    this.#drawHand();
  }

  /** @param {number | undefined} point */
  #select(point) {
    this.selected = point;
    this.redraw();
  }

  /**
   * Takes a point as the start of a line, or as its end. No point, or the same again, gives up the line.
   * @param {number | undefined} point
   */
  #pick(point) {
    const from = this.selected;
    this.#select(from === undefined ? point : undefined);
    if (from !== undefined && point !== undefined && point !== from) this.tool.line?.(lineOf(from, point));
  }

  /** @param {number} point */
  #focus(point) {
    this.#focused = point;
    if (this.spots[point]) this.zoom.reveal(this.spots[point]);
    if (this.selected !== undefined) this.#hovered = point;
    this.#drawHand();
    /** @type {SVGElement | null} */ (this.#hand.querySelector(`[data-point="${point}"]`))?.focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const point = Number(/** @type {SVGElement} */ (event.target).dataset.point);
    const way = arrows[event.key];
    if (event.key === "Escape") this.#select(undefined);
    if (Number.isNaN(point) || event.altKey || event.ctrlKey || event.metaKey) return;
    this.#focused = point;
    if (this.tool.key?.(point, event)) {
      event.preventDefault();
      return;
    }
    if (way) {
      const [x, y] = this.spots[point];
      const next = cheapest(this.spots, (spot) => {
        const ahead = (spot[0] - x) * way[0] + (spot[1] - y) * way[1];
        const aside = Math.abs((spot[0] - x) * way[1] - (spot[1] - y) * way[0]);
        return ahead > 0.5 ? ahead + 1.5 * aside : Infinity;
      });
      this.#focus(next ?? point);
    } else if (event.key === "PageDown" || event.key === "PageUp") {
      this.#focus((point + (event.key === "PageUp" ? this.spots.length - 1 : 1)) % this.spots.length);
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.tool.line) this.#pick(point);
      else this.tool.tap?.(this.spots[point], point);
    } else {
      return;
    }
    event.preventDefault();
  }
}
