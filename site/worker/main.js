// A worker of the static page. It takes one call at a time to site/engine/entry.cpp.
// @ts-expect-error Emscripten writes it, and site/assemble.js knows where.
import createEngine from "engine";
import { helpers, instantiating, loadGraphviz, loadHighs } from "./helpers.js";

/**
 * @typedef {object} Call
 * @property {string} verb
 * @property {string} request Its body as JSON text, with the file's name alone.
 * @property {ArrayBuffer} [file] Not a blob, since WebKit lets no worker read one on a page from file://.
 * @property {boolean} writes Whether it asks for files.
 * @property {number} memory In bytes. With none, a call that searches is declined.
 * @property {WebAssembly.Module} code
 * @property {WebAssembly.Module} [highs] If the call may need it.
 */

/**
 * @typedef {object} Report
 * @property {string[]} notes
 * @property {{stage: string, nodes: number, seconds: number}} [progress]
 * @property {string} [answer] As far as it is known, as JSON text.
 */

/**
 * @typedef {object} Ending
 * @property {string} text The status, error and answer as JSON; empty if the call was declined.
 * @property {string[]} notes
 * @property {Map<string, Blob[]>} files
 */

/** @type {{ask: (verb: string, body: string, hasFile: boolean, memory: number, host: object) => string}} */
let engine;

/**
 * @param {Call} call
 * @returns {Promise<Ending>}
 */
async function answer({ verb, request, file, writes, memory, code, highs }) {
  engine ??= await createEngine({ helpers, locateFile: String, ...instantiating(code) });
  if (highs) await loadHighs(highs);
  if (memory > 0 && writes) await loadGraphviz();

  /** @type {string[]} */
  const notes = [];
  /** @type {Ending["files"]} */
  const files = new Map();
  const host = {
    /** @type {(stage: string, nodes: number, seconds: number) => void} */
    progress: (stage, nodes, seconds) => postMessage({ report: { notes, progress: { stage, nodes, seconds } } }),
    /** @type {(json: string) => void} */
    publish: (json) => postMessage({ report: { notes, answer: json } }),
    /** @type {(note: string) => void} */
    note: (note) => void notes.push(note),
    /** @type {(start: number, end: number) => ArrayBuffer | undefined} */
    read: (start, end) => file?.slice(start, end),
    /** @type {(name: string, bytes: Int8Array<ArrayBuffer>) => void} */
    write: (name, bytes) => void files.set(name, [...(files.get(name) ?? []), new Blob([bytes.slice()])]),
  };
  return { text: engine.ask(verb, request, Boolean(file), memory, host), notes, files };
}

onmessage = ({ data }) =>
  answer(data).then(
    (ending) => postMessage({ ending }),
    (error) => postMessage({ crash: String(error) }),
  );
