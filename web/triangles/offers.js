// What a two-player game offers to download.
import { withOptions } from "../shared/api.js";
import { fileNameOf } from "./start.js";

/** @import { Offer } from "../shared/downloads.js" */

/**
 * @param {import("./play_view.js").PlayView} view
 * @returns {Offer[]}
 */
export function offersOf({ sheet, why, odds, tree }) {
  const body = sheet.body();
  const name = fileNameOf(sheet.start);
  /** @type {(title: string, note: string, tail: string, verb: string, write?: Offer["write"], more?: {}) => Offer} */
  const offer = (title, caption, tail, verb, write, more = {}) => {
    return { title, caption, name: name + tail, verb, write, body: withOptions(body, more) };
  };
  const ofMoves = [
    offer("Move by move", "A panel for each move", "-moves", "draw", "output", { kind: "strip" }),
    offer("Review", "Each mistake, and the better move", "-review", "review", "figure", { "time-limit": 30 }),
  ];
  return [
    offer("Position", "With the moves so far", "", "show"),
    offer("Figure", "The board as it stands", "", "draw", "output"),
    ...(sheet.current.depth > 0 ? ofMoves : []),
    ...why.downloads(),
    offer("Moves by value", "Every legal move", "-values", "solve", "figure", { "all-moves": true }),
    offer("Odds", "As a bar chart", "-odds", "odds", "figure", odds.options()),
    offer("Game tree", "As deep as can be read", "-tree", "tree", "figure", { ...tree.options(), fit: true }),
    offer("Proof", "Of the margin", "-proof", "solve", "proof"),
    offer("Proof of the winner", "Within reach on larger boards", "-winner-proof", "solve", "proof", { winner: true }),
  ];
}
