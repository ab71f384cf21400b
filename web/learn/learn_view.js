import { run } from "../shared/api.js";
import { BoardFrame } from "../shared/board_frame.js";
import { h, patch } from "../shared/dom.js";
import { refusal } from "../shared/errors.js";
import { View } from "../shared/view.js";
import { button, card, hint } from "../shared/widgets.js";
import { countOf, sentence } from "../shared/words.js";
import { drawing, strokes } from "../triangles/board/marks.js";
import { PlainBoard } from "../triangles/board/plain_board.js";
import { playerScores } from "../triangles/scores.js";
import { lessons, points, script } from "./lessons.js";

/** @import { Board } from "../triangles/types.js" */

// Long enough to see what one's own line did.
const pause = 700;
const firstGame = "#triangles?game=dots:8&opponent=level1";

/** @param {string[]} moves */
const bodyOf = (moves) => ({ game: { points, moves } });

/** For a page that was opened with no game in its address. */
export function invitation() {
  return h("p", { class: "invitation" }, "New here? ", h("a", { href: "#learn" }, "Learn the rules in a minute"));
}

/** One short game, in which each of the user's lines shows a rule. */
export class LearnView extends View {
  /** @type {string[]} */
  moves = [];
  /** Whether the user has tried the line that is refused. */
  tried = false;
  #plain = new PlainBoard(this, (line) => this.#play(line));
  #frame = new BoardFrame(this.stage, this.#plain.canvas.paper);
  /** @type {import("../shared/api.js").Query<{move: string}>} */
  #reply = this.query("reply");
  /** @type {number | undefined} */
  #timer;

  constructor() {
    super("learn");
    this.gallery.remove();
  }

  /** @param {URLSearchParams} params */
  async open(params) {
    try {
      const { moves } = (await run("board", bodyOf(params.get("moves")?.split(" ") ?? []))).answer;
      if (script.some((line, at) => line !== (moves[at] ?? line))) throw refusal("its moves are not the lesson’s");
      [this.moves, this.tried] = [moves, params.has("tried")];
    } catch (error) {
      this.reportBadLink(error);
    }
    this.#plain.forgive();
    this.redraw();
  }

  fields() {
    return { moves: this.moves.join(" "), tried: this.tried };
  }

  get #done() {
    const made = this.moves.length;
    return lessons.filter(({ after, refused }) => made > after || (refused && this.tried && made === after));
  }

  /** The one that waits for the user's line, if any does. */
  get #lesson() {
    const next = lessons.at(this.#done.length);
    return next?.after === this.moves.length ? next : undefined;
  }

  /** @param {string} drawn */
  #play(drawn) {
    const position = () => {
      if (this.#done.length === lessons.length) throw refusal("no line is left");
      if (!this.#lesson) throw refusal("wait for Pencil’s line");
      return bodyOf(this.moves);
    };
    this.#plain.judge(drawn, position, (line, legal) => {
      const { line: wanted = line, refused = false } = this.#lesson ?? {};
      if (legal && line !== wanted) throw refusal(`${line} is allowed too, but this lesson needs ${wanted}`);
      if (legal) this.moves = [...this.moves, line];
      else if (refused && line === wanted) this.tried = true;
      this.commit();
    });
  }

  /** @param {Board} board */
  #answer(board) {
    const { moves } = this;
    const due = board.moves.length === moves.length && board.lines_left > 0 && board.to_move === "second";
    const scripted = script.at(moves.length);
    this.#reply.ask(due && !scripted && { ...bodyOf(moves), options: { player: "greedy" } });
    const line = due && (scripted ?? this.#reply.answer?.move);
    if (!line || this.#timer !== undefined) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.moves === moves) this.moves = [...moves, line];
      this.#plain.forgive();
      this.changed();
    }, pause);
  }

  #restart() {
    [this.moves, this.tried] = [[], false];
    this.#plain.forgive();
    this.commit();
  }

  draw() {
    const plain = this.#plain;
    const board = plain.show(bodyOf(this.moves));
    if (board) this.#answer(board);
    const line = this.#lesson?.line;
    this.drawIntro("Learn in a minute", "One short game against Pencil shows you all the rules.");
    plain.draw((spots, { turns }) => [strokes(spots, line ? [line] : [], "suggested"), ...drawing(spots, [], turns)]);
    const failed = [plain.query, this.#reply].find((query) => query.error);
    this.#frame.draw({
      top: board && [playerScores(board, (player) => (player === "first" ? "You" : "Pencil")), this.#coach(board)],
      message: board && `${countOf(board.lines_left, "line")} left`,
      problem: failed ? sentence(failed.error) : plain.complaint,
      retry: failed?.retry,
      toolbar: [
        h("div", { class: "joined" }, this.undoButtons()),
        button("Restart", () => this.#restart(), { icon: "restart", disabled: this.moves.length === 0 }),
      ],
    });
    const rules = this.#done.map(({ rule }) => h("li", {}, rule));
    patch(
      this.side,
      card(
        "The rules so far",
        rules.length > 0 ? h("ol", { class: "rules" }, rules) : hint("Each line shows you one."),
      ),
      card("Then", onward()),
    );
  }

  /** @param {Board} board */
  #coach(board) {
    const learnt = this.#done.at(-1)?.rule;
    const [mine, theirs] = board.score;
    const result = `${mine > theirs ? "You win" : "The game ends"} ${mine}–${theirs}, and you know all the rules. `;
    const task = this.#lesson
      ? [h("small", {}, `${this.#done.length + 1} of ${lessons.length}`), this.#lesson.task]
      : [];
    return h(
      "div",
      { class: "coach", role: "status" },
      learnt && h("p", { class: "learnt" }, learnt),
      h(
        "p",
        { class: "task" },
        board.lines_left > 0 ? task : [result, h("a", { href: firstGame }, "Play a real game")],
      ),
    );
  }
}

function onward() {
  const ways = [
    [firstGame, "Play the computer", "Eight points, at its gentlest level"],
    ["#puzzles?difficulty=1", "Solve a puzzle", "Find the one line that wins"],
    ["#animals", "Try the other game", "Build a shape against an opponent who blocks it"],
  ];
  return ways.map(([href, title, caption]) =>
    h("a", { class: "way", href }, h("b", {}, title), h("small", {}, caption)),
  );
}
