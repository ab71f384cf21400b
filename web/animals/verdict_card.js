import { h } from "../shared/dom.js";
import { progress } from "../shared/progress.js";
import { button, hint, verdictBox } from "../shared/widgets.js";
import { capital, sentence } from "../shared/words.js";
import { departureText, reasonText, verdictNames, verdictSigns } from "./words.js";

/**
 * An animal's verdict, or how its search stands.
 * @param {import("./duel.js").Duel} duel
 * @param {string} [remark] On a game that the search does not decide.
 */
export function verdictParts(duel, remark) {
  const { solution, proof, user, shown, departure } = duel;
  const notes = shown.job?.notes.map((note) => hint(sentence(note)));
  if (!solution) return [progress(proof) ?? hint("Paint a cell to get a verdict."), remark && hint(remark), notes];
  const { verdict } = solution;
  const badge = h("span", { class: "margin", "aria-hidden": "true" }, verdictSigns[verdict]);
  const title = verdictNames[verdict] + (departure ? ", from the empty board" : "");
  const box = verdictBox(badge, title, reasonText(solution), verdict);
  if (!user)
    return [
      box,
      progress(proof) ?? hint("Neither side’s search has anything left to try."),
      remark && hint(remark),
      notes,
    ];
  if (departure) {
    const back = button("Go back to the proof", () => duel.backTo(departure.move - 1), { look: "small" });
    return [box, h("div", { class: "departure" }, h("p", {}, departureText(solution, departure)), back), notes];
  }
  const over = duel.resigned || duel.lastOwn < 0 || Boolean(duel.position?.winner);
  const challenge = hint(`Not convinced? Play ${capital(user)} on the board, and try to refute it.`);
  const resign = button("Give up", () => duel.resign(), { icon: "flag", look: "small", disabled: over });
  return [box, h("div", { class: "row spread" }, challenge, resign), notes];
}
