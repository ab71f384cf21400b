import { s } from "./dom.js";

/** Strokes on a grid of 20 by 20. */
const strokes = {
  back: "M12.5 4.5 7 10l5.5 5.5",
  centre: "M10 2v3m0 10v3M2 10h3m10 0h3M10 5a5 5 0 1 0 0 10 5 5 0 0 0 0-10z",
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  dice: "M6 3h8a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zm1 4h.1M10 10h.1m2.9 3h.1",
  download: "M10 3v10M6 9l4 4 4-4M4 16.5h12",
  edit: "m3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  end: "M5.5 4.5 11 10l-5.5 5.5M14.5 4.5v11",
  enter: "M16 5v6H5m3.5-3.5L5 11l3.5 3.5",
  eye: "M2 10s3-5.5 8-5.5 8 5.5 8 5.5-3 5.5-8 5.5S2 10 2 10zm8-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  flag: "M5 17V3.5h10l-2.5 3.5 2.5 3.5H5",
  forward: "M7.5 4.5 13 10l-5.5 5.5",
  link: "m8 12 4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1",
  minus: "M5 10h10",
  moon: "M16.5 11.5a6.7 6.7 0 1 1-8-8 5.5 5.5 0 0 0 8 8z",
  open: "M2.5 15.5v-11h5l2 2h6v2.5m-13 6.5L5 9h13l-2.5 6.5z",
  plus: "M5 10h10M10 5v10",
  redo: "m13 4 3.5 3.5L13 11m3-3.5H8a4.2 4.2 0 0 0 0 8.5h4",
  restart: "M16 10a6 6 0 1 1-2-4.5L16 7.5m0-4v4h-4",
  start: "M14.5 4.5 9 10l5.5 5.5M5.5 4.5v11",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm0-5v2m0 12v2m8-8h-2M4 10H2m2.5-5.5 1 1m9 9 1 1m0-11-1 1m-9 9-1 1",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H8",
  zoomIn: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4M6.7 9h4.6M9 6.7v4.6",
  zoomOut: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4M6.7 9h4.6",
};

/** @typedef {keyof typeof strokes} IconName */

/** @param {IconName} name */
export function icon(name) {
  return s("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, s("path", { d: strokes[name] }));
}
