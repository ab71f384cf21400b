// Jobs on the server, by the routes of docs/workbench.md.

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "done"} state
 * @property {any} answer The verb's JSON, or as much of it as is known.
 * @property {string[]} notes
 * @property {{stage: string, nodes: number, seconds: number}} [progress]
 * @property {string | null} [error]
 */

/**
 * @typedef {object} Body
 * @property {string | object} [game]
 * @property {{name: string, base64: string}} [file]
 * @property {Record<string, unknown>} [options]
 * @property {Record<string, string>} [write]
 */

/**
 * @param {string} method
 * @param {string} route
 * @param {Body} [body]
 */
async function send(method, route, body) {
  try {
    return await fetch(route, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  } catch {
    throw new Error("The server does not answer. Start pencil serve again, and reload: the address keeps your work.");
  }
}

/**
 * @param {Response} response
 * @returns {Promise<Job>}
 */
async function jobIn(response) {
  const job = await response.json();
  if (job.error) throw new Error(job.error);
  return job;
}

/**
 * Runs a verb to its end, and throws the server's message if it fails. The signal cancels the job.
 * @param {string} verb
 * @param {Body} body
 * @param {{signal?: AbortSignal, onUpdate?: (job: Job) => void}} watch
 */
export async function run(verb, body, { signal, onUpdate } = {}) {
  let response = await send("POST", `/api/${verb}`, body);
  while (response.status === 503) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    signal?.throwIfAborted();
    response = await send("POST", `/api/${verb}`, body);
  }
  let job = await jobIn(response);
  const route = `/api/jobs/${job.id}`;
  const leave = () => void fetch(route, { method: "DELETE", keepalive: true });
  addEventListener("pagehide", leave);
  try {
    while (job.state !== "done" && !signal?.aborted) {
      onUpdate?.(job);
      job = await jobIn(await send("GET", route));
    }
  } finally {
    removeEventListener("pagehide", leave);
  }
  if (job.state !== "done") await send("DELETE", route);
  signal?.throwIfAborted();
  return job;
}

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
  running = false;
  /** Whether the user ended the search. */
  stopped = false;
  error = "";
  #question = "";
  #controller = new AbortController();
  /** @type {Map<string, Job>} */
  #remembered = new Map();

  /**
   * @param {string} verb
   * @param {() => void} onChange
   */
  constructor(verb, onChange) {
    this.verb = verb;
    this.onChange = onChange;
  }

  /** @param {Body | false | undefined} body Nothing if no answer is wanted now. */
  ask(body) {
    const question = body ? JSON.stringify(body) : "";
    if (question === this.#question) return;
    this.stop();
    this.#question = question;
    this.job = this.#remembered.get(question);
    this.answer = this.job?.answer;
    this.error = "";
    this.stopped = false;
    if (body && !this.answer) void this.#follow(body, question);
  }

  /** Has the next ask() start afresh, even with the same question. */
  forget() {
    this.#question = "";
  }

  /** Cancels the job, and keeps what it had found. */
  stop() {
    this.#controller.abort();
    this.running = false;
  }

  /**
   * @param {Body} body
   * @param {string} question
   */
  async #follow(body, question) {
    const { signal } = (this.#controller = new AbortController());
    /** @param {Job} job */
    const onUpdate = (job) => {
      this.job = job;
      this.answer = job.answer ?? undefined;
      this.onChange();
    };
    this.running = true;
    try {
      this.job = await run(this.verb, body, { signal, onUpdate });
      this.answer = this.job.answer;
      if (this.#remembered.size >= Query.#mostRemembered) this.#remembered.clear();
      this.#remembered.set(question, this.job);
    } catch (error) {
      if (signal.aborted) return;
      this.error = error instanceof Error ? error.message : String(error);
    }
    this.running = false;
    this.onChange();
  }
}
