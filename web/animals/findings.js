// The verdicts that Classify has found. They last as long as the browser's tab, so that none is searched for twice.

/** @import { Entry } from "./types.js" */

/**
 * For one family under one set of rules.
 * @typedef {object} Findings
 * @property {Record<string, Entry>} entries By animal. Only those that took a search.
 * @property {number} seconds What each undecided one was given.
 * @property {boolean} alone Whether it had all the memory.
 */

const storageKey = "findings";

/** @type {Record<string, Findings>} */
let all = {};
try {
  all = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}");
} catch {
  // The browser keeps no storage, so they last until a reload.
}

/**
 * Whether the animal still waits for its search.
 * @param {Entry} entry
 */
export const isWaiting = ({ reason }) => reason === "interrupt";

/**
 * @param {string} family
 * @param {import("./rules_form.js").Rules} rules
 */
export function findingsFor(family, rules) {
  return (all[JSON.stringify([family, rules])] ??= { entries: {}, seconds: 3, alone: false });
}

/**
 * @param {Findings} findings
 * @param {Entry[]} entries
 */
export function keep(findings, entries) {
  const fresh = entries.filter(
    (entry) => !isWaiting(entry) && entry.reason !== "containment" && !findings.entries[entry.animal],
  );
  if (fresh.length === 0) return;
  for (const entry of fresh) findings.entries[entry.animal] = entry;
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(all));
  } catch {
    // As above, or it is full.
  }
}

/**
 * Lets the undecided animals be searched again, with more time or memory.
 * @param {Findings} findings
 * @param {{seconds: number, alone: boolean}} effort
 */
export function reopen(findings, effort) {
  const decided = Object.entries(findings.entries).filter(([, { verdict }]) => verdict !== "open");
  Object.assign(findings, effort, { entries: Object.fromEntries(decided) });
}

/**
 * As the option `known` takes them.
 * @param {Findings} findings
 * @param {boolean} [decidedOnly]
 */
export function knownOf({ entries }, decidedOnly) {
  const kept = Object.values(entries).filter(({ verdict }) => !decidedOnly || verdict !== "open");
  return kept.map((entry) => JSON.stringify(entry));
}
