import { addressOf, record } from "./address.js";
import { Query } from "./api.js";
import { h, patch } from "./dom.js";
import { toast } from "./toast.js";
import { sentence } from "./words.js";

/** One tab of the workbench. It redraws itself whole after any change, and asks the server as it does so. */
export class View {
  intro = h("section", { class: "intro" });
  stage = h("section", { class: "stage", "aria-label": "Board" });
  side = h("div", { class: "side" });
  gallery = h("section", { class: "gallery", "aria-label": "Gallery" });
  closed = false;
  /** As it was opened or last changed. The browser's own has moved on by the time that a link closes it. */
  address = location.hash;
  /** @type {Query<unknown>[]} */
  #queries = [];
  #due = false;

  /** @param {string} name As in the address. */
  constructor(name) {
    this.name = name;
    this.element = h("div", { class: `view ${name}` }, this.intro, this.stage, this.side, this.gallery);
  }

  /** @type {(params: URLSearchParams) => void | Promise<void>} */
  open() {}

  draw() {}

  /** @returns {import("./address.js").Fields} */
  fields() {
    return {};
  }

  /** @returns {import("./downloads.js").Offer[]} */
  downloads() {
    return [];
  }

  /** @type {(key: string) => boolean} Whether the key, such as "Ctrl+z", meant something. */
  key() {
    return false;
  }

  /**
   * @param {string} title
   * @param {string[]} text
   */
  drawIntro(title, ...text) {
    patch(this.intro, h("h1", {}, title), h("p", {}, text));
  }

  /**
   * @param {string} title
   * @param {Element[]} links
   * @param {Element[]} more
   */
  drawGallery(title, links, ...more) {
    patch(this.gallery, h("h2", {}, title), h("div", { class: "presets" }, links), more);
  }

  /** @param {unknown} error */
  reportBadLink(error) {
    toast(`This link cannot be opened. ${sentence(error)}`, true);
  }

  redraw = () => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (!this.closed) this.draw();
    });
  };

  /**
   * Notes a change in the address, and shows it.
   * @param {boolean} [newEntry] For a change that discards work, so that Back restores it.
   */
  changed(newEntry) {
    this.address = addressOf(this.name, this.fields());
    if (!this.closed) record(this.address, newEntry);
    this.redraw();
  }

  /**
   * @param {string} verb
   * @returns {Query<any>}
   */
  query(verb) {
    const query = new Query(verb, this.redraw);
    this.#queries.push(query);
    return query;
  }

  close() {
    this.closed = true;
    for (const query of this.#queries) query.stop();
  }
}
