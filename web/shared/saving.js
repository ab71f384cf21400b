// Has the engine write a file, and hands it to the browser to save or to print.
import { Query } from "./api.js";
import { h } from "./dom.js";

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} caption
 * @property {string} name Of the file, without its ending.
 * @property {string} verb
 * @property {import("./api.js").Body} body
 * @property {"output" | "figure" | "proof"} [write] The verb's option that writes it. None: the answer itself.
 * @property {boolean} [document] Whether it is pages of text, such as an article, and not a figure.
 * @property {string[]} [endings] In place of those that are usual for its kind.
 */

/** @param {string} href Of an HTML page or an SVG figure. */
async function print(href) {
  const frame = document.createElement("iframe");
  frame.className = "printed";
  frame.ariaHidden = "true";
  frame.tabIndex = -1;
  // On a page opened from a file, Chromium gives a blob's frame an origin of its own, from which we could not print.
  if (href.startsWith("blob:")) frame.srcdoc = await (await fetch(href)).text();
  else frame.src = href;
  frame.onload = () => frame.contentWindow?.print();
  document.querySelector(".printed")?.remove();
  document.body.append(frame);
}

/** One file on its way. It starts at once, and no other cancels it. */
export class Saving {
  /** Whether the browser has been given the file. */
  saved = false;

  /**
   * @param {Offer} offer
   * @param {string} format An ending, or "print".
   * @param {() => void} onChange
   */
  constructor(offer, format, onChange) {
    this.offer = offer;
    this.printing = format === "print";
    const ending = !this.printing ? format : offer.document ? "html" : "svg";
    this.fileName = `${offer.name}.${ending}`;
    /** @type {Query<any>} */
    this.query = new Query(offer.verb, () => {
      const { running, stopped, error } = this.query;
      this.saved = !running && !stopped && !error && this.#handOver();
      onChange();
    });
    this.query.ask(offer.write ? { ...offer.body, write: { [offer.write]: ending } } : offer.body);
  }

  #handOver() {
    const { answer } = this.query;
    const { write } = this.offer;
    // The verb draw calls its output a figure.
    const href = write
      ? (answer[write] ?? answer.figure)
      : URL.createObjectURL(new Blob([`${JSON.stringify(answer)}\n`], { type: "application/json" }));
    if (!href) return false;
    if (this.printing) print(href);
    else h("a", { href, download: this.fileName }).click();
    return true;
  }
}
