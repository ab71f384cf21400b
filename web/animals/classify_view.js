import { addressOf, choiceIn, countIn } from "../shared/address.js";
import { classes, h, patch } from "../shared/dom.js";
import { View } from "../shared/view.js";
import { progress } from "../shared/progress.js";
import { button, card, hint, menu, segments, stepper } from "../shared/widgets.js";
import { capital, countOf } from "../shared/words.js";
import { animalPicture, cellsOfRows, lattices } from "./lattice.js";
import { latticeNames, rulesFields, rulesIn, rulesMenus } from "./rules_form.js";
import { verdictSigns } from "./words.js";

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
  ["open", "Open"],
];
const pageSize = 120;
const secondsEach = 3;

/** Every animal of a family up to a size, with its verdict. The first screen is Sieben's classification. */
export class ClassifyView extends View {
  family = "wild";
  cells = 4;
  rules = rulesIn(new URLSearchParams("bias=1,2"));
  filter = "all";
  /** Of each size. */
  #shown = pageSize;
  /** @type {import("../shared/api.js").Query<Classification>} */
  #classification = this.query("classify");

  constructor() {
    super("classify");
    this.intro.after(this.side);
    this.stage.ariaLabel = "Animals";
    this.gallery.remove();
  }

  /** @param {URLSearchParams} params */
  open(params) {
    // An address that this view wrote names the family, and leaves out a bias of 1,1.
    if (params.has("family") || params.has("bias")) this.rules = rulesIn(params);
    this.rules.lattice = choiceIn(params, "lattice", latticeNames);
    this.family = choiceIn(params, "family", families);
    this.filter = choiceIn(params, "only", filters);
    this.cells = countIn(params, "cells") ?? this.cells;
    this.redraw();
  }

  fields() {
    const { family, cells, filter } = this;
    return { family, cells, ...rulesFields(this.rules), only: filter !== "all" && filter };
  }

  #body() {
    return { game: this.family, options: { ...this.rules, cells: this.cells, "time-limit": secondsEach } };
  }

  /** @param {Partial<ClassifyView>} values */
  #choose(values) {
    Object.assign(this, values);
    this.#shown = pageSize;
    this.changed();
  }

  draw() {
    const query = this.#classification;
    query.ask(this.#body());
    const { answer } = query;
    this.drawIntro(
      this.family === "wild" ? "Wild animals" : "Polyominoes",
      "Which shapes can Maker build against any defence? An animal that holds a loser is a loser too.",
    );
    const choices = h(
      "div",
      { class: "fields two" },
      menu("Joined at", families, this.family, (family) => this.#choose({ family })),
      stepper("Most cells", this.cells, [1, 7], (cells) => this.#choose({ cells })),
      rulesMenus(this.rules, ["lattice", "bias"], (rules) => this.#choose({ rules })),
    );
    patch(this.side, card("Family", choices), answer && card("Count", this.#table(answer), this.#conclusion(answer)));
    patch(
      this.stage,
      h(
        "div",
        { class: "row spread" },
        segments("Show", filters, this.filter, (filter) => this.#choose({ filter })),
        hint("Pick an animal to play against its proof."),
      ),
      answer ? this.#shelves(answer) : progress(query),
    );
  }

  /** @param {Classification} classification */
  #table({ sizes }) {
    const columns = /** @type {const} */ (["cells", "animals", "winners", "losers", "open"]);
    const heads = columns.map((name) => h("th", { scope: "col" }, capital(name)));
    const rows = sizes.map((size) =>
      h(
        "tr",
        {},
        columns.map((name) => h("td", {}, size[name].toLocaleString("en"))),
      ),
    );
    return h("table", { class: "tally" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
  }

  /** @param {Classification} classification */
  #conclusion({ complete, sizes }) {
    const size = countOf(this.cells, "cell");
    if (complete) return hint(`Complete: every animal of ${size} loses, so no larger one wins.`);
    return hint(
      `Some animal of ${size} is not known to lose, so larger ones may win.`,
      sizes.some((row) => row.open > 0) && ` Open ones were not decided in the ${secondsEach} s that each is given.`,
    );
  }

  /** @param {Classification} classification */
  #shelves({ sizes, animals }) {
    const order = ["winner", "open", "loser"];
    /** @type {(entry: Classification["animals"][0]) => number} */
    const rank = ({ verdict, reason }) => order.indexOf(verdict) + Number(reason === "containment");
    const wanted = animals.filter(({ verdict }) => this.filter === "all" || verdict === this.filter);
    if (wanted.length === 0) return hint("There are none.");
    const more = () => {
      this.#shown += 2 * pageSize;
      this.redraw();
    };
    const shelves = sizes.map(({ cells }) => {
      const entries = wanted.filter((entry) => entry.cells === cells).sort((a, b) => rank(a) - rank(b));
      if (entries.length === 0) return undefined;
      return h(
        "section",
        { class: "shelf" },
        h("h2", {}, countOf(cells, "cell")),
        h(
          "div",
          { class: "specimens" },
          entries.slice(0, this.#shown).map((entry) => this.#specimen(entry)),
        ),
        entries.length > this.#shown && button(`Show more of ${entries.length.toLocaleString("en")}`, more),
      );
    });
    return h("div", { class: "shelves" }, shelves);
  }

  /** @param {Classification["animals"][0]} entry */
  #specimen({ animal, verdict, reason, turns = 0 }) {
    const why = { strategy: `within ${countOf(turns, "turn")}`, containment: "holds a loser" }[reason];
    const detail = verdict === "open" ? "not decided" : (why ?? `by ${reason}`);
    return h(
      "a",
      {
        class: classes("specimen", verdict),
        href: addressOf("animals", { shape: animal, ...rulesFields(this.rules) }),
        "aria-label": `${animal}: ${verdict}, ${detail}`,
        onclick: () => scrollTo(0, 0),
      },
      animalPicture(lattices[this.rules.lattice], [cellsOfRows(animal)], Math.max(4, this.cells)),
      h("b", {}, `${verdictSigns[verdict]} ${capital(verdict)}`),
      h("small", {}, detail),
    );
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    const name = `${this.family}-${this.cells}`;
    const asked = { verb: "classify", body: this.#body() };
    return [
      { title: "Table", caption: "Every animal with its verdict", name, ...asked },
      { title: "Proof", caption: "Of them all, for pencil verify", name: `${name}-proof`, ...asked, write: "proof" },
      { title: "Figure", caption: "The gallery", name, ...asked, write: "figure" },
    ];
  }
}
