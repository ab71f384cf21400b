// Has the server read a file of any kind, and goes to the view that shows it.
import { animalFields } from "./animals/rules_form.js";
import { isProof, openProof } from "./proofs/open_proof.js";
import { addressOf, visit } from "./shared/address.js";
import { engine, run } from "./shared/api.js";
import { refusal } from "./shared/errors.js";
import { toast } from "./shared/toast.js";
import { startFields } from "./triangles/start.js";

/**
 * @param {{name: string, blob: Blob}} file
 * @returns {Promise<import("./shared/api.js").Job | undefined>} Nothing if the user would rather not pick a set.
 */
async function readGame(file) {
  try {
    return await run("show", { file });
  } catch (error) {
    if (!(error instanceof Error && error.message.includes("--index"))) throw error;
    const index = prompt(`${error.message.replace(/[:;,.][^:;,.]*--index.*/, "")}. Which one?`, "1");
    return index ? run("show", { file, options: { index } }) : undefined;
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
    throw refusal(`${chosen.name} is past the workbench's limit of 1.5 MB. The command line takes larger files.`);
  }
  const file = { name: chosen.name, blob: chosen };
  const job = await readGame(file);
  if (!job) return;
  const position = job.answer;
  const moves = position.moves.join(" ");
  if (position.animals) {
    visit(addressOf("animals", { ...animalFields(position), moves }));
  } else if (position.k !== undefined || shownView === "solitaire") {
    const lines = [...position.lines, ...position.moves];
    visit(addressOf("solitaire", { ...startFields({ ...position, lines }), k: position.k, t: position.t }));
  } else {
    visit(addressOf("triangles", { ...startFields(position), moves, opponent: moves && "friend" }));
  }
  toast([`Opened ${file.name}.`, ...job.notes].join(" "));
}
