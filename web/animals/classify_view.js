import { choiceIn, countIn } from "../shared/address.js";
import { run, withOptions } from "../shared/api.js";
import { h, patch } from "../shared/dom.js";
import { progress } from "../shared/progress.js";
import { View } from "../shared/view.js";
import { card, hint, menu, segments, stepper } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { findingsFor, isWaiting, keep, knownOf, reopen } from "./findings.js";
import { rulesFields, rulesIn, rulesMenus, rulesOf } from "./rules_form.js";
import { shelves } from "./shelves.js";
import { tallyTable } from "./tally.js";

/** @import { Choices } from "../shared/widgets.js" */
/** @import { Classification } from "./types.js" */

/** @type {Choices} */
const families = [
  ["wild", "Edges or corners"],
  ["polyomino", "Edges only"],
];
/** @type {Choices} */
const filters = [
  ["all", "All"],
  ["winner", "Winners"],
  ["loser", "Losers"],
  ["open", "Undecided"],
];
const pageSize = 120;

/** Every animal of a family up to a size, with its verdict. The first screen is Sieben's classification. */
export class ClassifyView extends View {
  family = "wild";
  cells = 4;
  rules = rulesIn(new URLSearchParams("bias=1,2"));
  filter = "all";
  /** Of each size. */
  #shown = pageSize;
  /** @type {import("../shared/api.js").Query<Classification>} */
  #survey = this.query("survey");

  constructor() {
    super("classify");
    this.intro.after(this.side);
    this.stage.ariaLabel = "Animals";
    this.gallery.remove();
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    // An address that this view wrote names the family, and leaves out a bias of 1,1.
    const bias = params.get("bias") || (params.has("family") ? "1,1" : "1,2");
    try {
      // One cell stands in, so that the engine checks the rules.
      this.rules = rulesOf((await run("show", { game: "animal:X", options: { ...rulesIn(params), bias } })).answer);
    } catch (error) {
      this.reportBadLink(error);
    }
    this.family = choiceIn(params, "family", families);
    this.filter = choiceIn(params, "only", filters);
    this.cells = countIn(params, "cells") ?? this.cells;
    if (!this.closed) this.#search();
  }

  fields() {
    const { family, cells, filter } = this;
    return { family, cells, ...rulesFields(this.rules), only: filter !== "all" && filter };
  }

  get #findings() {
    return findingsFor(this.family, this.rules);
  }

  #body() {
    const { seconds, alone } = this.#findings;
    return { game: this.family, options: { ...this.rules, cells: this.cells, "time-limit": seconds }, alone };
  }

  #bodyWithFindings() {
    return withOptions(this.#body(), { known: knownOf(this.#findings) });
  }

  #search() {
    this.#shown = pageSize;
    this.#survey.ask(this.#bodyWithFindings());
    this.redraw();
  }

  /** @param {Partial<ClassifyView>} values */
  #choose(values) {
    Object.assign(this, values).#search();
    this.commit();
  }

  /** Keeps what the search has found, and has it skip that if the user goes on. */
  #takeStock() {
    const [survey, findings] = [this.#survey, this.#findings];
    if (!survey.body) return;
    if (survey.seconds > findings.seconds)
      reopen(findings, { seconds: survey.seconds, alone: Boolean(survey.body.alone) });
    keep(findings, survey.job?.answer?.animals ?? []);
    if (!survey.running) survey.body = withOptions(survey.body, { known: knownOf(findings, Boolean(survey.limit)) });
  }

  draw() {
    this.#takeStock();
    const { answer } = this.#survey;
    this.drawIntro(
      this.family === "wild" ? "Wild animals" : "Polyominoes",
      "Which shapes can Maker build against any defence? An animal that holds a loser is a loser too.",
    );
    const choices = h(
      "div",
      { class: "fields two" },
      menu("Joined at", families, this.family, (family) => this.#choose({ family })),
      stepper("Most cells", this.cells, [1, 7], (cells) => this.#choose({ cells })),
      rulesMenus(this.rules, (rules) => this.#choose({ rules })),
    );
    patch(this.side, card("Family", choices), card("Count", progress(this.#survey), answer && this.#count(answer)));
    const filter = segments("Show", filters, this.filter, (chosen) =>
      Object.assign(this, { filter: chosen }).changed(),
    );
    patch(
      this.stage,
      h("div", { class: "row spread" }, filter, hint("Pick an animal to play against its proof.")),
      answer && this.#shelves(answer),
    );
  }

  /** @param {Classification} classification */
  #count({ sizes, animals, complete }) {
    const waiting = animals.filter(isWaiting).length;
    const last = sizes[sizes.length - 1];
    const table = tallyTable(sizes.map((size) => (size === last ? { ...size, open: size.open - waiting } : size)));
    const size = countOf(last.cells, "cell");
    if (this.#survey.job?.state !== "done") {
      const done = last.animals - waiting;
      const count = `${done.toLocaleString("en")} of the ${countOf(last.animals, "animal")} of ${size} so far.`;
      return [h("progress", { value: done, max: last.animals, "aria-label": "Animals searched" }), hint(count), table];
    }
    if (complete) return [table, hint(`Complete: every animal of ${size} loses, so no larger one wins.`)];
    const undecided = this.#survey.limit && " The limit is for each animal’s own search.";
    return [table, hint(`Some animal of ${size} is not known to lose, so larger ones may win.`, undecided)];
  }

  /** @param {Classification} classification */
  #shelves({ animals }) {
    const wanted = animals.filter(
      (entry) => this.filter === "all" || (entry.verdict === this.filter && !isWaiting(entry)),
    );
    const more = () => {
      this.#shown += 2 * pageSize;
      this.redraw();
    };
    return shelves(wanted, this.rules, { largest: this.cells, most: this.#shown, more });
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    const name = `${this.family}-${this.cells}`;
    const found = { name, verb: "survey", body: this.#bodyWithFindings() };
    const afresh = { name: `${name}-proof`, verb: "classify", body: this.#body() };
    return [
      { title: "Table", caption: "Every animal with its verdict", ...found },
      { title: "Proof", caption: "For pencil verify. It searches again", ...afresh, write: "proof" },
      { title: "Figure", caption: "The gallery", ...found, write: "figure" },
    ];
  }
}
