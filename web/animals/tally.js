import { h } from "../shared/dom.js";

/** @type {Record<keyof import("./types.js").Tally, string>} */
const columns = { cells: "Cells", animals: "Animals", winners: "Winners", losers: "Losers", open: "Undecided" };

/**
 * How many animals of each size win and lose.
 * @param {import("./types.js").Tally[]} sizes
 */
export function tallyTable(sizes) {
  const heads = Object.values(columns).map((name) => h("th", { scope: "col" }, name));
  const rows = sizes.map((size) => {
    const counts = Object.keys(columns).map((name) => h("td", {}, Reflect.get(size, name).toLocaleString("en")));
    return h("tr", {}, counts);
  });
  return h("table", { class: "tally" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
