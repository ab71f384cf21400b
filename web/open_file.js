// Has the engine read a file of any kind, and goes to the view that shows it.
import { askHowToRead, needsSettings } from "./file_dialog.js";
import { addressOfPosition } from "./position_address.js";
import { isProof, openProof } from "./proofs/open_proof.js";
import { visit } from "./shared/address.js";
import { engine, run } from "./shared/api.js";
import { refusal } from "./shared/errors.js";
import { toast } from "./shared/toast.js";
import { sentence } from "./shared/words.js";

/**
 * @param {{name: string, blob: Blob}} file
 * @returns {Promise<import("./shared/api.js").Job | undefined>} Nothing if the user would rather not say how.
 */
async function readGame(file) {
  try {
    return await run("show", { file });
  } catch (error) {
    if (!needsSettings(error)) throw error;
    return askHowToRead(file);
  }
}

/**
 * @param {File | undefined} chosen
 * @param {string} shownView
 */
export async function openFile(chosen, shownView) {
  if (!chosen) return;
  if (await isProof(chosen)) return openProof(chosen);
  if (chosen.size > engine.mostFileBytes) {
    const limit = `${engine.mostFileBytes / 1e6} MB`;
    throw refusal(`${chosen.name} is past the workbench’s limit of ${limit}. The command line takes larger files.`);
  }
  const job = await readGame({ name: chosen.name, blob: chosen });
  if (!job) return;
  const position = job.answer;
  visit(addressOfPosition(position, position.k !== undefined || shownView === "solitaire"));
  toast([`Opened ${chosen.name}.`, ...job.notes.map(sentence)].join(" "));
}
