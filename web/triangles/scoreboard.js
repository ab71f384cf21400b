// What is said above and below the board of a two-player game.
import { playerScore } from "../shared/board_frame.js";
import { h } from "../shared/dom.js";
import { capital, countOf } from "../shared/words.js";
import { lineName } from "./lines.js";

/** @import { Computer } from "./computer.js" */
/** @import { MoveNode } from "./move_tree.js" */
/** @import { Board, Player } from "./types.js" */

/**
 * "You" or the computer's title if these moves were theirs, and else "First" or "Second".
 * @param {Player} player
 * @param {Computer} computer
 * @param {MoveNode[]} moves
 */
export function nameOf(player, computer, moves) {
  const own = computer.present && moves.every(({ author, turn }) => author === computer.seat(turn?.player));
  return !own ? capital(player) : computer.plays(player) ? computer.title : "You";
}

/**
 * @param {Board} board
 * @param {MoveNode} current
 * @param {Computer} computer
 */
export function scoreboard(board, current, computer) {
  const sides = /** @type {Player[]} */ (["first", "second"]).map((player, index) => {
    const moving = board.lines_left > 0 && board.to_move === player;
    const name = nameOf(player, computer, board.lines_left > 0 ? [] : current.path());
    return playerScore({
      look: player,
      moving,
      name,
      role: moving ? "to move" : name === capital(player) ? "player" : player,
      count: board.score[index],
      countLabel: `${capital(player)} player's score`,
    });
  });
  return h("div", { class: "scores" }, sides);
}

/**
 * @param {Board} board
 * @param {MoveNode} current
 * @param {Computer} computer
 */
export function commentary(board, current, computer) {
  const { points, lines_left: left } = board;
  const [first, second] = board.score;
  if (points.length < 3) return "A game needs three points or more: choose Edit points.";
  if (left === 0) {
    const winner = nameOf(first > second ? "first" : "second", computer, current.path());
    const result = first === second ? "A tie," : winner === "You" ? "You win" : `${winner} wins`;
    return `Game over. ${result} ${Math.max(first, second)}–${Math.min(first, second)}.`;
  }
  if (computer.thinking) return computer.status;
  const last = current.turn;
  if (!last) return computer.onTurn ? "The game starts here." : "Drag between two points, or tap each.";
  const took = last.triangles.length > 0 ? ` and took ${countOf(last.triangles.length, "triangle")}` : "";
  const mover = nameOf(last.player, computer, [current]);
  return `${mover} drew ${lineName(board, last.line)}${took} · ${countOf(left, "line")} left`;
}
