/** The states that Undo and Redo lead through, each as an address. */
export class History {
  static #mostSteps = 500;
  /** @type {string[]} */
  #states = [];
  #place = -1;

  get present() {
    return this.#states[this.#place];
  }

  /** @param {-1 | 1} way Back or on. */
  has(way) {
    return this.#place + way in this.#states;
  }

  /** @param {-1 | 1} way */
  move(way) {
    this.#place += way;
  }

  /**
   * Makes a new step, which ends what could be redone.
   * @param {string} state
   */
  push(state) {
    if (state === this.present) return;
    this.#states = [...this.#states.slice(0, this.#place + 1), state].slice(-History.#mostSteps);
    this.#place = this.#states.length - 1;
  }

  /**
   * Makes a change part of the latest step.
   * @param {string} state
   */
  amend(state) {
    if (this.#place >= 0) this.#states[this.#place] = state;
  }
}
