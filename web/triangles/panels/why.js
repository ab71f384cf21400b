import { withOptions } from "../../shared/api.js";
import { h } from "../../shared/dom.js";
import { showDownloads } from "../../shared/downloads.js";
import { progress } from "../../shared/progress.js";
import { button, legend, segments, verdictBox } from "../../shared/widgets.js";
import { strokes } from "../board/marks.js";
import { regionMarks } from "../board/regions.js";
import { marginText, resultText } from "../margins.js";
import { fileNameOf } from "../start.js";
import { pointing } from "./pointing.js";

/** @import { Block, Board, Explanation, Region } from "../types.js" */

/** @type {import("../../shared/widgets.js").Choices} */
const aims = [
  ["winner", "Who wins"],
  ["margin", "By how much"],
];
/** @type {Record<string, string>} */
const kinds = { open: "Open region", enclosed: "Enclosed region", box: "Box", free: "Free region", tied: "Not free" };
// With more lines left than this, the margin of every move is seldom worth the wait.
const mostLinesForMargin = 20;

/** The reasons for a position's result, with its pieces and regions drawn on the board. */
export class WhyPanel {
  /** @type {string | undefined} Until the user chooses, it goes by the size of the game. */
  aim;
  /** @type {Block | undefined} The paragraph that the mouse or the focus is on. */
  #pointed;

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<Explanation>} */
    this.query = view.query("explain");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.aim = aims.find(([aim]) => aim === params.get("why"))?.[0];
  }

  fields() {
    return { why: this.aim };
  }

  get #aimNow() {
    return this.aim ?? ((this.view.sheet.board?.lines_left ?? 0) > mostLinesForMargin ? "winner" : "margin");
  }

  /** @param {number} seconds */
  #body(seconds) {
    return withOptions(this.view.sheet.body(), { winner: this.#aimNow === "winner", "time-limit": seconds });
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    this.query.ask(wanted && this.#body(15));
  }

  /** @returns {import("../../shared/downloads.js").Offer[]} */
  downloads() {
    const name = fileNameOf(this.view.sheet.start);
    const article = { title: "Strategy", caption: "An article on how to win from here", name: `${name}-strategy` };
    const figure = { title: "Pieces and regions", caption: "As the Why panel shades them", name: `${name}-regions` };
    return [
      { ...article, verb: "explain", body: this.#body(60), write: "output", document: true },
      { ...figure, verb: "explain", body: withOptions(this.#body(15), { winner: true }), write: "figure" },
    ];
  }

  /** @param {Region} region */
  #lookOf({ kind, free }) {
    return this.view.sheet.start.rules === "move-again" ? (free ? "free" : "tied") : kind;
  }

  /**
   * The region or the moves that a paragraph is about.
   * @param {Block | undefined} block
   */
  #subjectOf(block) {
    const { regions, reasons } = this.query.answer ?? {};
    return {
      region: regions?.find(({ name }) => name && block?.lead === `Region ${name}`),
      moves: reasons?.find(({ text }) => text === block?.text)?.moves,
    };
  }

  /**
   * @param {Board} board
   * @param {import("../../shared/plane.js").Spot[]} spots
   */
  marks(board, spots) {
    const { regions, best_move: best } = this.query.answer ?? {};
    if (!regions) return [];
    const { region: pointed, moves } = this.#subjectOf(this.#pointed);
    const shaded = regions.map((region) => ({ region, look: `is-${this.#lookOf(region)}` }));
    const lines = moves ? strokes(spots, moves, "pointed") : strokes(spots, best ? [best] : [], "advised");
    return [regionMarks(spots, board, shaded, pointed), lines];
  }

  /** @param {Block} block */
  #paragraph(block) {
    if (block.kind === "heading") return h("h3", {}, block.text);
    const point = (/** @type {boolean} */ on) => {
      this.#pointed = on ? block : undefined;
      this.view.redraw();
    };
    const shows = Object.values(this.#subjectOf(block)).some(Boolean) && { tabindex: 0, ...pointing(point) };
    return h("p", { class: block.kind, ...shows }, block.lead && h("b", {}, block.lead, " "), block.text);
  }

  draw() {
    const { answer } = this.query;
    const chooser = segments("Explain", aims, this.#aimNow, (aim) => {
      this.aim = aim;
      this.view.changed();
    });
    if (!answer?.account || !answer.regions) return [chooser, progress(this.query)];
    const looks = [...new Set(answer.regions.map((region) => this.#lookOf(region)))];
    /** @type {[string, string][]} */
    const keys = looks.map((look) => [`is-${look}`, kinds[look]]);
    keys.push(["piece", "Piece"]);
    if (answer.best_move) keys.push(["advised", "The line to draw"]);
    const badge = h("output", { class: "margin", "aria-label": "Margin" }, marginText(answer.bounds));
    const article = () => showDownloads(this.downloads().slice(0, 1));
    return [
      chooser,
      verdictBox(badge, resultText(answer.bounds), "Under best play, from here."),
      progress(this.query),
      legend(keys.map(([look, meaning]) => [h("i", { class: `swatch ${look}` }), meaning])),
      h(
        "div",
        { class: "account" },
        answer.account.map((block) => this.#paragraph(block)),
      ),
      button("The whole strategy, as an article", article, { icon: "download" }),
    ];
  }
}
