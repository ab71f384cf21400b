// The dialog that offers a view's position, proof and figures.
import { run } from "./api.js";
import { h, patch } from "./dom.js";
import { button, hint } from "./widgets.js";
import { sentence } from "./words.js";

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} caption
 * @property {string} name Of the file, without its ending.
 * @property {string} verb
 * @property {import("./api.js").Body} body
 * @property {"output" | "figure" | "proof"} [write] The verb's option that writes it. None: the answer itself.
 */

/** @type {Record<string, string>} */
const formatNames = { json: "JSON", jsonl: "JSON Lines", svg: "SVG", png: "PNG", pdf: "PDF", tex: "TikZ" };

/** @param {Offer} offer */
function endingsOf({ write }) {
  return write === "proof" ? ["jsonl"] : write ? ["svg", "png", "pdf", "tex"] : ["json"];
}

/**
 * @param {Offer} offer
 * @param {string} ending
 * @param {AbortSignal} signal
 */
async function save({ name, verb, body, write }, ending, signal) {
  const { answer } = await run(verb, write ? { ...body, write: { [write]: ending } } : body, { signal });
  const href = write
    ? answer[write === "proof" ? "proof" : "figure"]
    : URL.createObjectURL(new Blob([`${JSON.stringify(answer)}\n`], { type: "application/json" }));
  if (!href) throw new Error("The search did not finish in time, so there is nothing to save.");
  h("a", { href, download: `${name}.${ending}` }).click();
}

/** @param {Offer[]} offers */
export function showDownloads(offers) {
  const dialog = document.createElement("dialog");
  let controller = new AbortController();

  /**
   * @param {Offer} offer
   * @param {string} ending
   */
  async function choose(offer, ending) {
    controller.abort();
    const { signal } = (controller = new AbortController());
    draw(h("div", { class: "progress" }, h("i", { class: "spinner" }), `Making ${offer.name}.${ending}…`));
    try {
      await save(offer, ending, signal);
      draw(hint(`Saved ${offer.name}.${ending}.`));
    } catch (error) {
      if (!signal.aborted) draw(h("p", { class: "hint problem" }, sentence(error)));
    }
  }

  /** @param {Offer} offer */
  function row(offer) {
    const buttons = endingsOf(offer).map((ending) => button(formatNames[ending], () => choose(offer, ending)));
    return h(
      "div",
      { class: "offer", role: "group", "aria-label": offer.title },
      h("p", {}, h("b", {}, offer.title), h("small", {}, offer.caption)),
      h("div", { class: "row" }, buttons),
    );
  }

  /** @param {Element} status */
  function draw(status) {
    const close = button("Close", () => dialog.close(), { icon: "close", look: "quiet bare" });
    const heading = h("header", {}, h("h2", {}, "Download"), close);
    patch(dialog, h("div", {}, heading, offers.map(row), h("footer", { role: "status" }, status)));
  }

  draw(hint(offers.length ? "The same files as the command line writes." : "Nothing to save yet."));
  dialog.ariaLabel = "Download";
  dialog.onclick = (event) => void (event.target === dialog && dialog.close());
  dialog.onclose = () => {
    controller.abort();
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
}
