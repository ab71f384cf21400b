// The rules of an animal game: in the address, in requests and in menus.
import { menu } from "../shared/widgets.js";
import { cellOf } from "./lattice.js";

/** @import { Choices } from "../shared/widgets.js" */
/** @typedef {{lattice: string, bias: string, board: string, handicap: string}} Rules As the options are written. */

/** @type {Rules} */
const usual = { lattice: "square", bias: "1,1", board: "infinite", handicap: "0" };

/** @type {(values: string[], label: (value: string) => string) => Choices} */
const labelled = (values, label) => values.map((value) => [value, label(value)]);

/** @type {Choices} */
export const latticeNames = [
  ["square", "Square"],
  ["hex", "Hexagonal"],
  ["triangle", "Triangular"],
];

/** @type {Record<keyof Rules, [label: string, choices: Choices]>} */
const menus = {
  lattice: ["Lattice", latticeNames],
  bias: ["Bias", labelled(["1,1", "1,2", "1,3", "2,1", "2,2", "2,3", "2,4"], (bias) => bias.replace(",", " against "))],
  board: ["Board", [["infinite", "Endless"], ...labelled(["3x3", "4x4", "5x5", "6x6"], (b) => b.replace("x", " × "))]],
  handicap: ["Handicap", [["0", "None"], ...labelled(["1", "2", "3"], (marks) => `${marks} extra`)]],
};

/**
 * @param {URLSearchParams} params
 * @returns {Rules}
 */
export function rulesIn(params) {
  const given = Object.entries(usual).map(([name, value]) => [name, params.get(name) || value]);
  return /** @type {Rules} */ (Object.fromEntries(given));
}

/** @param {Rules} rules */
export function rulesFields(rules) {
  return Object.fromEntries(Object.entries(rules).filter(([name, value]) => value !== Reflect.get(usual, name)));
}

/** @param {import("./types.js").Position} position */
export function rulesOf({ lattice, bias, board, handicap }) {
  if (lattice === "cube") throw new Error("The workbench draws flat lattices. For cubes, use the command line.");
  return { lattice, bias: bias.join(","), board: board?.join("x") ?? "infinite", handicap: String(handicap) };
}

/** @param {import("./lattice.js").Cell[][]} team */
export function shapeText(team) {
  return team.map((cells) => cells.join("/")).join("+");
}

/** @param {string} shape As shapeText() gives it, or "none". */
export function teamOf(shape) {
  return shape === "none" ? [[]] : shape.split("+").map((cells) => cells.split("/").map(cellOf));
}

/** @param {import("./types.js").Position} position */
export function animalFields(position) {
  return { shape: shapeText(position.animals), ...rulesFields(rulesOf(position)) };
}

/** @param {Rules} rules */
export function rulesText({ lattice, bias, board, handicap }) {
  const size = board === "infinite" ? "the endless" : `a ${board.replace("x", " × ")}`;
  const cells = latticeNames.find(([name]) => name === lattice)?.[1].toLowerCase();
  const extra = handicap === "0" ? "" : `, and a handicap of ${handicap}`;
  return `On ${size} ${cells} board, with a bias of ${bias.replace(",", " against ")}${extra}.`;
}

/**
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onChange
 */
export function rulesMenus(rules, onChange) {
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(menus));
  return names.map((name) => menu(...menus[name], rules[name], (value) => onChange({ ...rules, [name]: value })));
}
