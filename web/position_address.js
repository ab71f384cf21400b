import { animalFields } from "./animals/rules_form.js";
import { addressOf } from "./shared/address.js";
import { startFields } from "./triangles/start.js";

/**
 * The address of the tab that plays a position. Throws if no tab does.
 * @param {any} position As a position file has it.
 */
export function addressOfPosition(position, solitaire = position.k !== undefined) {
  const { lines = [], moves = [], k, t } = position;
  if (position.animals) return addressOf("animals", { ...animalFields(position), moves: moves.join(" ") });
  if (solitaire) return addressOf("solitaire", { ...startFields({ ...position, lines: [...lines, ...moves] }), k, t });
  const opponent = moves.length > 0 && "friend";
  return addressOf("triangles", { ...startFields(position), moves: moves.join(" "), opponent });
}
