// Which set of puzzles is wanted: in the address, in requests and in menus.
import { choiceIn } from "../shared/address.js";
import { h } from "../shared/dom.js";
import { menu } from "../shared/widgets.js";

/** @import { Choices } from "../shared/widgets.js" */
/** @typedef {{kind: string, difficulty: string, rules: string, seed: string}} Order As the options are written. */

/** The first of each is the default. @type {Record<"kind" | "difficulty" | "rules", Choices>} */
const choices = {
  kind: [
    ["win", "Winning line"],
    ["solitaire", "Solitaire"],
    ["animal", "Animal"],
  ],
  difficulty: [
    ["mixed", "2 to 5, mixed"],
    ["1", "1, the easiest"],
    ["2", "2"],
    ["3", "3"],
    ["4", "4"],
    ["5", "5, the hardest"],
  ],
  rules: [
    ["standard", "Standard"],
    ["move-again", "Move again"],
  ],
};

/**
 * @param {URLSearchParams} params
 * @returns {Order}
 */
export function orderIn(params) {
  const chosen = (/** @type {keyof choices} */ name) => choiceIn(params, name, choices[name]);
  return {
    kind: chosen("kind"),
    difficulty: chosen("difficulty"),
    rules: chosen("rules"),
    seed: params.get("seed") || "0",
  };
}

/**
 * What differs from the defaults, as the address and the verb both have it.
 * @param {Order} order
 */
export function orderFields({ kind, difficulty, rules, seed }) {
  const usual = orderIn(new URLSearchParams());
  const given = Object.entries({ kind, difficulty, rules: kind === "win" ? rules : usual.rules, seed });
  return Object.fromEntries(given.filter(([name, value]) => value !== Reflect.get(usual, name)));
}

/**
 * @param {Order} order
 * @param {(order: Order) => void} onChange
 */
export function orderForm(order, onChange) {
  /** @type {(label: string, name: keyof choices) => Element} */
  const field = (label, name) =>
    menu(label, choices[name], order[name], (value) => onChange({ ...order, [name]: value }));
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => onChange({ ...order, seed: target.value.trim() || "0" });
  const seed = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", value: order.seed, onchange });
  return h(
    "div",
    { class: "fields two" },
    field("Kind", "kind"),
    field("Difficulty", "difficulty"),
    h("label", { class: "field" }, h("span", {}, "Seed"), h("span", { class: "entry" }, seed)),
    order.kind === "win" && field("Rules", "rules"),
  );
}
