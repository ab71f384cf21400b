import { classes, h, patch } from "./dom.js";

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

  /** @param {{top: Child, message: string, problem: string, toolbar: Child}} parts A problem hides the message. */
  draw({ top, message, problem, toolbar }) {
    patch(this.#top, top);
    patch(this.#message, problem || message);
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
