// The one module that talks to the engine. This one asks the server, by the routes of docs/server.md.

export const engine = {
  /** Whether the searches run in the page itself. */
  inPage: false,
  /** Of a game's file, which as base64 must fit the server's 2 MiB. */
  mostFileBytes: 1_500_000,
  mostProofBytes: 2 ** 30,
  /** @type {string[]} The endings of the formats that it cannot write. */
  lacks: [],
};

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {"queued" | "running" | "done"} state
 * @property {any} answer The verb's JSON, or as much of it as is known. A file that it wrote is given as a link's href.
 * @property {string[]} notes
 * @property {{stage: string, nodes: number, seconds: number}} [progress]
 * @property {number} [status] The command line's exit status.
 * @property {string | null} [error]
 */

/**
 * @typedef {object} Body
 * @property {string | object} [game]
 * @property {{name: string, blob: Blob}} [file]
 * @property {Record<string, unknown>} [options]
 * @property {Record<string, string>} [write]
 * @property {boolean} [alone] Asks for the memory of all the searches.
 */

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*(,|:$)/, ""));
    reader.onerror = () => reject(new Error("The file cannot be read."));
    reader.readAsDataURL(blob);
  });
}

/**
 * A proof may be very large, so it goes as it is.
 * @param {string} verb
 * @param {Body} body
 * @returns {Promise<RequestInit>}
 */
async function posting(verb, { file, ...rest }) {
  const bare = verb === "verify" && file?.blob;
  const headers = { "Content-Type": bare ? "application/octet-stream" : "application/json" };
  const body =
    bare || JSON.stringify({ ...rest, file: file && { name: file.name, base64: await base64Of(file.blob) } });
  return { method: "POST", headers, body };
}

/**
 * @param {string} route
 * @param {RequestInit} [request]
 */
async function send(route, request) {
  try {
    return await fetch(route, request);
  } catch {
    throw new Error("The server does not answer. Start pencil serve again: the address keeps your work.");
  }
}

/**
 * @param {Response} response
 * @returns {Promise<Job>}
 */
async function jobIn(response) {
  const job = await response.json();
  if (job.error) throw new Error(job.error, { cause: response.status === 400 ? 2 : job.status });
  return job;
}

/**
 * Runs a verb to its end, and throws the engine's message if it fails. The error's cause is the exit status, if there
 * is one: 2 for bad input. The signal cancels the job.
 * @param {string} verb
 * @param {Body} body
 * @param {{signal?: AbortSignal, onUpdate?: (job: Job) => void}} watch
 */
export async function run(verb, body, { signal, onUpdate } = {}) {
  const request = await posting(verb, body);
  let response = await send(`/api/${verb}`, request);
  while (response.status === 503) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    signal?.throwIfAborted();
    response = await send(`/api/${verb}`, request);
  }
  let job = await jobIn(response);
  const route = `/api/jobs/${job.id}`;
  const leave = () => void fetch(route, { method: "DELETE", keepalive: true });
  addEventListener("pagehide", leave);
  try {
    while (job.state !== "done" && !signal?.aborted) {
      onUpdate?.(job);
      job = await jobIn(await send(route));
    }
  } finally {
    removeEventListener("pagehide", leave);
  }
  if (job.state !== "done") await send(route, { method: "DELETE" });
  signal?.throwIfAborted();
  return job;
}
