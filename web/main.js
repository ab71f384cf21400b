// The masthead, the choice of view by the address, and files dropped on the page.
import { AnimalView } from "./animals/animal_view.js";
import { ClassifyView } from "./animals/classify_view.js";
import { invitation, LearnView } from "./learn/learn_view.js";
import { ProofView } from "./proofs/proof_view.js";
import { PuzzleView } from "./puzzles/puzzle_view.js";
import { onAddressChange, readAddress, visit } from "./shared/address.js";
import { h, patch } from "./shared/dom.js";
import { showDownloads } from "./shared/downloads.js";
import { attempt, toast } from "./shared/toast.js";
import { button } from "./shared/widgets.js";
import { openFile } from "./open_file.js";
import { PlayView } from "./triangles/play_view.js";
import { SolitaireView } from "./triangles/solitaire_view.js";

/** @import { View } from "./shared/view.js" */

/** @type {Record<string, {title: string, make: () => View, tabless?: boolean}>} */
const views = {
  learn: { title: "Learn", make: () => new LearnView() },
  triangles: { title: "Triangles", make: () => new PlayView() },
  solitaire: { title: "Solitaire", make: () => new SolitaireView() },
  puzzles: { title: "Puzzles", make: () => new PuzzleView() },
  animals: { title: "Animals", make: () => new AnimalView() },
  classify: { title: "Classify", make: () => new ClassifyView() },
  proof: { title: "Proof", make: () => new ProofView(), tabless: true },
};

/** Where each view was left, so that its tab leads back there. @type {Map<string, string>} */
const lastAddress = new Map();
let shownName = "triangles";
/** @type {View | undefined} */
let view;

function showView() {
  const { name, params } = readAddress();
  if (view) lastAddress.set(view.name, view.address);
  shownName = Object.hasOwn(views, name) ? name : "triangles";
  view?.close();
  const next = (view = views[shownName].make());
  const place = /** @type {HTMLElement} */ (document.getElementById("view"));
  const hadFocus = place.contains(document.activeElement);
  place.replaceChildren(...(name ? [] : [invitation()]), next.element);
  if (hadFocus) next.element.focus({ preventScroll: true });
  document.title = `${views[shownName].title} · Pencil`;
  drawMasthead();
  attempt(() => next.closed || next.start(params));
}

function isDark() {
  const chosen = document.documentElement.dataset.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  drawMasthead();
  localStorage.setItem("theme", theme);
}

function chooseFile() {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => attempt(() => openFile(input.files?.[0], shownName));
  input.click();
}

async function copyLink() {
  await navigator.clipboard.writeText(location.href);
  toast("Link copied. It holds the position and the moves.");
}

/** @param {string} name */
function tab(name) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (name !== shownName) visit(lastAddress.get(name) || `#${name}`);
  };
  return h("a", { href: `#${name}`, "aria-current": name === shownName && "page", onclick }, views[name].title);
}

function drawMasthead() {
  patch(
    /** @type {HTMLElement} */ (document.getElementById("masthead")),
    h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "Pencil"),
    h(
      "nav",
      { "aria-label": "Games" },
      Object.keys(views).map((name) => !views[name].tabless && tab(name)),
    ),
    h(
      "div",
      { class: "actions" },
      button("Open file", chooseFile, { icon: "open", look: "quiet" }),
      button("Copy link", () => attempt(copyLink), { icon: "link", look: "quiet" }),
      button("Download", () => showDownloads(view?.downloads() ?? []), { icon: "download", look: "quiet" }),
      button(isDark() ? "Light theme" : "Dark theme", switchTheme, {
        icon: isDark() ? "sun" : "moon",
        look: "quiet bare",
      }),
    ),
  );
}

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.body.classList.remove("dropping");
});
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  attempt(() => openFile(file, shownName));
});
addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.defaultPrevented || event.altKey || document.querySelector("dialog")) return;
  const field = target instanceof HTMLInputElement && target.type !== "checkbox";
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    if ((field && target.value) || !["y", "z"].includes(letter)) return;
    event.preventDefault();
    if (letter === "y" || event.shiftKey) view?.redo();
    else view?.undo();
  } else if (!field && !(target instanceof HTMLSelectElement) && view?.key(key)) {
    event.preventDefault();
  }
});

onAddressChange(showView);
try {
  const theme = localStorage.getItem("theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // The browser keeps no storage, so the system's theme holds.
}
showView();
