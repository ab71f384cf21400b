/**
 * "1 line", "2 lines".
 * @param {number} count
 * @param {string} noun
 */
export function countOf(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? `+${value}` : value < 0 ? `−${-value}` : "0";
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A message of the engine's as a sentence, without what speaks only to the command line or to a program.
 * @param {unknown} message
 */
export function sentence(message) {
  const text = (message instanceof Error ? message.message : String(message))
    .replace(/^the position: /, "")
    .replace(/ \(--points-only[^)]*\)/, "")
    .replace(/, or --dot for the whole graph/, "")
    .replace(/^the server opens no file, and (.*): send .*/, "$1. Try polygon:8, convex:9, grid:4x3 or dots:20");
  const startsWithFile = /^\S+\.\w/.test(text);
  return (startsWithFile ? text : capital(text)) + (text.endsWith(".") ? "" : ".");
}
