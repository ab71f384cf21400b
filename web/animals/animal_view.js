import { run } from "../shared/api.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h, patch } from "../shared/dom.js";
import { View } from "../shared/view.js";
import { progress } from "../shared/progress.js";
import { button, hint, toggle, verdictBox } from "../shared/widgets.js";
import { capital, countOf, sentence } from "../shared/words.js";
import { AnimalBoard } from "./board.js";
import { Duel } from "./duel.js";
import { Painter } from "./painter.js";
import { addressOfGame, gameOf, presetLinks, presets } from "./presets.js";
import { rulesFields, rulesIn, rulesMenus, rulesOf, shapeText } from "./rules_form.js";
import { commentary, scoreboard } from "./scoreboard.js";
import { reasonText, verdictSigns } from "./words.js";

/** @import { Rules } from "./rules_form.js" */

/** Paint an animal, get its verdict, and play against the proof. */
export class AnimalView extends View {
  rules = rulesIn(new URLSearchParams());
  showPairs = true;
  #opened = false;
  painter = new Painter(this.redraw, () => this.duel.restart());
  /** @type {Duel} */
  duel = new Duel(
    this,
    (moves) => this.#body(moves),
    (cell) => this.board.canvas.reveal(cell),
  );
  board = new AnimalBoard(this.duel, this.redraw);
  #frame = new BoardFrame(this.stage, this.board.canvas.paper);
  #verdict = h("section", { class: "card", "aria-label": "Verdict" });

  constructor() {
    super("animals");
    this.side.append(this.painter.element, this.#verdict);
    this.intro.after(this.side);
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    const shape = params.get("shape");
    let game = gameOf(presets[0]);
    try {
      if (shape === "none") {
        // One cell stands in, so that the server checks the rules.
        const { answer } = await run("show", { game: "animal:X", options: rulesIn(params) });
        game = { team: [[]], rules: rulesOf(answer) };
      } else if (shape) {
        const options = { ...rulesIn(params), moves: params.get("moves") };
        const { answer } = await run("show", { game: `animal:${shape}`, options });
        game = { team: answer.animals, rules: rulesOf(answer) };
        Object.assign(this.duel, { moves: answer.moves, resigned: params.has("resigned") });
      }
    } catch (error) {
      this.reportBadLink(error);
    }
    this.painter.team = game.team;
    this.showPairs = !params.has("plain");
    this.#opened = true;
    this.#setRules(game.rules);
  }

  fields() {
    const { moves, resigned } = this.duel;
    const shape = shapeText(this.painter.animals) || "none";
    return { shape, ...rulesFields(this.rules), moves: moves.join(" "), resigned, plain: !this.showPairs };
  }

  async undo() {
    this.duel.undo();
  }

  /** @param {string[]} moves */
  #body(moves) {
    const shape = shapeText(this.painter.animals);
    return shape ? { game: `animal:${shape}`, options: { ...this.rules, moves } } : undefined;
  }

  /** @param {Rules} rules */
  #setRules(rules) {
    this.rules = rules;
    this.board.setRules(rules);
    this.painter.frame(this.board.canvas.lattice);
  }

  /** @param {Rules} rules */
  #restartWith(rules) {
    this.#setRules(rules);
    this.duel.restart();
    this.board.centre();
  }

  draw() {
    if (!this.#opened) return;
    const { duel, board, painter, rules } = this;
    duel.advance();
    const address = addressOfGame({ team: painter.animals, rules });
    const preset = presets.find((each) => addressOfGame(gameOf(each)) === address);
    const [marks, answers] = rules.bias.split(",").map(Number);
    this.drawIntro(
      preset?.title ?? (painter.animals.length > 1 ? "Your team" : "Your animal"),
      `Maker marks ${countOf(marks, "cell")} a turn, then Breaker marks ${answers}. `,
      "She wins on owning a copy of the animal, turned or mirrored as she likes. He only has to stop her.",
    );
    painter.draw(rulesMenus(rules, ["lattice", "bias", "board", "handicap"], (chosen) => this.#restartWith(chosen)));
    patch(this.#verdict, h("h2", {}, "Verdict"), this.#verdictParts());
    board.draw(this.showPairs);
    const toolbar = [board.zoomButtons(), this.#duelButtons()];
    this.#frame.draw({ top: scoreboard(duel), message: commentary(duel), problem: duel.problem, toolbar });
    this.drawGallery("Gallery", presetLinks(preset));
  }

  #verdictParts() {
    const { solution, proof, user, shown, paved } = this.duel;
    if (!solution) return progress(proof) ?? hint("Paint a cell to get a verdict.");
    const { verdict } = solution;
    const badge = h("span", { class: "margin", "aria-hidden": "true" }, verdictSigns[verdict]);
    const pairs = toggle("Show the paving’s pairs", this.showPairs, (on) => {
      this.showPairs = on;
      this.changed();
    });
    return [
      verdictBox(badge, capital(verdict), reasonText(solution), verdict),
      user && hint(`Not convinced? Play ${capital(user)} on the board, and try to refute it.`),
      shown.job?.notes.map((note) => hint(sentence(note))),
      paved && pairs,
    ];
  }

  #duelButtons() {
    const { duel } = this;
    const fresh = duel.undoPoint < 0;
    const over = duel.resigned || !duel.user || Boolean(duel.position?.winner);
    return h(
      "div",
      { class: "row" },
      button("Undo", () => duel.undo(), { icon: "undo", disabled: fresh }),
      button("Restart", () => duel.restart(), { icon: "restart", disabled: fresh }),
      button("Give up", () => duel.resign(), { icon: "flag", disabled: fresh || over }),
    );
  }

  /** @returns {import("../shared/downloads.js").Offer[]} */
  downloads() {
    const [start, now] = [this.#body([]), this.#body(this.duel.moves)];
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
