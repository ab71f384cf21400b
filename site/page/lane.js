// Workers that take calls in turn. Without shared memory nothing can interrupt a worker, so Stop ends it.
import { workerAddress } from "./parts.js";

/** @import { Call, Ending, Report } from "../worker/main.js" */

/** A call that is stopped has this long to end by itself, which saves starting another worker. */
const graceMs = 100;
/** A worker's memory never shrinks, so an idle one is ended. Until then it keeps what its searches have learnt. */
const idleMs = 180_000;

/**
 * @typedef {object} Place
 * @property {Worker} [worker]
 * @property {boolean} busy
 * @property {string} [verb] Of its last call.
 * @property {number} [timer] Ends the worker.
 */

/** @param {Place} place */
function retire(place) {
  place.worker?.terminate();
  place.worker = place.verb = undefined;
}

export class Lane {
  /** @type {Place[]} The one that has been free for longest comes first. */
  #places;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {number} size */
  constructor(size) {
    this.#places = Array.from({ length: size }, () => ({ busy: false }));
  }

  /**
   * @param {Call} call
   * @param {AbortSignal | undefined} signal
   * @param {(report: Report) => void} onReport
   * @returns {Promise<Ending>}
   */
  run(call, signal, onReport) {
    return new Promise((resolve, reject) => {
      const leave = () => reject(signal?.reason);
      signal?.addEventListener("abort", leave);
      this.#inTurn(call, signal, onReport)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", leave));
    });
  }

  /** @type {Lane["run"]} */
  async #inTurn(call, signal, onReport) {
    const address = await workerAddress();
    let place;
    while (!(place = this.#freePlace(call.verb))) await new Promise((wake) => this.#waiting.push(() => wake(0)));
    signal?.throwIfAborted();
    clearTimeout(place.timer);
    Object.assign(place, { busy: true, verb: call.verb });
    try {
      place.worker ??= new Worker(address);
      const ending = await exchange(place.worker, call, signal, onReport);
      place.timer = setTimeout(retire, idleMs, place);
      return ending;
    } catch (error) {
      retire(place);
      throw error;
    } finally {
      place.busy = false;
      this.#places.push(...this.#places.splice(this.#places.indexOf(place), 1));
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  /** @param {string} verb */
  #freePlace(verb) {
    const free = this.#places.filter((place) => !place.busy);
    return free.find((place) => place.verb === verb) ?? free.at(0);
  }
}

/**
 * Fails if the worker is of no further use.
 * @param {Worker} worker
 * @param {Call} call
 * @param {AbortSignal | undefined} signal
 * @param {(report: Report) => void} onReport
 * @returns {Promise<Ending>}
 */
function exchange(worker, call, signal, onReport) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => setTimeout(reject, graceMs, signal.reason));
    /** @param {string} cause */
    const fail = (cause) => reject(new Error(`The browser could not finish this (${cause}). The command line may.`));
    worker.onerror = (event) => fail(event.message || "its worker did not start");
    worker.onmessage = ({ data }) => {
      if (data.crash) fail(data.crash);
      if (data.ending) resolve(data.ending);
      if (data.report && !signal?.aborted) onReport(data.report);
    };
    worker.postMessage(call, call.file ? [call.file] : []);
  });
}
