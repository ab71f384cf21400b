import { addressOf, choiceIn, visit } from "../shared/address.js";
import { run } from "../shared/api.js";
import { h, patch } from "../shared/dom.js";
import { refusal } from "../shared/errors.js";
import { attempt } from "../shared/toast.js";
import { button, card, entry, hint, menu, segments, stepper } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { drawing } from "./board/marks.js";
import { Coach } from "./coach.js";
import { Computer } from "./computer.js";
import { offersOf } from "./offers.js";
import { AnalysisPanel } from "./panels/analysis.js";
import { moveList } from "./panels/move_list.js";
import { OddsPanel } from "./panels/odds.js";
import { Review } from "./panels/review.js";
import { TreePanel } from "./panels/tree.js";
import { WhyPanel } from "./panels/why.js";
import { games, presetLinks } from "./presets.js";
import { commentary, nameOf, scoreboard } from "./scoreboard.js";
import { SheetView } from "./sheet_view.js";
import { startFields } from "./start.js";

/** @import { MoveNode } from "./move_tree.js" */
/** @import { Board } from "./types.js" */
/** @import { Choices } from "../shared/widgets.js" */

/** @type {Choices} */
const panelNames = [
  ["analysis", "Analysis"],
  ["why", "Why"],
  ["odds", "Odds"],
  ["tree", "Game tree"],
];
/** @type {Choices} */
const rules = [
  ["standard", "Standard"],
  ["move-again", "Move again"],
];

/** The two-player triangle games. */
export class PlayView extends SheetView {
  panel = "analysis";
  /** @type {Computer} */
  computer = new Computer(this);
  coach = new Coach(this);
  analysis = new AnalysisPanel(this);
  why = new WhyPanel(this);
  odds = new OddsPanel(this);
  tree = new TreePanel(this);
  review = new Review(this, (node) => nameOf(node.turn?.player ?? "first", this.computer, [node]));
  #panels = { analysis: this.analysis, why: this.why, odds: this.odds, tree: this.tree };

  constructor() {
    super("triangles", games);
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.panel = choiceIn(params, "panel", panelNames);
    for (const panel of Object.values(this.#panels)) panel.open(params);
    return super.open(params);
  }

  /** @param {URLSearchParams} params */
  adopt(params) {
    this.computer.open(params);
    for (const end of this.sheet.root.leaves()) {
      for (const node of end.path()) node.author = node.starred ? "" : this.computer.seat(node.turn?.player);
    }
  }

  /** What stays the same when another game is chosen. */
  #settings() {
    const panels = Object.values(this.#panels).map((panel) => panel.fields());
    return Object.assign(this.computer.fields(), ...panels, { panel: this.panel !== "analysis" && this.panel });
  }

  fields() {
    return { ...super.fields(), ...this.#settings() };
  }

  /** @param {MoveNode} node */
  isBorrowed({ author, turn }) {
    return this.computer.present && author !== this.computer.seat(turn?.player);
  }

  author() {
    const { computer } = this;
    if (computer.thinking) throw refusal("Wait for your opponent’s line.");
    if (computer.onTurn) throw refusal(`It is ${computer.title}’s turn. To draw for both sides, play a friend.`);
    return computer.seat(this.sheet.board?.to_move);
  }

  /** The computer would only draw its line again, so the line that it answered goes too, unless that has others. */
  lastToRubOut() {
    const sole = (/** @type {MoveNode} */ node) => node.parent?.children.length === 1;
    return this.sheet.current.path().findLast((node) => !(this.computer.plays(node.turn?.player) && sole(node)));
  }

  draw() {
    const { computer, sheet } = this;
    const { board, current } = sheet;
    if (!board) return;
    const shown = this.editor ? "" : this.panel;
    this.analysis.ask(Boolean(shown));
    this.why.ask(shown === "why");
    this.odds.ask(shown === "odds");
    this.tree.ask(shown === "tree");
    this.review.ask(Boolean(shown));
    computer.think();
    this.coach.ask(Boolean(shown) && !computer.onTurn);

    const again = sheet.start.rules === "move-again" ? ", and whoever scores draws again" : "";
    this.drawIntro(
      (!this.#dotted && this.preset?.title) || countOf(board.points.length, "point"),
      "Take turns to join two points. Lines may not cross. ",
      `Each empty triangle that you complete scores 1${again}. The higher score wins.`,
    );
    this.drawStage(board, {
      top: scoreboard(board, current, computer),
      ...this.#remark(board),
      marks: (spots) => [
        this.why.marks(board, spots),
        drawing(spots, board.lines, board.turns),
        [this.review.marks(spots), this.coach.marks(spots)],
        computer.thinking || shown === "why" ? [] : this.analysis.marks(board, spots),
      ],
    });
    const cards = [this.#gameCard(board), this.#movesCard(), this.#panelCard(board)];
    patch(this.side, cards);
    this.showCurrentMove();
    this.tree.centre();
    this.#offerGames();
  }

  /**
   * @param {Board} board
   * @returns {import("./sheet_view.js").Remark}
   */
  #remark(board) {
    const { computer } = this;
    const message = commentary(board, this.sheet.current, computer);
    if (computer.thinking) return { message, ...computer.failure };
    if (computer.onTurn) return { message, action: computer.inviteButton() };
    return board.lines_left > 0 && board.points.length > 2 ? this.coach.remark(message) : { message };
  }

  /** Whether the points were scattered by a seed, so that others like them can be had. */
  get #dotted() {
    return /^(dots|random)\b/i.test(this.sheet.start.game ?? "");
  }

  /** @param {() => number} countOfPoints */
  #scatter(countOfPoints) {
    const seed = String(1 + Math.floor(Math.random() * 99999));
    this.canvas.zoom.reset();
    this.sheet.restart(() => ({ game: `dots:${countOfPoints()}`, seed, rules: this.sheet.start.rules }));
  }

  /** @param {Board} board */
  #gameCard(board) {
    const { computer, sheet } = this;
    const count = board.points.length;
    /** @type {(more: number) => void} From the latest game, since several quick presses may be waiting. */
    const scatter = (more) => this.#scatter(() => (sheet.board?.points.length ?? 0) + more);
    const ruleMenu = menu("Rules", rules, sheet.start.rules ?? "standard", (chosen) =>
      sheet.restart(() => ({ ...sheet.start, rules: chosen })),
    );
    return h(
      "section",
      { class: "card game", "aria-label": "Game" },
      h("div", { class: "fields" }, computer.menus(), ruleMenu),
      computer.manner(),
      this.#dotted &&
        h(
          "div",
          { class: "row spread inline" },
          stepper("Points", count, [4, 40], (chosen) => scatter(chosen - count)),
          button("New points", () => scatter(0), { icon: "dice" }),
        ),
    );
  }

  #movesCard() {
    return card(
      "Moves",
      !this.editor && entry("Type a move", "Type 1-3", (line) => this.play(line)),
      moveList(this.sheet, (node) => this.review.flawOf(node)),
      this.moveButtons(this.review.startButton()),
      this.review.draw(),
    );
  }

  /** @param {Board} board */
  #panelCard(board) {
    const panel = Reflect.get(this.#panels, this.panel);
    const choose = (/** @type {string} */ name) => {
      this.panel = name;
      this.changed();
    };
    return h(
      "section",
      { class: "card panel", "aria-label": "Study" },
      segments("Panel", panelNames, this.panel, choose, "tabs"),
      this.editor ? hint("Choose Done when the points are in place.") : panel.draw(board),
    );
  }

  /** @param {string} game A mistyped one throws, and leaves the present game on the board. */
  async #visitNamed(game) {
    await run("board", { game });
    visit(addressOf(this.name, { game, ...this.#settings() }));
  }

  #offerGames() {
    const settings = this.#settings();
    const blank = addressOf(this.name, { points: "none", edit: true, ...settings });
    const { points, labels, lines = [], moves = [] } = this.sheet.board ?? {};
    const puzzle = addressOf("solitaire", startFields({ points, labels, lines: [...lines, ...moves] }));
    this.drawGallery(
      "Gallery",
      presetLinks(games, this.#dotted ? games[0] : this.preset, addressOf(this.name, settings), this.redraw),
      entry("Name a game", "Or name one: dots:20", (game) => attempt(() => this.#visitNamed(game))),
      hint(
        h("a", { href: blank }, "Place your own points"),
        ", drop a file on the page, or ",
        h("a", { href: puzzle }, "make this a puzzle"),
        ".",
      ),
    );
  }

  downloads() {
    return this.sheet.board ? offersOf(this) : [];
  }
}
