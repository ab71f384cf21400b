// The dialog that offers a view's position, proof and figures.
import { engine } from "./api.js";
import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { progress } from "./progress.js";
import { Saving } from "./saving.js";
import { toast } from "./toast.js";
import { button, hint } from "./widgets.js";
import { sentence } from "./words.js";

/** @typedef {import("./saving.js").Offer} Offer */

/** @type {Record<string, string>} */
const formatNames = {
  json: "JSON",
  jsonl: "JSON Lines",
  svg: "SVG",
  png: "PNG",
  pdf: "PDF",
  tex: "TikZ",
  html: "HTML",
  print: "Print",
};

/** They go on when the dialog is closed, and show again when it is opened. @type {Saving[]} */
let savings = [];
/** @type {{dialog: Dialog, offers: Offer[]} | undefined} */
let shown;

/** @param {Offer} offer */
function formatsOf({ write, document, endings }) {
  const figure = ["svg", "png", engine.lacks.includes("pdf") ? "print" : "pdf", "tex"];
  const usual = document ? ["pdf", "html", "tex", "print"] : write === "proof" ? ["jsonl"] : write ? figure : ["json"];
  return (endings ?? usual).filter((format) => !engine.lacks.includes(format));
}

/** @type {(one: Offer, other: Offer) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Saving} saving */
function outcomeOf({ saved, printing, fileName, query }) {
  if (!saved) return `${fileName} was not written.`;
  return `${printing ? "Sent to the printer:" : "Saved"} ${fileName}${query.limit ? ", with what was known" : ""}.`;
}

/** @param {Saving} saving */
function statusOf(saving) {
  const { query, fileName } = saving;
  const notes = (saving.saved && query.job?.notes.map(sentence)) || [];
  return h(
    "div",
    { class: "saving", role: "status" },
    !query.running && hint([outcomeOf(saving), ...notes].join(" ")),
    progress(query, `Making ${fileName}`),
  );
}

/**
 * Makes a file, and tells of it in the dialog or, if that is closed, at the foot of the page.
 * @param {Offer} offer
 * @param {string} format An ending, or "print".
 */
export function download(offer, format) {
  const saving = new Saving(offer, format, () => {
    if (shown) return draw();
    if (saving.query.running) return;
    const why = { label: "Show why", action: () => showDownloads([offer], [saving]) };
    toast(outcomeOf(saving), !saving.saved, saving.saved ? undefined : why);
  });
  savings = [...savings.filter((other) => other.query.running || !same(other.offer, offer)), saving];
  if (!shown) return toast(`Making ${saving.fileName}…`);
  draw();
  document.querySelectorAll("dialog .offer")[shown.offers.indexOf(offer)]?.scrollIntoView({ block: "nearest" });
}

/** @param {Offer} offer */
function row(offer) {
  const buttons = formatsOf(offer).map((format) =>
    button(format === "tex" && offer.document ? "LaTeX" : formatNames[format], () => download(offer, format)),
  );
  return h(
    "div",
    { class: "offer", role: "group", "aria-label": offer.title },
    h("p", {}, h("b", {}, offer.title), h("small", {}, offer.caption)),
    h("div", { class: "row" }, buttons),
    savings.filter((saving) => same(saving.offer, offer)).map(statusOf),
  );
}

function draw() {
  if (!shown) return;
  const { dialog, offers } = shown;
  const earlier = savings.filter((saving) => !offers.some((offer) => same(saving.offer, offer)));
  const lacking = engine.lacks.map((format) => formatNames[format]).join(" and ");
  const remark = lacking ? `${lacking} files are left to the command line.` : "The command line writes the same files.";
  dialog.draw(
    h("div", {}, offers.map(row)),
    h("footer", {}, earlier.map(statusOf), hint(offers.length > 0 ? remark : "Nothing to save yet.")),
  );
}

/**
 * @param {Offer[]} offers
 * @param {Saving[]} ended Those to tell of although they are over.
 */
export function showDownloads(offers, ended = []) {
  savings = savings.filter((saving) => saving.query.running || ended.includes(saving));
  shown = { dialog: new Dialog("Download", () => (shown = undefined)), offers };
  draw();
}
