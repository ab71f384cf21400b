import { withOptions } from "../../shared/api.js";
import { classes, h, s } from "../../shared/dom.js";
import { progress } from "../../shared/progress.js";
import { button, hint, legend, toggle, verdictBox } from "../../shared/widgets.js";
import { capital, countOf } from "../../shared/words.js";
import { strokes, valuedMoves } from "../board/marks.js";
import { endsOf, lineName } from "../lines.js";
import { marginText, moveValues, outcomeFor, resultText, sureLead } from "../margins.js";
import { pointing } from "./pointing.js";

/** @import { Analysis, Board, Bounds } from "../types.js" */
/** @import { MoveValue } from "../margins.js" */

/** @type {Record<string, string>} */
const signs = { win: "▲", tie: "=", loss: "▼", unknown: "…" };
const mostListed = 120;
const mostOnBoard = 28;

/**
 * The best moves or, until those are known, the moves that are proved to win.
 * @param {MoveValue[]} values
 */
function worthShowing(values) {
  const best = values.filter((value) => value.best);
  return (best.length > 0 ? best : values.filter(({ outcome }) => outcome === "win")).slice(0, mostOnBoard);
}

/**
 * What goes under the result: the final score or, until that is known, a move that keeps what is proved.
 * @param {Analysis} analysis
 * @param {Board} board
 */
function prospect({ score, bounds, best_move: move }, board) {
  if (board.lines_left === 0) return "The game is over.";
  if (score) return `Best play ends ${score.join("–")}.`;
  const sure = sureLead(bounds, board.to_move);
  if (!move) return "These bounds are proved.";
  const name = lineName(board, move);
  if (sure >= 0) return `${name} keeps ${sure > 0 ? "the win" : "at least a tie"}.`;
  if (outcomeFor(bounds, board.to_move) === "loss") return `Whatever is drawn. ${name} loses by at most ${-sure}.`;
  return `These bounds are proved. ${name} is only a suggestion.`;
}

/** @param {string} outcome */
function lineSample(outcome) {
  return s(
    "svg",
    { viewBox: "0 0 22 10", "aria-hidden": "true" },
    s("path", { class: `option ${outcome}`, d: "M1,5H21" }),
  );
}

/** @param {Board} board */
function valuesLegend({ to_move: mover }) {
  return legend([
    [lineSample("win"), `${capital(mover)} wins`],
    [lineSample("tie"), "ties"],
    [lineSample("loss"), "loses"],
    [h("span", { class: "pill unknown" }, "+2"), "Final margin: First minus Second"],
    [h("span", { class: "pill unknown filled" }, "+2"), "Best: no other line does better"],
  ]);
}

/** The position's margin, and the legal moves grouped by theirs. */
export class AnalysisPanel {
  on = false;
  /** The listed move that the mouse or the focus is on. */
  #pointed = "";

  /** @param {import("../sheet_view.js").SheetView} view */
  constructor(view) {
    this.view = view;
    /** @type {import("../../shared/api.js").Query<Analysis>} */
    this.query = view.query("analyse");
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.on = params.has("analysis");
  }

  fields() {
    return { analysis: this.on };
  }

  /** @param {boolean} wanted */
  ask(wanted) {
    const { sheet } = this.view;
    this.query.ask(wanted && this.on && withOptions(sheet.body(), { "time-limit": 120 }));
    const { answer } = this.query;
    sheet.current.winner ??= answer?.winner;
  }

  /**
   * The moves' values on the board: all if they are few, else the best ones, or those from the point that is picked.
   * @param {Board} board
   * @param {import("../../shared/plane.js").Spot[]} spots
   */
  marks(board, spots) {
    const { answer } = this.query;
    const from = this.view.canvas.selected;
    let values = answer ? moveValues(answer, board.to_move) : [];
    if (from !== undefined) values = values.filter(({ line }) => endsOf(line).includes(from));
    else if (values.length > mostOnBoard) values = worthShowing(values);
    return [
      strokes(spots, board.legal_moves?.includes(this.#pointed) ? [this.#pointed] : [], "pointed"),
      s("g", {}, valuedMoves(spots, values, [...board.lines, ...board.moves])),
    ];
  }

  /** @param {Board} board */
  draw(board) {
    const { answer } = this.query;
    const onOff = toggle("Show every move’s value", this.on, (on) => {
      this.on = on;
      this.view.changed();
    });
    if (!this.on) return [onOff, hint("The exact result of each line, if both sides play perfectly from then on.")];
    if (!answer) return [onOff, progress(this.query)];

    /** @type {Map<string, MoveValue[]>} */
    const groups = new Map();
    for (const value of moveValues(answer, board.to_move)) {
      const [low, high] = value.bounds;
      const key = low === high ? String(low) : value.outcome;
      if (!groups.get(key)?.push(value)) groups.set(key, [value]);
    }
    const { sheet } = this.view;
    const time = answer.seconds < 1 ? `${Math.ceil(1000 * answer.seconds)} ms` : `${answer.seconds.toFixed(1)} s`;
    const searched = `${countOf(answer.nodes, "position")} in ${time}`;
    const badge = h("output", { class: "margin", "aria-label": "Margin" }, marginText(answer.bounds));
    return [
      onOff,
      verdictBox(badge, resultText(answer.bounds), prospect(answer, board)),
      progress(this.query, answer.winner && !answer.score ? "Narrowing the margin" : "Searching"),
      !this.query.running &&
        h(
          "div",
          { class: "row spread" },
          hint(answer.exact ? searched : `Not finished: ${searched}`),
          answer.best_play.length > 0 &&
            button("Play it out", () => sheet.follow(sheet.current, answer.best_play), { look: "small" }),
        ),
      groups.size > 0 && valuesLegend(board),
      h(
        "div",
        { class: "groups" },
        [...groups.values()].map((values) => this.#group(values, board)),
      ),
    ];
  }

  /**
   * @param {MoveValue[]} values
   * @param {Board} board
   */
  #group(values, board) {
    const [{ outcome, best }] = values;
    /** @type {Bounds} */
    const bounds = [Math.min(...values.map((one) => one.bounds[0])), Math.max(...values.map((one) => one.bounds[1]))];
    const mover = capital(board.to_move);
    const meaning = { win: `${mover} wins`, tie: "A tie", loss: `${mover} loses` }[outcome] ?? resultText(bounds);
    const chips = values.slice(0, mostListed).map(({ line }) => {
      const point = (/** @type {boolean} */ on) => {
        this.#pointed = on ? line : "";
        this.view.redraw();
      };
      const onclick = () => this.view.play(line);
      return h("button", { type: "button", class: "chip", onclick, ...pointing(point) }, lineName(board, line));
    });
    return h(
      "div",
      { class: classes("group", outcome, best && "best"), role: "group", "aria-label": `Margin ${marginText(bounds)}` },
      h(
        "h3",
        {},
        h("span", { class: "pill" }, marginText(bounds)),
        h("span", { class: "sign", "aria-hidden": "true" }, signs[outcome]),
        meaning,
        h("small", {}, `${best ? "best · " : ""}${countOf(values.length, "move")}`),
      ),
      h("div", { class: "chips" }, chips, values.length > mostListed && hint(`and ${values.length - mostListed} more`)),
    );
  }
}
