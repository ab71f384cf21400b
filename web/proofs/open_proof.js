// Tells a proof from other files, and hands it to its view.
import { addressOf, visit } from "../shared/address.js";
import { engine } from "../shared/api.js";
import { refusal } from "../shared/errors.js";

// A claim on the largest game is shorter than this.
const mostSniffed = 4 << 20;

/** The proofs that were opened, by the number in the view's address. @type {Map<string, File>} */
export const proofFiles = new Map();

/**
 * The start of a file's text, unpacked if it is gzip.
 * @param {Blob} file
 */
async function startOf(file) {
  const [one, two] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (one !== 0x1f || two !== 0x8b) return file.slice(0, mostSniffed).text();
  const reader = file
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  // A damaged file is left for the engine to describe.
  const read = () => reader.read().catch(() => ({ value: undefined }));
  for (let { value } = await read(); value !== undefined && text.length < mostSniffed; { value } = await read())
    text += value;
  return text;
}

/** @param {Blob} file */
export async function isProof(file) {
  return /"format"\s*:\s*"pencil-proof"/.test(await startOf(file));
}

/** @param {File} file */
export function openProof(file) {
  if (file.size > engine.mostProofBytes) {
    const most = `${Math.floor(engine.mostProofBytes / 2 ** 20).toLocaleString("en")} MiB`;
    throw refusal(`${file.name} is past the limit of ${most} for a proof. Check it with pencil verify.`);
  }
  const check = String(Date.now());
  proofFiles.set(check, file);
  visit(addressOf("proof", { check }));
}
