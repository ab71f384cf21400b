// Questions to the engine.
import { run } from "./engine.js";
import { isRefusal } from "./errors.js";

export { engine, run } from "./engine.js";

/** @typedef {import("./engine.js").Body} Body */
/** @typedef {import("./engine.js").Job} Job */

// The time limit of a request that gives none.
const usualSeconds = 60;

/**
 * The same request with more options.
 * @param {Body} body
 * @param {Record<string, unknown>} options
 * @returns {Body}
 */
export function withOptions(body, options) {
  return { ...body, options: { ...body.options, ...options } };
}

/**
 * The answer to a question that changes as the user works. A new question cancels the last one's job.
 * @template Answer
 */
export class Query {
  static #mostRemembered = 100;
  /** @type {Answer | undefined} Partial while the job runs. */
  answer;
  /** @type {Job | undefined} */
  job;
  /** @type {Body | undefined} The question, with the time and memory that the user has added. */
  body;
  running = false;
  /** Whether the user ended the search. */
  stopped = false;
  error = "";
  /** Whether the error is the input's fault. */
  refused = false;
  #question = "";
  #controller = new AbortController();
  /** @type {Map<string, {body: Body, job: Job}>} */
  #remembered = new Map();

  /**
   * @param {string} verb
   * @param {() => void} onChange
   */
  constructor(verb, onChange) {
    this.verb = verb;
    this.onChange = onChange;
  }

  /** @returns {"time" | "memory" | "depth" | undefined} What ended the search before its full answer. */
  get limit() {
    return this.job?.state === "done" ? this.job.answer?.limit : undefined;
  }

  /** The time limit. */
  get seconds() {
    return Number(this.body?.options?.["time-limit"] ?? usualSeconds);
  }

  /** @param {Body | false | undefined} body Nothing if no answer is wanted now. */
  ask(body) {
    const question = body ? JSON.stringify(body) : "";
    if (question === this.#question) return;
    this.stop();
    this.#question = question;
    const known = this.#remembered.get(question);
    [this.body, this.job, this.answer] = [known?.body ?? (body || undefined), known?.job, known?.job.answer];
    [this.error, this.stopped] = ["", false];
    if (!known) void this.#follow();
  }

  /** Cancels the job, and keeps what it had found. */
  stop() {
    this.#controller.abort();
    this.running = false;
  }

  /** The user's Stop. */
  interrupt = () => {
    this.stop();
    this.stopped = true;
    this.onChange();
  };

  /** Asks the same again. The answer so far stays until there is a newer one. */
  retry = () => {
    this.stop();
    [this.job, this.error, this.stopped] = [undefined, "", false];
    void this.#follow();
    this.onChange();
  };

  /** Asks again, with more of what ran out. */
  goOn = () => {
    const more = withOptions(this.body ?? {}, { "time-limit": 4 * this.seconds });
    this.body = this.limit === "memory" ? { ...more, alone: true } : more;
    this.retry();
  };

  async #follow() {
    const [body, question] = [this.body, this.#question];
    if (!body) return;
    const { signal } = (this.#controller = new AbortController());
    /** @param {Job} job */
    const onUpdate = (job) => {
      this.job = job;
      this.answer = job.answer ?? this.answer;
      this.onChange();
    };
    this.running = true;
    try {
      this.job = await run(this.verb, body, { signal, onUpdate });
      this.answer = this.job.answer;
      if (this.#remembered.size >= Query.#mostRemembered) this.#remembered.clear();
      this.#remembered.set(question, { body, job: this.job });
    } catch (error) {
      if (signal.aborted) return;
      this.error = error instanceof Error ? error.message : String(error);
      this.refused = isRefusal(error);
    }
    this.running = false;
    this.onChange();
  }
}
