import { diagram } from "../animals/diagram.js";
import { animalPicture, boardCells, cellOf, lattices } from "../animals/lattice.js";
import { rulesOf, rulesText } from "../animals/rules_form.js";
import { tallyTable } from "../animals/tally.js";
import { h, patch } from "../shared/dom.js";
import { boxAround } from "../shared/plane.js";
import { progress } from "../shared/progress.js";
import { View } from "../shared/view.js";
import { card, hint, verdictBox } from "../shared/widgets.js";
import { sentence } from "../shared/words.js";
import { drawing, strokes } from "../triangles/board/marks.js";
import { PlainBoard } from "../triangles/board/plain_board.js";
import { addressOfClaim, headline } from "./claims.js";
import { proofFiles } from "./open_proof.js";

/** @import { Query } from "../shared/api.js" */
/** @import { Claim } from "./claims.js" */
/** @typedef {{valid: boolean, claim: Claim, summary?: string, reason?: string, limit?: string}} Check */

// Of the cells of a board that is drawn.
const mostAcross = 40;

/** A proof's check, beside the game that it is about. */
export class ProofView extends View {
  /** @type {File | undefined} */
  #file;
  #id = "";
  /** @type {Query<Check>} */
  #check = this.query("verify");
  /** @type {Query<import("../animals/types.js").Position>} */
  #animal = this.query("show");
  #plain = new PlainBoard(this);
  #picture = h("div", { class: "claimed" });

  constructor() {
    super("proof");
    this.intro.after(this.side);
    this.stage.ariaLabel = "The game of the proof";
    this.stage.append(this.#plain.canvas.paper.element, this.#picture);
    this.gallery.remove();
  }

  /** @param {URLSearchParams} params */
  open(params) {
    this.#id = params.get("check") ?? "";
    this.#file = proofFiles.get(this.#id);
    this.redraw();
  }

  fields() {
    return { check: this.#id };
  }

  // A check is no change that could be taken back.
  async undo() {}
  async redo() {}

  /**
   * The browser's history keeps it, through Back and a reload. The address does not, or any link could say "valid".
   * @returns {{name: string, check: Check} | undefined}
   */
  #result() {
    const file = this.#file;
    if (!history.state) this.#check.ask(file && { file: { name: file.name, blob: file } });
    const check = this.#check.answer;
    if (file && check && !history.state && !check.limit) history.replaceState({ name: file.name, check }, "");
    return history.state ?? undefined;
  }

  draw() {
    const { name = this.#file?.name, check } = this.#result() ?? {};
    const title = check?.valid ? headline(check.claim) : check ? "This proof does not hold" : "Check a proof";
    this.drawIntro(title, "A proof is checked by code that shares nothing with the searches that write one.");
    const claim = check?.claim;
    this.#drawGame(claim, Boolean(check?.valid));
    const waiting = progress(this.#check, "Checking") ?? hint("Drop a proof on the page, or choose Open file.");
    patch(this.side, card("Check", check ? this.#verdict(name ?? "", check) : [name && h("b", {}, name), waiting]));
  }

  /**
   * @param {string} name
   * @param {Check} check
   */
  #verdict(name, { valid, summary, reason, claim }) {
    const badge = h("span", { class: "margin", "aria-hidden": "true" }, valid ? "✓" : "✕");
    const query = claim?.game?.animals ? this.#animal : this.#plain.query;
    const drawable = claim?.family ? valid : Boolean(query.answer);
    return [
      verdictBox(badge, `The proof is ${valid ? "valid" : "rejected"}`, name, valid ? "win" : "loss"),
      h("p", {}, sentence(valid ? summary : reason)),
      !valid && drawable && hint("This is the game that it names. Nothing is proved about it."),
      drawable && this.#link(claim),
      query.error && (query.refused ? hint(`Its game cannot be shown. ${sentence(query.error)}`) : progress(query)),
    ];
  }

  /** @param {Claim} claim */
  #link(claim) {
    try {
      const label = claim.family ? "Open this family" : "Open this game";
      return h("a", { class: "button primary", href: addressOfClaim(claim) }, label);
    } catch (error) {
      return hint(sentence(error));
    }
  }

  /**
   * @param {Claim} claim
   * @param {boolean} valid
   */
  #drawGame(claim, valid) {
    const game = typeof claim?.game === "object" && claim.game;
    const added = (valid && claim.added) || [];
    this.#animal.ask(game?.animals && { game });
    const board = this.#plain.show(game && !game.animals ? { game, options: { moves: added } } : undefined);
    this.#plain.draw((spots, { lines, moves, turns }) => {
      const only = strokes(spots, valid && claim.only_move ? [claim.only_move] : [], "suggested");
      if (!claim.added) return [...drawing(spots, lines, turns), only];
      const before = moves.length - added.length;
      const own = turns.slice(before).map((turn) => ({ ...turn, player: /** @type {const} */ ("first") }));
      return drawing(spots, [...lines, ...moves.slice(0, before)], own);
    });
    const position = this.#animal.answer;
    const picture = valid && claim.family ? [tallyTable(claim.sizes)] : position ? animalParts(position) : [];
    patch(this.#picture, picture);
    this.#plain.canvas.paper.element.hidden = !board;
    this.#picture.hidden = picture.length === 0;
    this.stage.hidden = !board && picture.length === 0;
  }
}

/** @param {import("../animals/types.js").Position} position */
function animalParts(position) {
  const lattice = lattices[position.lattice];
  if (!lattice) return [];
  const cells = position.board ? boardCells(position.board) : position.moves.map(cellOf);
  const { width, height } = boxAround(cells);
  const fits = cells.length > 0 && Math.max(width, height) < mostAcross;
  const rules = h("p", {}, rulesText(rulesOf(position)));
  return [animalPicture(lattice, position.animals), rules, ...(fits ? [diagram(lattice, cells, position)] : [])];
}
