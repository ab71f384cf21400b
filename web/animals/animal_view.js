import { run, withOptions } from "../shared/api.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h, patch } from "../shared/dom.js";
import { progress } from "../shared/progress.js";
import { View } from "../shared/view.js";
import { button, entry, hint, toggle } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { AnimalBoard } from "./board.js";
import { Duel } from "./duel.js";
import { explanationParts } from "./explanation.js";
import { Painter } from "./painter.js";
import { gameOf, presetLinks, presetOf, presets } from "./presets.js";
import { rulesFields, rulesIn, rulesMenus, rulesOf, shapeText, teamOf } from "./rules_form.js";
import { commentary, scoreboard } from "./scoreboard.js";
import { verdictParts } from "./verdict_card.js";

/** @import { Offer } from "../shared/downloads.js" */
/** @import { Cell } from "./lattice.js" */
/** @import { Rules } from "./rules_form.js" */

/** Paint an animal, get its verdict, and play against the proof. */
export class AnimalView extends View {
  rules = rulesIn(new URLSearchParams());
  showPairs = true;
  explained = false;
  #opened = false;
  painter = new Painter(this.redraw, (newStroke) => this.#painted(newStroke));
  /** @type {Duel} */
  duel = new Duel(
    this,
    (moves) => this.#body(moves),
    (cell) => this.board.canvas.reveal(cell),
  );
  board = new AnimalBoard(this.duel, this.redraw);
  /** @type {import("../shared/api.js").Query<import("./types.js").Explanation>} */
  #explanation = this.query("duel");
  #frame = new BoardFrame(this.stage, this.board.canvas.paper);
  #verdict = h("section", { class: "card", "aria-label": "Verdict" });
  #why = h("section", { class: "card why", "aria-label": "Explanation" });

  constructor() {
    super("animals");
    this.side.append(this.painter.element, this.#verdict, this.#why);
    this.intro.after(this.side);
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    const shape = params.get("shape");
    let game = gameOf(presets[0]);
    try {
      if (shape === "none") {
        // One cell stands in, so that the engine checks the rules.
        const { answer } = await run("show", { game: "animal:X", options: rulesIn(params) });
        game = { team: [[]], rules: rulesOf(answer) };
      } else if (shape) {
        const options = { ...rulesIn(params), moves: params.get("moves") };
        const { answer } = await run("show", { game: `animal:${shape}`, options });
        game = { team: answer.animals, rules: rulesOf(answer) };
        this.duel.set(answer.moves, params.has("resigned"));
      }
    } catch (error) {
      this.reportBadLink(error);
    }
    [this.showPairs, this.explained] = [!params.has("plain"), params.has("explain")];
    this.#opened = true;
    this.#setGame(game.team, game.rules);
    this.board.centre();
  }

  /**
   * The engine would move the shape to the origin, and so from under the user's hand.
   * @param {URLSearchParams} params
   */
  restore(params) {
    this.duel.set(params.get("moves")?.split(" ") ?? [], params.has("resigned"));
    this.#setGame(teamOf(params.get("shape") ?? "none"), rulesIn(params));
  }

  fields() {
    const { moves, resigned } = this.duel;
    const game = { shape: shapeText(this.painter.animals) || "none", ...rulesFields(this.rules) };
    return { ...game, moves: moves.join(" "), resigned, plain: !this.showPairs, explain: this.explained };
  }

  /** @param {string[]} moves */
  #body(moves) {
    const shape = shapeText(this.painter.animals);
    return shape ? { game: `animal:${shape}`, options: { ...this.rules, moves } } : undefined;
  }

  /**
   * @param {Cell[][]} team
   * @param {Rules} rules
   */
  #setGame(team, rules) {
    this.rules = rules;
    this.board.setRules(rules);
    this.painter.show(team, this.board.canvas.lattice);
  }

  /** @param {boolean} newStroke A stroke is one step for Undo, however many cells it paints. */
  #painted(newStroke) {
    if (newStroke) this.duel.backTo(0);
    else {
      this.duel.set([]);
      this.changed();
    }
  }

  /**
   * @param {Cell[][]} team
   * @param {Rules} rules
   */
  #restartWith(team, rules) {
    this.#setGame(team, rules);
    this.duel.backTo(0);
    this.board.centre();
  }

  /** @param {string} name A mistyped one throws, and leaves the present game on the board. */
  async #takeNamed(name) {
    const { answer } = await run("show", { game: `animal:${name.replace(/^animal:/i, "")}`, options: this.rules });
    this.#restartWith(answer.animals, this.rules);
  }

  draw() {
    if (!this.#opened) return;
    const { duel, board, painter, rules } = this;
    duel.advance();
    const preset = presetOf({ team: painter.animals, rules });
    const [marks, answers] = rules.bias.split(",").map(Number);
    this.drawIntro(
      preset?.title ?? (painter.animals.length > 1 ? "Your team" : "Your animal"),
      `Maker marks ${countOf(marks, "cell")} a turn, then Breaker marks ${answers}. `,
      "She wins on owning a copy of the animal, turned or mirrored as she likes. He only has to stop her.",
    );
    painter.draw(
      entry("Name an animal", "Or name one: L4, snaky, XX/X.", (name) => this.inTurn(() => this.#takeNamed(name))),
      rulesMenus(rules, (chosen) => this.#restartWith(painter.team, chosen)),
    );
    patch(this.#verdict, h("h2", {}, "Verdict"), verdictParts(duel, preset?.remark));
    this.#drawExplanation();
    board.draw(this.showPairs);
    const toolbar = [board.zoomButtons(), this.#duelButtons()];
    this.#frame.draw({ top: scoreboard(duel), message: commentary(duel), ...duel.trouble, toolbar });
    this.drawGallery("Gallery", presetLinks(preset));
  }

  #drawExplanation() {
    const { decided, paved, departure } = this.duel;
    const query = this.#explanation;
    query.ask(this.explained && decided && withOptions(decided, { explain: true }));
    /** @param {Partial<AnimalView>} values */
    const set = (values) => Object.assign(this, values).changed();
    this.#why.hidden = !decided;
    patch(
      this.#why,
      paved && toggle("Show the paving’s pairs", this.showPairs, (showPairs) => set({ showPairs })),
      toggle("Explain why", this.explained, (explained) => set({ explained })),
      query.answer && departure && hint("This is about play from the empty board."),
      query.answer?.account && explanationParts(this.board.canvas.lattice, query.answer),
      progress(query),
    );
  }

  #duelButtons() {
    const { duel } = this;
    const disabled = duel.lastOwn < 0;
    return h(
      "div",
      { class: "row" },
      h("div", { class: "joined" }, this.undoButtons()),
      button("Take back", () => duel.backTo(duel.lastOwn), { icon: "back", disabled }),
      button("Restart", () => duel.backTo(0), { icon: "restart", disabled }),
    );
  }

  /** @returns {Offer[]} */
  downloads() {
    const { moves, proof, decided } = this.duel;
    const now = this.#body(moves);
    if (!now) return [];
    /** @type {Offer[]} */
    const offers = [
      { title: "Position", caption: "With the marks so far", name: "animal", verb: "show", body: now },
      { title: "Figure", caption: "The board as it stands", name: "animal", verb: "draw", body: now, write: "output" },
    ];
    if (!proof.body || !(decided || proof.running)) return offers;
    // These search again, and a proof takes longer than its verdict.
    const body = withOptions(proof.body, { "time-limit": 3 * proof.seconds });
    /** @type {(title: string, caption: string, verb: string, write: Offer["write"]) => Offer} */
    const offer = (title, caption, verb, write) => ({
      title,
      caption,
      name: `animal-${title.toLowerCase()}`,
      verb,
      body,
      write,
    });
    return [
      ...offers,
      offer("Proof", "Of the verdict, for pencil verify", "solve", "proof"),
      offer("Verdict", "The paving or the strategy", "solve", "figure"),
      { ...offer("Article", "Why, in words and diagrams", "explain", "output"), document: true },
    ];
  }
}
