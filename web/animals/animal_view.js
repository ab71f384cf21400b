import { run } from "../shared/api.js";
import { classes, h, patch } from "../shared/dom.js";
import { toast } from "../shared/toast.js";
import { View } from "../shared/view.js";
import { button, hint, progress, toggle } from "../shared/widgets.js";
import { capital, countOf, sentence } from "../shared/words.js";
import { Field } from "./field.js";
import { cellOf, lattices } from "./lattice.js";
import { pairMarks, partnersBy, playerMarks } from "./marks.js";
import { Match } from "./match.js";
import { Painter } from "./painter.js";
import { addressOfGame, gameOf, presetLinks, presets } from "./presets.js";
import { rulesFields, rulesIn, rulesMenus, rulesOf, shapeText } from "./rules_form.js";
import { reasonText, turnText, verdictSigns } from "./words.js";

/** @import { Cell } from "./lattice.js" */
/** @import { Side } from "./types.js" */

/** Paint an animal, get its verdict, and play against the proof. */
export class AnimalView extends View {
  rules = rulesIn(new URLSearchParams());
  showPairs = true;
  #opened = false;
  painter = new Painter(this.redraw, () => this.match.restart());
  field = new Field("The board. The arrow keys move, and Enter marks a cell.", this.redraw, {
    pick: (cell) => this.match.mark(String(cell)),
    resized: () => this.#centre(),
  });
  /** @type {Match} */
  match = new Match(
    this,
    (moves) => this.#body(moves),
    (cell) => this.field.reveal(cell),
  );
  #top = h("div", { class: "stage-top" });
  #message = h("p", { role: "status" });
  #bottom = h("div", { class: "toolbar" });
  #easelTop = h("div", { class: "row spread" });
  #easelBottom = h("div", { class: "stack" });
  #verdict = h("section", { class: "card", "aria-label": "Verdict" });

  constructor() {
    super("animals");
    this.stage.append(this.#top, this.field.paper.element, this.#message, this.#bottom);
    const easel = [this.#easelTop, this.painter.field.paper.element, this.#easelBottom];
    this.side.append(h("section", { class: "card easel", "aria-label": "Shape" }, easel), this.#verdict);
    this.intro.after(this.side);
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    const shape = params.get("shape");
    let game = shape === "none" ? { team: [[]], rules: rulesIn(params) } : gameOf(presets[0]);
    try {
      if (shape && shape !== "none") {
        const options = { ...rulesIn(params), moves: params.get("moves") };
        const { answer } = await run("show", { game: `animal:${shape}`, options });
        game = { team: answer.animals, rules: rulesOf(answer) };
        Object.assign(this.match, { moves: answer.moves, resigned: params.has("resigned") });
      }
    } catch (error) {
      toast(`This link cannot be opened. ${sentence(error)}`, true);
    }
    this.painter.team = game.team;
    this.showPairs = !params.has("plain");
    this.#opened = true;
    this.#setRules(game.rules);
    this.redraw();
  }

  fields() {
    const { moves, resigned } = this.match;
    const shape = shapeText(this.#team) || "none";
    return { shape, ...rulesFields(this.rules), moves: moves.join(" "), resigned, plain: !this.showPairs };
  }

  /** @param {string} key */
  key(key) {
    if (key === "Ctrl+z") this.match.undo();
    return key === "Ctrl+z";
  }

  get #team() {
    return this.painter.team.filter((cells) => cells.length > 0);
  }

  /** @param {string[]} moves */
  #body(moves) {
    const shape = shapeText(this.#team);
    return shape ? { game: `animal:${shape}`, options: { ...this.rules, moves } } : undefined;
  }

  /** @returns {Cell[] | undefined} Nothing if the board is endless. */
  #boardCells() {
    const [width, height] = this.rules.board.split("x").map(Number);
    return height ? Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]) : undefined;
  }

  /** @param {import("./rules_form.js").Rules} rules */
  #setRules(rules) {
    this.rules = rules;
    this.field.lattice = lattices[rules.lattice] ?? lattices.square;
    this.painter.frame(this.field.lattice);
    this.#centre();
  }

  #centre() {
    const board = this.#boardCells();
    const usual = this.field.paper.width < 480 ? 42 : 52;
    this.field.frame(board ?? this.match.moves.map(cellOf), board ? 0.5 : 1, board ? 96 : usual);
    this.redraw();
  }

  draw() {
    if (!this.#opened) return;
    this.match.advance();
    const address = addressOfGame({ team: this.#team, rules: this.rules });
    const preset = presets.find((each) => addressOfGame(gameOf(each)) === address);
    const [marks, answers] = this.rules.bias.split(",").map(Number);
    patch(
      this.intro,
      h("h1", {}, preset?.title ?? (this.#team.length > 1 ? "Your team" : "Your animal")),
      h(
        "p",
        {},
        `Maker marks ${countOf(marks, "cell")} a turn, then Breaker marks ${answers}. `,
        "She wins on owning a copy of the animal, turned or mirrored as she likes. He only has to stop her.",
      ),
    );
    this.#drawEasel();
    this.#drawVerdict();
    this.#drawBoard();
    this.#drawBars();
    patch(this.gallery, h("h2", {}, "Gallery"), h("div", { class: "presets" }, presetLinks(preset)));
  }

  #drawEasel() {
    const { painter } = this;
    const clear = button("Clear", () => painter.clear(), { look: "small", disabled: this.#team.length === 0 });
    const menus = rulesMenus(this.rules, ["lattice", "bias", "board", "handicap"], (rules) => {
      this.#setRules(rules);
      this.match.restart();
      this.#centre();
    });
    patch(this.#easelTop, h("h2", {}, "Paint the animal"), clear);
    painter.draw();
    patch(this.#easelBottom, painter.chooser(), h("div", { class: "fields two" }, menus));
  }

  #drawVerdict() {
    const { solution, proof, user, shown } = this.match;
    const idle = hint("Paint a cell to get a verdict.");
    if (!solution) return patch(this.#verdict, h("h2", {}, "Verdict"), progress(proof) ?? idle);
    const { verdict, paving } = solution;
    const pairs = toggle("Show the paving’s pairs", this.showPairs, (on) => {
      this.showPairs = on;
      this.changed();
    });
    patch(
      this.#verdict,
      h("h2", {}, "Verdict"),
      h(
        "div",
        { class: classes("verdict", verdict) },
        h("span", { class: "margin", "aria-hidden": "true" }, verdictSigns[verdict]),
        h("p", {}, h("b", {}, capital(verdict)), h("small", {}, reasonText(solution))),
      ),
      user && hint(`Not convinced? Play ${capital(user)} on the board, and try to refute it.`),
      shown.job?.notes.map((note) => hint(sentence(note))),
      Boolean(paving?.pairs.length) && pairs,
    );
  }

  #drawBoard() {
    const { field } = this;
    const { solution, position, reply } = this.match;
    const board = this.#boardCells();
    const inPlay = new Set(board?.map(String));
    const allowed = (/** @type {Cell} */ cell) => !board || inPlay.has(String(cell));
    const cells = field.cellsInView().filter(allowed);
    if (field.cursor && !allowed(field.cursor) && document.activeElement !== field.paper.svg) field.cursor = undefined;
    const partners = solution?.paving && this.showPairs ? partnersBy(solution.paving) : () => [];
    const partnersOf = (/** @type {Cell} */ cell) => (allowed(cell) ? partners(cell).filter(allowed) : []);
    const lastMark = position?.maker.at(-1);
    field.draw(cells, [
      pairMarks(field, cells, partnersOf, field.cursor ?? (lastMark ? cellOf(lastMark) : undefined)),
      position && playerMarks(field, position, reply.answer?.completed ?? []),
    ]);
  }

  #drawBars() {
    const { match, field } = this;
    const { position, user, solution, resigned } = match;
    const paved = Boolean(solution?.paving?.pairs.length);
    const rival = paved ? "the paving" : user === "breaker" ? "the strategy" : "the search";
    /** @type {(side: Side, look: string) => Element} */
    const player = (side, look) =>
      h(
        "div",
        { class: classes("score", side, look, position?.to_move === side && !resigned && "moving") },
        h("i", { class: "token" }),
        h("span", {}, h("b", {}, capital(side)), h("small", {}, !user || user === side ? "you" : rival)),
        h("output", { "aria-label": `${capital(side)}'s marks` }, position?.[side].length ?? 0),
      );
    patch(this.#top, h("div", { class: "scores" }, player("maker", "first"), player("breaker", "second")));

    const problem = match.complaint || match.shown.error || match.reply.error;
    const waiting = match.proof.running ? "Finding the verdict…" : "Paint an animal first.";
    const turn = position && !match.proof.running ? turnText(position, user, paved) : waiting;
    patch(this.#message, problem ? sentence(problem) : resigned ? `You gave up: ${rival} wins.` : turn);
    this.#message.className = classes("message", problem && "problem");

    const fresh = match.undoPoint < 0;
    const over = resigned || !user || Boolean(position?.winner);
    patch(
      this.#bottom,
      h(
        "div",
        { class: "joined" },
        button("Zoom out", () => field.zoom(1 / 1.25), { icon: "minus", look: "bare" }),
        button("Centre the board", () => this.#centre(), { icon: "centre", look: "bare" }),
        button("Zoom in", () => field.zoom(1.25), { icon: "plus", look: "bare" }),
      ),
      h(
        "div",
        { class: "row" },
        button("Undo", () => match.undo(), { icon: "undo", disabled: fresh }),
        button("Restart", () => match.restart(), { icon: "restart", disabled: fresh }),
        button("Give up", () => match.resign(), { icon: "flag", disabled: fresh || over }),
      ),
    );
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    const [start, now] = [this.#body([]), this.#body(this.match.moves)];
    if (!start || !now) return [];
    const solving = { verb: "solve", body: start };
    return [
      { title: "Position", caption: "With the marks so far", name: "animal", verb: "show", body: now },
      {
        title: "Proof",
        caption: "Of the verdict, for pencil verify",
        name: "animal-proof",
        ...solving,
        write: "proof",
      },
      { title: "Figure", caption: "The board as it stands", name: "animal", verb: "draw", body: now, write: "output" },
      { title: "Verdict", caption: "The paving or the strategy", name: "animal-verdict", ...solving, write: "figure" },
    ];
  }
}
