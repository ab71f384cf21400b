// The galleries of the triangle games.
import { addressOf } from "../shared/address.js";
import { run } from "../shared/api.js";
import { s } from "../shared/dom.js";
import { galleryItem } from "../shared/widgets.js";
import { thumbnail } from "./board/marks.js";
import { bodyOf, startFields, startIn } from "./start.js";

/** @typedef {{title: string, caption: string, query: string}} Preset The query is a part of an address. */

const horiyama = "Horiyama et al., 2014";
const scattered = "points=1,12/9,11/4,10/10,8/4,7/0,5/8,5/9,2/1,1";

/** @type {Preset[]} */
export const games = [
  { title: "Dots on paper", caption: "As many as you like", query: "game=dots:10&seed=1" },
  { title: "The octagon", caption: "Durawa’s puzzle", query: "game=polygon:8" },
  { title: "Convex position", caption: horiyama, query: "game=convex:7" },
  { title: "One point inside", caption: horiyama, query: "points=0,0/12,0/6,10/6,4" },
  { title: "Eleven in a ring", caption: "Try the convex opponent", query: "game=convex:11" },
  { title: "Move again", caption: "Aichholzer et al., 2005", query: "game=convex:9&rules=move-again" },
  { title: "Octagon and centre", caption: "No diameters now", query: "game=polygon:8&add=centre" },
  { title: "Squared paper", caption: "Three points in a row", query: "game=grid:3x3" },
  { title: "Scattered points", caption: "Sankaku-tori", query: scattered },
];

/** @type {Preset[]} */
export const puzzles = [
  {
    title: "Three lines",
    caption: "Eight points",
    query: "points=12,11/0,10/6,8/0,6/6,5/12,3/1,2/7,2&lines=1-2+1-6+2-3+2-4+2-6+4-7+5-8&k=3",
  },
  {
    title: "Two lines",
    caption: "Make each count",
    query: "points=1,12/7,11/7,8/11,7/2,5/9,3/4,2/0,0&lines=2-4+2-5+3-4+3-5+5-7+5-8+6-7+6-8&k=2",
  },
  {
    title: "Four lines",
    caption: "Nine points",
    query: `${scattered}&lines=1-6+2-6+2-9+4-8+4-9+6-9+7-8+7-9&k=4`,
  },
  {
    title: "Two crescents",
    caption: `After ${horiyama}`,
    query:
      "points=0,10/3,8/4,5/3,2/0,0/12,10/9,8/8,5/9,2/12,0" +
      "&lines=1-2+2-3+3-4+4-5+1-5+1-3+3-5+6-7+7-8+8-9+9-10+6-10+6-8+8-10&k=9",
  },
  { title: "From nothing", caption: "No line drawn yet", query: `${scattered}&k=10` },
];

/** @param {Preset} preset */
export function startOf({ query }) {
  return startIn(new URLSearchParams(query)) ?? {};
}

/**
 * @param {Preset[]} presets
 * @param {import("./start.js").Start} start
 */
export function presetOf(presets, start) {
  const address = addressOf("", startFields(start));
  return presets.find((preset) => addressOf("", startFields(startOf(preset))) === address);
}

/** @type {Map<Preset, import("./types.js").Board | undefined>} */
const boards = new Map();

/**
 * @param {Preset[]} presets
 * @param {Preset | undefined} current
 * @param {string} base The address that each query is added to.
 * @param {() => void} onPicture Called when a picture has come.
 */
export function presetLinks(presets, current, base, onPicture) {
  return presets.map((preset) => {
    if (!boards.has(preset)) {
      boards.set(preset, undefined);
      run("board", bodyOf(startOf(preset))).then(
        ({ answer }) => {
          boards.set(preset, answer);
          onPicture();
        },
        () => {}, // If the engine is gone, the board says so.
      );
    }
    const board = boards.get(preset);
    const picture = s("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, board && thumbnail(board, 48));
    const address = `${base}${base.endsWith("?") ? "" : "&"}${preset.query}`;
    return galleryItem({ ...preset, address, current: preset === current }, picture);
  });
}
