// What a proof claims, in words and as an address.
import { rulesFields, rulesOf } from "../animals/rules_form.js";
import { addressOfPosition } from "../position_address.js";
import { addressOf } from "../shared/address.js";
import { capital, countOf } from "../shared/words.js";

/** @typedef {any} Claim A proof's first line has it: see docs/proofs.md. Only a valid proof's is known to be sound. */

/**
 * Of a valid proof.
 * @param {Claim} claim
 */
export function headline({ family, sizes, verdict, game, triangles, added, margin, winner, only_move: only }) {
  if (family) return `${family === "wild" ? "Wild animals" : "Polyominoes"} of up to ${countOf(sizes.length, "cell")}`;
  const place = game.moves?.length > 0 ? " from here" : "";
  if (verdict) return `This ${game.animals.length > 1 ? "team" : "animal"} is a ${verdict}${place}`;
  if (added) return `${countOf(added.length, "line")} can complete ${countOf(triangles, "triangle")}`;
  if (margin === 0 || winner === "tie") return "This game is a tie";
  if (winner) return `${capital(winner)} wins${only ? `, by ${only} alone` : ""}`;
  return `${margin > 0 ? "First" : "Second"} wins by ${Math.abs(margin)}`;
}

/**
 * Throws if no tab shows such a game.
 * @param {Claim} claim
 */
export function addressOfClaim(claim) {
  const { family, sizes, game, added, triangles } = claim;
  if (family) return addressOf("classify", { family, cells: sizes.length, ...rulesFields(rulesOf(claim)) });
  return addressOfPosition(added ? { ...game, k: game.k ?? added.length, t: triangles } : game);
}
