// What a search is doing, what ended it early, and the ways to go on.
import { engine } from "./api.js";
import { h } from "./dom.js";
import { button } from "./widgets.js";
import { sentence } from "./words.js";

/** @import { Query } from "./api.js" */

/** @param {number} seconds */
function durationText(seconds) {
  return seconds < 120 ? `${Math.floor(seconds)} s` : `${Math.floor(seconds / 60)} min`;
}

/**
 * Which limit ended a search, and what the button that goes on is called, if there is one.
 * @param {Query<unknown>} query
 * @returns {[why: string, way?: string]}
 */
export function limitWords({ limit, body, seconds }, inPage = engine.inPage) {
  if (limit === "time")
    return [`The search ran out of time, at its limit of ${durationText(seconds)}.`, "Search longer"];
  if (limit === "depth") return ["The search reached its limit of depth."];
  if (inPage) return ["The search ran out of the memory that this page has. The command line can use more."];
  if (!body?.alone) return ["The search ran out of memory.", "Use more memory"];
  return ["The search ran out of all the server’s memory. Start pencil serve with a larger --memory to go on."];
}

/**
 * Nothing once the query has its whole answer.
 * @param {Query<unknown>} query
 */
export function progress(query, doing = "Searching") {
  /** @type {(why: string, way: string | undefined, action: () => void) => Element} */
  const ended = (why, way, action) =>
    h(
      "div",
      { class: "progress", role: "status" },
      h("p", { class: query.error && "problem" }, why),
      way && button(way, action, { look: "small" }),
    );
  if (query.error) return ended(sentence(query.error), query.refused ? undefined : "Try again", query.retry);
  if (query.stopped) return ended("Stopped.", "Try again", query.retry);
  if (query.limit) {
    const [why, way] = limitWords(query);
    return ended(why, way, query.goOn);
  }
  if (!query.running) return undefined;
  const now = query.job?.progress;
  const state = query.job?.state === "queued" ? "Waiting for other searches" : doing;
  const said = now && now.seconds >= 1 ? `${state} for ${durationText(now.seconds)}` : `${state}…`;
  return h(
    "div",
    { class: "progress" },
    h("i", { class: "spinner" }),
    h("p", { title: now?.stage }, said),
    button("Stop", query.interrupt, { look: "small" }),
  );
}
