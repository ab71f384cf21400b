import { addressOf, readAddress, record } from "./address.js";
import { Query } from "./api.js";
import { h, patch } from "./dom.js";
import { isRefusal } from "./errors.js";
import { History } from "./history.js";
import { attempt, toast } from "./toast.js";
import { button } from "./widgets.js";
import { sentence } from "./words.js";

/** Each tab's outlasts its views, so that choosing another game can be undone too. @type {Map<string, History>} */
const histories = new Map();

/** One tab of the workbench. It redraws itself whole after any change, and asks the engine as it does so. */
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
  #history;
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();

  /** @param {string} name As in the address. */
  constructor(name) {
    this.name = name;
    this.element = h("div", { class: `view ${name}`, tabindex: -1 }, this.intro, this.stage, this.side, this.gallery);
    this.#history = histories.get(name) ?? new History();
    histories.set(name, this.#history);
  }

  /**
   * Opens the view for the first time.
   * @param {URLSearchParams} params
   */
  async start(params) {
    await this.open(params);
    if (!this.closed) this.#history.push(addressOf(this.name, this.fields()));
  }

  /** @type {(params: URLSearchParams) => void | Promise<void>} */
  open() {}

  /**
   * Goes back to an earlier state, for Undo and Redo. A view may leave alone what is only a way of looking at it.
   * @param {URLSearchParams} params What fields() gave then.
   */
  restore(params) {
    return this.open(params);
  }

  draw() {}

  /** @returns {import("./address.js").Fields} */
  fields() {
    return {};
  }

  /** @returns {import("./downloads.js").Offer[]} */
  downloads() {
    return [];
  }

  /** @type {(key: string) => boolean} Whether the key, such as "ArrowLeft", meant something. */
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

  /** @param {unknown} error Thrown again unless the link is at fault, so that the user can try again. */
  reportBadLink(error) {
    if (!isRefusal(error)) throw error;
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
   * Notes a change in the address, and shows it. It is no step for Undo: a setting, or the computer's answer.
   * @param {boolean} [newEntry] For a change that discards work, so that Back restores it.
   */
  changed(newEntry) {
    if (this.closed) return;
    this.address = addressOf(this.name, this.fields());
    this.#history.amend(this.address);
    record(this.address, newEntry);
    this.redraw();
  }

  /**
   * As changed(), for a step that Undo takes back.
   * @param {boolean} [newEntry]
   */
  commit(newEntry) {
    if (!this.closed) this.#history.push(addressOf(this.name, this.fields()));
    this.changed(newEntry);
  }

  /**
   * Does the work once all earlier work is done, so that quick taps and keys lose nothing.
   * @param {() => unknown} work
   */
  inTurn(work) {
    return attempt(() => (this.#turns = this.#turns.catch(() => {}).then(() => this.closed || work())));
  }

  undo() {
    return this.#travel(-1);
  }

  redo() {
    return this.#travel(1);
  }

  undoButtons() {
    return [
      button("Undo", () => this.undo(), { icon: "undo", look: "bare", disabled: !this.#history.has(-1) }),
      button("Redo", () => this.redo(), { icon: "redo", look: "bare", disabled: !this.#history.has(1) }),
    ];
  }

  /** @param {-1 | 1} way */
  #travel(way) {
    return this.inTurn(async () => {
      const history = this.#history;
      if (!history.has(way)) return;
      history.move(way);
      try {
        await this.restore(readAddress(history.present).params);
      } catch (error) {
        history.move(way === 1 ? -1 : 1);
        throw error;
      }
      this.changed();
    });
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
