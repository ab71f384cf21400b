// The gallery of the animal games.
import { addressOf } from "../shared/address.js";
import { galleryItem } from "../shared/widgets.js";
import { animalPicture, cellsOfRows, lattices } from "./lattice.js";
import { rulesFields, rulesIn, shapeText } from "./rules_form.js";

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} caption
 * @property {string} rows
 * @property {string} rules As in an address.
 * @property {string} [remark] Shown for as long as the search has no verdict.
 */

/** @type {Preset[]} */
export const presets = [
  { title: "The square", caption: "One mark each", rows: "XX/XX", rules: "" },
  { title: "Sieben’s P5", caption: "Wild, with bias 1,2", rows: "XX./..X", rules: "bias=1,2" },
  { title: "Three in a row", caption: "Sieben, bias 1,2", rows: "XXX", rules: "bias=1,2" },
  { title: "A team of two", caption: "Either, with bias 1,2", rows: "XXX+X./XX", rules: "bias=1,2" },
  { title: "The T", caption: "On a 4 × 4 board", rows: "XXX/.X.", rules: "board=4x4" },
  { title: "The N pentomino", caption: "One mark each", rows: "XXX./..XX", rules: "" },
  {
    title: "Snaky",
    caption: "Beyond the search",
    rows: "XXXX./...XX",
    rules: "",
    remark:
      "Snaky is a winner by a published proof, which this search is not known to find. " +
      "With a handicap of 2 it soon finds a win.",
  },
  { title: "Three hexagons", caption: "Bias 1,2", rows: "XX/X.", rules: "lattice=hex&bias=1,2" },
  { title: "Four triangles", caption: "One mark each", rows: "..X./.XXX", rules: "lattice=triangle" },
];

/** @param {Preset} preset */
export function gameOf({ rows, rules }) {
  return { team: rows.split("+").map(cellsOfRows), rules: rulesIn(new URLSearchParams(rules)) };
}

/** @param {ReturnType<typeof gameOf>} game */
function addressOfGame({ team, rules }) {
  return addressOf("animals", { shape: shapeText(team.map((cells) => cells.toSorted())), ...rulesFields(rules) });
}

/** @param {ReturnType<typeof gameOf>} game */
export function presetOf(game) {
  const address = addressOfGame(game);
  return presets.find((preset) => addressOfGame(gameOf(preset)) === address);
}

/** @param {Preset | undefined} current */
export function presetLinks(current) {
  return presets.map((preset) => {
    const game = gameOf(preset);
    const item = { ...preset, address: addressOfGame(game), current: preset === current };
    return galleryItem(item, animalPicture(lattices[game.rules.lattice], game.team));
  });
}
