// What is said above and below the board of a duel.
import { playerScore } from "../shared/board_frame.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { turnText } from "./words.js";

/** @import { Duel } from "./duel.js" */

/** @param {Duel} duel */
function rivalIn({ paved, user }) {
  return paved ? "the paving" : user === "breaker" ? "the strategy" : "the search";
}

/** @param {Duel} duel */
export function scoreboard(duel) {
  const { position, user, resigned } = duel;
  /** @type {(side: import("./types.js").Side, colour: string) => Element} */
  const score = (side, colour) =>
    playerScore({
      look: `${side} ${colour}`,
      moving: position?.to_move === side && !resigned,
      name: capital(side),
      role: !user || user === side ? "you" : rivalIn(duel),
      count: position?.[side].length ?? 0,
      countLabel: `${capital(side)}'s marks`,
    });
  return h("div", { class: "scores" }, score("maker", "first"), score("breaker", "second"));
}

/** @param {Duel} duel */
export function commentary(duel) {
  if (duel.resigned) return `You gave up: ${rivalIn(duel)} wins.`;
  if (duel.proof.running) return "Finding the verdict…";
  return duel.position ? turnText(duel.position, duel.user, duel.paved) : "Paint an animal first.";
}
