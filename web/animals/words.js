// Animal verdicts and positions in words.
import { capital, countOf, sentence } from "../shared/words.js";

/** @import { Departure, Position, Side, Verdict } from "./types.js" */

/** So that no verdict rests on colour. */
export const verdictSigns = { winner: "✓", loser: "✕", open: "?" };
/** "Open" would read as an open problem. */
export const verdictNames = { winner: "Winner", loser: "Loser", open: "Undecided" };

/** @param {Verdict} solution */
export function proofName({ verdict, reason, paving }) {
  if (verdict === "winner") return "the strategy";
  if (reason === "priorities") return "the priority strategy";
  if (reason === "tiles") return "the tiling";
  return paving?.pairs.length || reason === "patches" ? "the paving" : "the search";
}

/**
 * @param {Verdict} solution
 * @param {Departure & {cell: string}} departure
 */
export function departureText(solution, { move, cell, wanted, verdict }) {
  const side = solution.verdict === "winner" ? "Maker" : "Breaker";
  const marks = wanted.map((mark) => `(${mark})`).join(" and ");
  const fault = marks ? `where ${proofName(solution)} marks ${marks}` : "which throws the game away";
  const now = { winner: "Maker wins", loser: "Breaker holds", open: "a short search does not decide it" }[verdict];
  return `Play left the proof at move ${move}: ${side} marked (${cell}), ${fault}. As the board now is, ${now}.`;
}

/** @param {unknown} error The engine's, on a list of moves that ends with the user's mark. */
export function markRefusal(error) {
  return sentence(sentence(error).replace(/^Move \d+[^:]*: /, ""));
}

/** @param {Verdict} solution */
export function reasonText({ verdict, reason, turns = 0, paving }) {
  if (verdict === "winner") return `Maker builds it within ${countOf(turns, "turn")}, whatever Breaker does.`;
  if (verdict === "open") return "The animal may be a winner or a loser. Meanwhile you can play both sides.";
  if (reason === "priorities") return "Breaker answers each mark with the first free cells of its priority list.";
  if (reason === "patches") return "Breaker patches a paving around Maker’s first marks, then answers with partners.";
  if (reason === "tiles") return "Breaker cuts the board into tiles, and answers each mark within its tile.";
  if (!paving) return "A complete search shows that Breaker holds this board.";
  if (paving.pairs.length === 0) return "Maker has no room to build it.";
  return "Breaker answers each mark with its partners, and every copy holds a pair.";
}

/**
 * @param {Position} position
 * @param {Side | undefined} user None if the user plays both sides.
 * @param {boolean} paved
 */
export function turnText({ winner, to_move: mover, marks_left: marks, moves }, user, paved) {
  if (winner === "maker") return `${user === "breaker" ? "You lose. " : ""}Maker has built the animal.`;
  if (winner) return `${user === "maker" ? "You lose. " : ""}The board is full, and Breaker has won.`;
  if (user && mover !== user) return `${capital(mover ?? "")} is replying…`;
  const cells = marks === 1 ? "a cell" : `${marks} cells`;
  if (!user) return `${capital(mover ?? "")} to mark ${cells}.`;
  if (user === "breaker") return `Mark ${cells} to stop her.`;
  if (moves.length === 0) return `Mark ${cells}. Drag to move the board.`;
  return paved ? `Breaker has the partners. Mark ${cells}.` : `Mark ${cells}.`;
}
