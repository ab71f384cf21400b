// Why an animal wins or loses: Maker's threats turn by turn, or Breaker's rule with its picture.
import { h } from "../shared/dom.js";
import { hint } from "../shared/widgets.js";
import { diagram } from "./diagram.js";
import { cellOf } from "./lattice.js";

/** @import { Explanation } from "./types.js" */

/**
 * The board after each of Maker's turns, all in one frame.
 * @param {import("./lattice.js").Lattice} lattice
 * @param {NonNullable<Explanation["attack"]>} attack
 */
function turnDiagrams(lattice, attack) {
  const cells = attack.flatMap(({ marks, threats, reply }) => [...marks, ...threats.flat(), ...reply]).map(cellOf);
  return attack.map(({ threats }, turn) => {
    const maker = attack.slice(0, turn + 1).flatMap(({ marks }) => marks);
    const breaker = attack.slice(0, turn).flatMap(({ reply }) => reply);
    return diagram(lattice, cells, { maker, breaker, moves: [] }, [...new Set(threats.flat())]);
  });
}

/**
 * @param {import("./lattice.js").Lattice} lattice
 * @param {Explanation} explanation
 */
export function explanationParts(lattice, { account, attack, picture }) {
  /** @type {(block: Explanation["account"][0]) => Element} */
  const words = ({ lead, text }) => h("p", {}, lead && h("b", {}, `${lead} `), text);
  if (!attack) {
    const src = `data:image/svg+xml,${encodeURIComponent(picture ?? "")}`;
    return [
      ...account.map(words),
      picture && h("img", { class: "rule", src, alt: "Breaker’s rule, drawn on the board" }),
    ];
  }
  const diagrams = turnDiagrams(lattice, attack);
  const turns = account
    .filter(({ kind }) => kind === "item")
    .map((item, turn) => h("li", {}, diagrams[turn], words(item)));
  return [
    ...account.filter(({ kind }) => kind !== "item").map(words),
    h("ol", { class: "turns" }, turns),
    hint("Her cells are solid and his are rings. ! shows where she threatens to finish."),
  ];
}
