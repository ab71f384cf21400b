import { choiceIn } from "../../shared/address.js";
import { withOptions } from "../../shared/api.js";
import { h, s } from "../../shared/dom.js";
import { progress } from "../../shared/progress.js";
import { hint, menu } from "../../shared/widgets.js";
import { countOf, signed } from "../../shared/words.js";
import { barLook } from "../margins.js";

/** @import { Estimate, Odds } from "../types.js" */

/** @type {import("../../shared/widgets.js").Choices} */
const styles = [
  ["random", "At random"],
  ["greedy", "Greedily"],
  ["best", "Perfectly"],
];

/** @param {string | Estimate} chance */
function shareOf(chance) {
  if (typeof chance !== "string") return chance.share;
  const [top, bottom = "1"] = chance.split("/");
  return Number((BigInt(top) * 10n ** 15n) / BigInt(bottom)) / 1e15;
}

/** @param {number} share */
function percent(share) {
  if (share === 0 || share === 1) return `${100 * share}%`;
  return share < 0.001 ? "<0.1%" : share > 0.999 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

/** @param {string | Estimate} chance */
function detailOf(chance) {
  if (typeof chance !== "string") return `${percent(chance.low)} to ${percent(chance.high)}`;
  // The only place where a long fraction may break.
  return chance.split(/(?<=\/)/).flatMap((part, at) => (at ? [h("wbr"), part] : [part]));
}

/** @param {Record<string, string | Estimate>} margins */
function histogram(margins) {
  const [width, height] = [300, 150];
  const all = Object.entries(margins).map(([margin, chance]) => ({ margin: Number(margin), share: shareOf(chance) }));
  const bars = (all.length > 13 ? all.filter(({ share }) => share >= 0.001) : all).sort((a, b) => a.margin - b.margin);
  const tallest = Math.max(...bars.map(({ share }) => share));
  const stride = Math.min(60, width / bars.length);
  const base = height - 20;
  const columns = bars.map(({ margin, share }, index) => {
    const x = width / 2 + (index - (bars.length - 1) / 2) * stride;
    const size = Math.max(1, (share / tallest) * (base - 20));
    return s(
      "g",
      {},
      s("title", {}, `${signed(margin)}: ${percent(share)}`),
      s("rect", {
        class: barLook(margin),
        x: x - 0.38 * stride,
        y: base - size,
        width: 0.76 * stride,
        height: size,
      }),
      stride >= 36 && s("text", { x, y: base - size - 9 }, percent(share)),
      index % Math.ceil(22 / stride) === 0 && s("text", { class: "tick", x, y: base + 12 }, signed(margin)),
    );
  });
  const label = `By margin: ${bars.map((bar) => `${signed(bar.margin)}: ${percent(bar.share)}`).join(", ")}`;
  return s(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    columns,
    s("path", { class: "axis", d: `M0,${base}H${width}` }),
  );
}

/** The chance of each result from the position on the board. */
export class OddsPanel {
  players = { first: "random", second: "random" };

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<Odds>} */
    this.query = view.query("odds");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.players = { first: choiceIn(params, "first", styles), second: choiceIn(params, "second", styles) };
  }

  fields() {
    return Object.fromEntries(Object.entries(this.players).filter(([, style]) => style !== "random"));
  }

  /** The simulation stands in where the exact odds are out of reach. */
  options() {
    return { ...this.players, simulate: Object.values(this.players).includes("best") ? 500 : 20000, "time-limit": 10 };
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    this.query.ask(wanted && withOptions(this.view.sheet.body(), this.options()));
  }

  draw() {
    /** @type {(player: "first" | "second", label: string) => Element} */
    const chooser = (player, label) =>
      menu(label, styles, this.players[player], (style) => {
        this.players[player] = style;
        this.view.changed();
      });
    const choosers = h("div", { class: "fields" }, chooser("first", "First plays"), chooser("second", "Second plays"));
    const { answer } = this.query;
    const odds = answer?.exact ? answer : answer?.simulation;
    if (!answer || !odds) return [choosers, progress(this.query)];

    /** @type {(label: string, look: string, chance: string | Estimate) => Element} */
    const row = (label, look, chance) =>
      h(
        "tr",
        { class: look },
        h("th", { scope: "row" }, h("i", { class: "token" }), label),
        h("td", { class: "detail" }, detailOf(chance)),
        h("td", {}, percent(shareOf(chance))),
      );
    const rows = [row("First wins", "first", odds.first), row("A tie", "even", odds.tie)];
    const byMargin = Object.entries(odds.margins)
      .sort(([one], [other]) => Number(other) - Number(one))
      .map(([margin, chance]) => row(signed(+margin), +margin > 0 ? "first" : +margin < 0 ? "second" : "even", chance));
    const games = countOf(answer.simulation?.games ?? 0, "simulated game");
    return [
      choosers,
      h("table", { class: "odds" }, h("tbody", {}, rows, row("Second wins", "second", odds.second))),
      histogram(odds.margins),
      hint(
        "Final margin, first player minus second. ",
        answer.exact
          ? "These odds are exact."
          : `Exact odds are out of reach, so these are from ${games}, with 95% intervals.`,
      ),
      progress(this.query),
      h(
        "details",
        {},
        h("summary", {}, "The chance of each margin"),
        h("table", { class: "odds" }, h("tbody", {}, byMargin)),
      ),
    ];
  }
}
