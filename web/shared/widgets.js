import { classes, h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @typedef {[value: string, label: string][]} Choices */

/**
 * A disabled button keeps the focus, so that stepping to the last move does not strand the keyboard.
 * @param {string} label Only a tooltip and a spoken name if the look is "bare".
 * @param {() => unknown} action
 * @param {{icon?: import("./icons.js").IconName, look?: string, disabled?: boolean}} options
 */
export function button(label, action, { icon: name, look = "", disabled = false } = {}) {
  return h(
    "button",
    {
      type: "button",
      class: classes("button", look),
      title: name && label,
      "aria-disabled": disabled && "true",
      onclick: () => void (disabled || action()),
    },
    name && icon(name),
    h("span", {}, label),
  );
}

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function menu(label, choices, value, onChange) {
  const listed = choices.some(([choice]) => choice === value) ? choices : [...choices, [value, value]];
  const options = listed.map(([choice, text]) => h("option", { value: choice, selected: choice === value }, text));
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => void onChange(event.target.value);
  return h("label", { class: "field" }, h("span", {}, label), h("select", { "aria-label": label, onchange }, options));
}

/**
 * A row of buttons of which one is pressed.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function segments(label, choices, value, onChange, look = "segments") {
  const buttons = choices.map(([choice, text]) =>
    h("button", { type: "button", "aria-pressed": String(choice === value), onclick: () => onChange(choice) }, text),
  );
  return h("div", { class: look, role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked, onchange: () => onChange(!checked) });
  return h("label", { class: "toggle" }, input, label);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[least: number, most: number]} range
 * @param {(value: number) => unknown} onChange
 */
export function stepper(label, value, [least, most], onChange) {
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label },
    h("span", {}, label),
    h(
      "div",
      { class: "stepper" },
      button("Fewer", () => onChange(value - 1), { icon: "minus", look: "quiet bare", disabled: value <= least }),
      h("output", {}, value),
      button("More", () => onChange(value + 1), { icon: "plus", look: "quiet bare", disabled: value >= most }),
    ),
  );
}

/**
 * One line of text, sent with Enter.
 * @param {string} label
 * @param {string} placeholder
 * @param {(text: string) => unknown} onSubmit
 */
export function entry(label, placeholder, onSubmit) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const text = event.target.querySelector("input")?.value.trim();
    event.target.reset();
    if (text) onSubmit(text);
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(
    "form",
    { class: "entry", onsubmit },
    h("input", { type: "text", "aria-label": label, placeholder, ...plain }),
    h("button", { class: "button quiet bare", title: "Enter" }, icon("enter"), h("span", {}, "Enter")),
  );
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...children);
}

/** @param {Child[]} children */
export function hint(...children) {
  return h("p", { class: "hint" }, ...children);
}

/**
 * What the marks on a board or in a list mean.
 * @param {[sign: Element, meaning: string][]} entries
 */
export function legend(entries) {
  return h(
    "ul",
    { class: "legend", "aria-label": "Legend" },
    entries.map((pair) => h("li", {}, pair)),
  );
}

/**
 * The answer that heads a card.
 * @param {Element} badge
 * @param {string} title
 * @param {string} detail
 */
export function verdictBox(badge, title, detail, look = "") {
  return h("div", { class: classes("verdict", look) }, badge, h("p", {}, h("b", {}, title), h("small", {}, detail)));
}

/**
 * A link to a position, with its picture.
 * @param {{address: string, title: string, caption: string, current: boolean}} item
 * @param {Child} picture
 */
export function galleryItem({ address, title, caption, current }, picture) {
  return h(
    "a",
    { class: "preset", href: address, "aria-current": current && "true", onclick: () => scrollTo(0, 0) },
    h("span", { class: "picture" }, picture),
    h("span", {}, h("b", {}, title), h("small", {}, caption)),
  );
}
