// The bar above a triangle board.
import { playerScore } from "../shared/board_frame.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/words.js";

/** @import { Board, Player } from "./types.js" */

/**
 * @param {Board} board
 * @param {(player: Player) => string} nameOf
 */
export function playerScores(board, nameOf = capital) {
  const sides = /** @type {Player[]} */ (["first", "second"]).map((player, index) => {
    const [name, moving] = [nameOf(player), board.lines_left > 0 && board.to_move === player];
    const role = moving ? "to move" : name === capital(player) ? "player" : player;
    const countLabel = `${capital(player)} player's score`;
    return playerScore({ look: player, moving, name, role, count: board.score[index], countLabel });
  });
  return h("div", { class: "scores" }, sides);
}

/**
 * Solitaire's counts, each beside its goal.
 * @param {[count: number, of: number]} lines
 * @param {[count: number, of: number | undefined]} triangles
 */
export function goalScores(lines, triangles) {
  /** @type {(label: string, counts: typeof triangles) => Element} */
  const tally = (label, [count, of]) =>
    h(
      "div",
      { class: "score goal-count" },
      h("b", {}, label),
      h("output", { "aria-label": label }, `${count} / ${of ?? "?"}`),
    );
  return h("div", { class: "scores" }, tally("Lines", lines), tally("Triangles", triangles));
}
