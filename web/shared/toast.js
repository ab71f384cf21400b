import { h, patch } from "./dom.js";
import { isRefusal } from "./errors.js";
import { button } from "./widgets.js";
import { sentence } from "./words.js";

let timer = 0;

/**
 * Says something at the foot of the page. A problem stays long enough to be read twice, and an offer until it is taken.
 * @param {string} message
 * @param {boolean} [problem]
 * @param {{label: string, action: () => unknown}} [offer]
 */
export function toast(message, problem, offer) {
  const place = /** @type {HTMLElement} */ (document.getElementById("toast"));
  const dismiss = () => patch(place);
  const take = () => {
    dismiss();
    offer?.action();
  };
  const close = button("Dismiss", dismiss, { icon: "close", look: "quiet bare" });
  const way = offer && button(offer.label, take, { look: "small" });
  patch(place, h("div", { class: problem ? "problem" : "" }, h("p", {}, message), way, close));
  clearTimeout(timer);
  if (!offer) timer = setTimeout(dismiss, (problem ? 9000 : 2500) + 40 * message.length);
}

/**
 * Does the work. If it fails, tells the user, who may try again unless the input was at fault.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(sentence(error), true, isRefusal(error) ? undefined : { label: "Try again", action: () => attempt(work) });
  }
}
