import { h, patch } from "./dom.js";
import { button } from "./widgets.js";
import { sentence } from "./words.js";

let timer = 0;

/**
 * Says something at the foot of the page. A problem stays long enough to be read twice.
 * @param {string} message
 * @param {boolean} [problem]
 */
export function toast(message, problem) {
  const place = /** @type {HTMLElement} */ (document.getElementById("toast"));
  const dismiss = () => patch(place);
  const close = button("Dismiss", dismiss, { icon: "close", look: "quiet bare" });
  patch(place, h("div", { class: problem ? "problem" : "" }, h("p", {}, message), close));
  clearTimeout(timer);
  timer = setTimeout(dismiss, (problem ? 9000 : 2500) + 40 * message.length);
}

/**
 * Does the work, and tells the user if it fails.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(sentence(error), true);
  }
}
