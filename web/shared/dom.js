// Builds elements, and brings the page into line with them without losing focus, scrolling or a click under way.
import { keepingFocus } from "./focus.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, unknown>} Attributes A function is a handler; false and undefined leave one out. */

const handlers = [
  "onclick",
  "onchange",
  "oninput",
  "onsubmit",
  "onkeydown",
  "onpointerenter",
  "onpointerleave",
  "onfocus",
  "onblur",
];

/**
 * A child that is left out keeps its place. Otherwise its coming would rebuild those after it, and lose what is being
 * typed in them.
 * @param {Child[]} children
 * @returns {Node[]}
 */
function nodesOf(children) {
  return /** @type {Leaf[]} */ (children.flat(4)).map((leaf) => {
    if (leaf instanceof Node) return leaf;
    return leaf || leaf === 0 ? document.createTextNode(String(leaf)) : document.createComment("");
  });
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

/**
 * An HTML element.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function s(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function update(shown, wanted) {
  const retyped = shown.getAttribute("value") !== wanted.getAttribute("value");
  const choice = wanted instanceof HTMLSelectElement ? wanted.value : "";
  for (const name of shown.getAttributeNames()) {
    // Whether a <details> is open is the user's to say.
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  for (const name of handlers) Reflect.set(shown, name, Reflect.get(wanted, name));
  merge(shown, [...wanted.childNodes]);
  if (shown instanceof HTMLSelectElement && shown.value !== choice) shown.value = choice;
  if (shown instanceof HTMLInputElement && wanted instanceof HTMLInputElement) {
    shown.checked = wanted.checked;
    if (retyped) shown.value = wanted.value;
  }
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function merge(parent, wanted) {
  const old = [...parent.childNodes];
  wanted.forEach((node, index) => {
    const shown = old[index];
    if (!shown) parent.append(node);
    else if (shown.nodeName !== node.nodeName) shown.replaceWith(node);
    else if (shown instanceof Element && node instanceof Element) update(shown, node);
    else if (shown.nodeValue !== node.nodeValue) shown.nodeValue = node.nodeValue;
  });
  for (const extra of old.slice(wanted.length)) extra.remove();
}

/**
 * Gives `parent` these children, keeping the nodes that it has where they are of the same kind.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  keepingFocus(parent, () => merge(parent, nodesOf(children)));
}

/**
 * Class names, less those that are false.
 * @param {unknown[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
