import { classes, h, patch } from "./dom.js";
import { button } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/** What surrounds the board of any game: a bar above it, and a message and a toolbar below. */
export class BoardFrame {
  #top = h("div", { class: "stage-top" });
  #message = h("p", { role: "status" });
  #toolbar = h("div", { class: "toolbar" });

  /**
   * @param {Element} stage
   * @param {import("./paper.js").Paper} paper
   */
  constructor(stage, paper) {
    stage.append(this.#top, paper.element, this.#message, this.#toolbar);
  }

  /**
   * A problem hides the message. The action is a button beside them, in whose place `retry` puts one that tries again.
   * @param {{top: Child, message: Child, action?: Child, problem?: string, retry?: () => void, toolbar: Child}} parts
   */
  draw({ top, message, action, problem, retry, toolbar }) {
    patch(this.#top, top);
    const way = problem && retry ? button("Try again", retry, { look: "small" }) : action;
    patch(this.#message, h("span", {}, problem || message), way);
    this.#message.className = classes("message", problem && "problem");
    patch(this.#toolbar, toolbar);
  }
}

/**
 * One player's half of the bar above the board.
 * @param {{look: string, moving: boolean, name: string, role: string, count: number, countLabel: string}} player
 */
export function playerScore({ look, moving, name, role, count, countLabel }) {
  return h(
    "div",
    { class: classes("score", look, moving && "moving") },
    h("i", { class: "token" }),
    h("span", {}, h("b", {}, name), h("small", {}, role)),
    h("output", { "aria-label": countLabel }, count),
  );
}
