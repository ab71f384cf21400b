// Stands for web/shared/engine.js in the static page: the verbs run in workers, as WebAssembly.
import { askedOfEngine, linkFiles } from "./files.js";
import { Lane } from "./lane.js";
import { engineCode, highsCode } from "./parts.js";

/** @import * as Served from "../../web/shared/engine.js" */

const onPhone = matchMedia("(pointer: coarse)").matches;
const mostProofBytes = (onPhone ? 256 : 1024) * 2 ** 20;

/** @type {typeof Served.engine} */
export const engine = { inPage: true, mostFileBytes: 16e6, mostProofBytes, lacks: ["pdf"] };

const searchMemory = (onPhone ? 128 : 512) * 2 ** 20;
// Calls that search nothing have a worker to themselves, so that the board never waits for a search.
const quick = new Lane(1);
const searches = new Lane(4);

/** @type {typeof Served.run} */
export async function run(verb, body, { signal, onUpdate } = {}) {
  const { file, write = {} } = body;
  const request = JSON.stringify({ ...body, write: askedOfEngine(write), file: file && { name: file.name, text: "" } });
  const call = { verb, request, writes: Object.keys(write).length > 0, memory: 0, code: await engineCode() };
  /** @type {Served.Job} */
  let job = { id: "", state: "queued", answer: null, notes: [] };
  /** @param {import("../worker/main.js").Report} report */
  const onReport = ({ answer, ...rest }) => {
    job = { ...job, ...rest, state: "running", answer: answer ? JSON.parse(answer) : job.answer };
    onUpdate?.(job);
  };

  // Only the engine knows which calls search. It declines them when it is given no memory.
  let ending = await quick.run({ ...call, file: await file?.blob.arrayBuffer() }, signal, onReport);
  if (!ending.text) {
    onUpdate?.(job);
    const [memory, highs] = [(body.alone ? 3 : 1) * searchMemory, await highsCode()];
    ending = await searches.run({ ...call, file: await file?.blob.arrayBuffer(), memory, highs }, signal, onReport);
  }
  const { status, error, answer } = JSON.parse(ending.text);
  if (error) throw new Error(error, { cause: status });
  await linkFiles(answer, ending.files, write);
  signal?.throwIfAborted();
  return { id: "", state: "done", status, error, answer, notes: ending.notes };
}
