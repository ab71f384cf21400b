import { addressOf, choiceIn, visit } from "../shared/address.js";
import { run, withOptions } from "../shared/api.js";
import { h, patch } from "../shared/dom.js";
import { attempt } from "../shared/toast.js";
import { card, entry, hint, menu, segments } from "../shared/widgets.js";
import { countOf } from "../shared/words.js";
import { drawing } from "./board/marks.js";
import { Computer } from "./computer.js";
import { AnalysisPanel } from "./panels/analysis.js";
import { moveList } from "./panels/move_list.js";
import { OddsPanel } from "./panels/odds.js";
import { Review } from "./panels/review.js";
import { TreePanel } from "./panels/tree.js";
import { games, presetLinks } from "./presets.js";
import { commentary, scoreboard } from "./scoreboard.js";
import { SheetView } from "./sheet_view.js";
import { fileNameOf, startFields } from "./start.js";

/** @import { Board } from "./types.js" */
/** @import { Offer } from "../shared/downloads.js" */
/** @import { Choices } from "../shared/widgets.js" */

/** @type {Choices} */
const panelNames = [
  ["analysis", "Analysis"],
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
  analysis = new AnalysisPanel(this);
  odds = new OddsPanel(this);
  tree = new TreePanel(this);
  review = new Review(this);

  constructor() {
    super("triangles", games);
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.computer.open(params);
    this.analysis.on = params.has("analysis");
    this.panel = choiceIn(params, "panel", panelNames);
    return super.open(params);
  }

  /** What stays the same when another game is chosen. */
  #settings() {
    return {
      ...this.computer.fields(),
      analysis: this.analysis.on,
      panel: this.panel !== "analysis" && this.panel,
    };
  }

  fields() {
    return { ...super.fields(), ...this.#settings() };
  }

  veto() {
    return this.computer.toMove ? "Wait for your opponent's line." : "";
  }

  /** @param {import("./move_tree.js").MoveNode} node */
  isUsers(node) {
    return !this.computer.plays(node.turn?.player);
  }

  draw() {
    const { board } = this.sheet;
    if (!board) return;
    const shown = this.editor ? "" : this.panel;
    this.computer.think();
    this.analysis.ask(Boolean(shown));
    this.odds.ask(shown === "odds");
    this.tree.ask(shown === "tree");
    this.review.ask(Boolean(shown));

    const again = this.sheet.start.rules === "move-again" ? ", and whoever scores draws again" : "";
    this.drawIntro(
      this.preset?.title ?? countOf(board.points.length, "point"),
      "Take turns to join two points. Lines may not cross. ",
      `Each empty triangle that you complete scores 1${again}. The higher score wins.`,
    );
    this.drawStage(board, {
      top: scoreboard(board, this.computer),
      message: commentary(board, this.computer),
      marks: (spots) => [...drawing(spots, board.lines, board.turns), ...this.analysis.marks(board, spots)],
    });
    patch(this.side, this.#gameCard(), this.#movesCard(), this.#panelCard(board));
    this.#offerGames();
  }

  #gameCard() {
    const { computer, sheet } = this;
    return h(
      "section",
      { class: "card fields", "aria-label": "Game" },
      computer.menus(),
      menu("Rules", rules, sheet.start.rules ?? "standard", (chosen) =>
        sheet.restart(() => ({ ...sheet.start, rules: chosen })),
      ),
    );
  }

  #movesCard() {
    return card(
      "Moves",
      !this.editor && entry("Type a move", "Type 1-3", (line) => this.play(line)),
      moveList(this.sheet, (node) => this.review.flawOf(node)),
      this.review.draw(),
    );
  }

  /** @param {Board} board */
  #panelCard(board) {
    const panel = this.panel === "odds" ? this.odds : this.panel === "tree" ? this.tree : this.analysis;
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
      presetLinks(games, this.preset, addressOf(this.name, settings), this.redraw),
      entry("Name a game", "Or name one: dots:20", (game) => attempt(() => this.#visitNamed(game))),
      hint(
        h("a", { href: blank }, "Place your own points"),
        ", drop a file on the page, or ",
        h("a", { href: puzzle }, "make this a puzzle"),
        ".",
      ),
    );
  }

  /** @returns {Offer[]} */
  downloads() {
    const body = this.sheet.body();
    const name = fileNameOf(this.sheet.start);
    /** @type {(title: string, note: string, tail: string, verb: string, write?: Offer["write"], more?: {}) => Offer} */
    const offer = (title, caption, tail, verb, write, more = {}) => {
      return { title, caption, name: name + tail, verb, write, body: withOptions(body, more) };
    };
    const strip = offer("Move by move", "A panel for each move", "-moves", "draw", "output", { kind: "strip" });
    return [
      offer("Position", "With the moves so far", "", "show"),
      offer("Proof", "Of the margin, for pencil verify", "-proof", "solve", "proof"),
      offer("Figure", "The board as it stands", "", "draw", "output"),
      ...(this.sheet.current.depth > 0 ? [strip] : []),
      offer("Moves by value", "Every legal move", "-values", "solve", "figure", { "all-moves": true }),
      offer("Odds", "As a bar chart", "-odds", "odds", "figure", this.odds.options()),
      offer("Game tree", "To the panel’s depth", "-tree", "tree", "figure", this.tree.options()),
    ];
  }
}
