// What is said above and below the board of a duel.
import { playerScore } from "../shared/board_frame.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/words.js";
import { proofName, turnText } from "./words.js";

/** @import { Duel } from "./duel.js" */

/** @param {Duel} duel */
export function scoreboard({ position, user, resigned, solution, departure }) {
  const rival = departure ? "off the proof" : solution ? proofName(solution) : "";
  /** @type {(side: import("./types.js").Side, colour: string) => Element} */
  const score = (side, colour) =>
    playerScore({
      look: `${side} ${colour}`,
      moving: position?.to_move === side && !resigned,
      name: capital(side),
      role: !user || user === side ? "you" : rival,
      count: position?.[side].length ?? 0,
      countLabel: `${capital(side)}'s marks`,
    });
  return h("div", { class: "scores" }, score("maker", "first"), score("breaker", "second"));
}

/** @param {Duel} duel */
export function commentary({ position, user, resigned, solution, departure, paved, proof }) {
  if (resigned) return solution && user && !departure ? `You gave up: ${proofName(solution)} wins.` : "You gave up.";
  if (proof.running) return "Finding the verdict…";
  if (!position) return "Paint an animal first.";
  if (!departure) return turnText(position, user, paved);
  return `${turnText(position, user, false)} Play left the proof at move ${departure.move}.`;
}
