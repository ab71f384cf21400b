import { classes, h } from "../../shared/dom.js";
import { hint } from "../../shared/widgets.js";
import { countOf } from "../../shared/words.js";
import { lineName } from "../lines.js";

/** @import { MoveNode } from "../move_tree.js" */

/** @type {Record<string, string>} What the marks on a move mean. */
export const flaws = { "??": "changed who wins", "?": "gave up points" };

/**
 * Scrolls the list to the current move, and not the page.
 * @param {Element} around
 */
export function scrollToMove(around) {
  const list = around.querySelector(".moves");
  if (!list) return;
  const move = list.querySelector("[aria-current]")?.getBoundingClientRect();
  const { top, bottom } = list.getBoundingClientRect();
  if (!move) list.scrollTop = 0;
  else list.scrollTop += Math.min(0, move.top - top - 8) + Math.max(0, move.bottom - bottom + 8);
}

/**
 * The moves in order, with each branch indented under the move that it replaces.
 * @param {import("../sheet.js").Sheet} sheet
 * @param {(node: MoveNode) => string} flawOf "?", "??" or nothing.
 * @param {boolean} alone Whether one player made them all.
 */
export function moveList(sheet, flawOf, alone = false) {
  /** @param {MoveNode} node */
  function move(node) {
    const taken = node.turn?.triangles.length ?? 0;
    const player = alone ? "first" : node.turn?.player;
    const line = lineName(sheet.board, node.line);
    const said = [`Move ${node.depth}`, !alone && player, line, taken && `takes ${countOf(taken, "triangle")}`];
    return h(
      "button",
      {
        type: "button",
        class: classes("move", player),
        "aria-label": [...said, flaws[flawOf(node)]].filter(Boolean).join(", "),
        "aria-current": node === sheet.current && "step",
        onclick: () => sheet.go(() => node),
      },
      h("small", {}, node.depth),
      line,
      flawOf(node) && h("em", {}, flawOf(node)),
      Array.from({ length: taken }, () => h("i", { class: "token" })),
    );
  }

  /**
   * @param {MoveNode} first
   * @returns {Element[]}
   */
  function sequence(first) {
    const items = [];
    for (let node = first; node; node = node.children[0]) {
      items.push(move(node));
      const [main, ...others] = node.parent?.children ?? [];
      if (node === main) items.push(...others.map((other) => h("div", { class: "branch" }, sequence(other))));
    }
    return items;
  }

  const [opening] = sheet.root.children;
  if (!opening) return hint("None yet. Step back and play another line at any time to make a branch.");
  return h("div", { class: "moves" }, sequence(opening));
}
