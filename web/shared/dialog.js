import { h, patch } from "./dom.js";
import { button } from "./widgets.js";

/** A modal dialog, which shows from its first drawing until it is closed. */
export class Dialog {
  #element = document.createElement("dialog");
  closed = false;

  /**
   * @param {string} title
   * @param {() => void} [onClose]
   */
  constructor(title, onClose) {
    this.title = title;
    const element = this.#element;
    element.ariaLabel = title;
    element.onclick = (event) => void (event.target === element && this.close());
    element.onclose = () => {
      this.closed = true;
      element.remove();
      onClose?.();
    };
  }

  /** @param {import("./dom.js").Child[]} children */
  draw(...children) {
    if (this.closed) return;
    const close = button("Close", () => this.close(), { icon: "close", look: "quiet bare" });
    patch(this.#element, h("div", {}, h("header", {}, h("h2", {}, this.title), close), ...children));
    if (this.#element.isConnected) return;
    document.body.append(this.#element);
    this.#element.showModal();
  }

  close() {
    this.#element.close();
  }
}
