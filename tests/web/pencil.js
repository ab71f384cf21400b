// The command line, which gives the tests their files and their expected answers.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { program } from "./workbench.js";

/** What a command prints with --json. Its words are split at spaces. */
export function answerTo(command, input = "") {
  return JSON.parse(execFileSync(program, [...command.split(" "), "--json"], { input }));
}

export function proofOf(command) {
  const folder = mkdtempSync(path.join(tmpdir(), "pencil-"));
  try {
    execFileSync(program, [...command.split(" "), "--proof", "proof.jsonl"], { cwd: folder });
    return readFileSync(path.join(folder, "proof.jsonl"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
