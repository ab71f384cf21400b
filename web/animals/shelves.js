// The animals of a classification, size by size.
import { addressOf } from "../shared/address.js";
import { classes, h } from "../shared/dom.js";
import { button, hint } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { isWaiting } from "./findings.js";
import { animalPicture, cellsOfRows, lattices } from "./lattice.js";
import { rulesFields } from "./rules_form.js";
import { verdictNames, verdictSigns } from "./words.js";

/** @import { Rules } from "./rules_form.js" */
/** @import { Entry } from "./types.js" */

/** @type {Record<string, string>} */
const reasons = {
  containment: "holds a loser",
  interrupt: "for its search",
  "time limit": "out of time",
  "memory limit": "out of memory",
  "depth limit": "too deep",
};

/** @param {Entry} entry */
function detailOf({ verdict, reason, turns = 0 }) {
  if (verdict === "winner") return `within ${countOf(turns, "turn")}`;
  return reasons[reason] ?? (verdict === "loser" ? `by ${reason}` : reason);
}

/**
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {number} room In cells.
 */
function specimen(entry, rules, room) {
  const { animal, verdict } = entry;
  const [sign, name] = isWaiting(entry) ? ["…", "Waiting"] : [verdictSigns[verdict], verdictNames[verdict]];
  return h(
    "a",
    {
      class: classes("specimen", isWaiting(entry) ? "unknown" : verdict),
      href: addressOf("animals", { shape: animal, ...rulesFields(rules) }),
      "aria-label": `${animal}: ${name.toLowerCase()}, ${detailOf(entry)}`,
      onclick: () => scrollTo(0, 0),
    },
    animalPicture(lattices[rules.lattice], [cellsOfRows(animal)], room),
    h("b", {}, `${sign} ${name}`),
    h("small", {}, detailOf(entry)),
  );
}

/**
 * Winners come first, but not while verdicts still come in, or the animals would move from under the user's hand.
 * @param {Entry[]} entries
 */
function inOrder(entries) {
  const order = entries.some(isWaiting) ? [] : ["winner", "open", "loser"];
  /** @type {(entry: Entry) => number} */
  const rankOf = ({ verdict, reason }) => (reason === "containment" ? 3 : order.indexOf(verdict));
  return entries.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/**
 * @param {Entry[]} entries
 * @param {Rules} rules
 * @param {{largest: number, most: number, more: () => void}} page `most` of each size are shown.
 */
export function shelves(entries, rules, { largest, most, more }) {
  if (entries.length === 0) return hint("There are none.");
  const sizes = [...new Set(entries.map(({ cells }) => cells))];
  const all = sizes.map((cells) => {
    const own = inOrder(entries.filter((entry) => entry.cells === cells));
    const specimens = own.slice(0, most).map((entry) => specimen(entry, rules, Math.max(4, largest)));
    return h(
      "section",
      { class: "shelf" },
      h("h2", {}, countOf(cells, "cell")),
      h("div", { class: "specimens" }, specimens),
      own.length > most && button(`Show more of ${own.length.toLocaleString("en")}`, more),
    );
  });
  return h("div", { class: "shelves" }, all);
}
