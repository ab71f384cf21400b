// Asks how to read a file that could mean two things, and shows what each answer makes of it.
import { Query } from "./shared/api.js";
import { Dialog } from "./shared/dialog.js";
import { classes, h, s } from "./shared/dom.js";
import { isRefusal } from "./shared/errors.js";
import { progress } from "./shared/progress.js";
import { button, hint, menu, toggle } from "./shared/widgets.js";
import { countOf, sentence } from "./shared/words.js";
import { thumbnail } from "./triangles/board/marks.js";

/** @import { Job } from "./shared/api.js" */
/** @import { Choices } from "./shared/widgets.js" */
/** @typedef {{label: string, choices?: Choices, example?: string, always?: boolean}} Setting With neither, a switch. */

/** @type {(choices: Record<string, string>) => Choices} */
const orDetected = (choices) => [["", "Detect"], ...Object.entries(choices)];

/** By the name of the option. The rarer ones show once the engine asks for them. @type {Record<string, Setting>} */
const settings = {
  columns: { label: "Columns", example: "x, y: such as 2,3", always: true },
  separator: {
    label: "Separator",
    choices: orDetected({ comma: "Comma", semicolon: "Semicolon", tab: "Tab", space: "Space", bar: "Bar" }),
    always: true,
  },
  decimal: { label: "Decimal mark", choices: orDetected({ point: "Point: 1.5", comma: "Comma: 1,5" }), always: true },
  // Both iconv and the browser know these names.
  encoding: {
    label: "Encoding",
    choices: orDetected({
      "windows-1252": "Western",
      "windows-1250": "Central European",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1254": "Turkish",
      shift_jis: "Japanese",
      gbk: "Simplified Chinese",
      big5: "Traditional Chinese",
      "euc-kr": "Korean",
      "utf-16le": "UTF-16",
    }),
    always: true,
  },
  "skip-lines": { label: "Lines to skip", example: "0" },
  index: { label: "Set", example: "1" },
  points: { label: "Points in a set", example: "8" },
  "merge-points": { label: "Merge repeated points" },
  "points-only": { label: "Points only" },
};
const [mostRows, mostBytes] = [6, 4096];
const optionPattern = /--([a-z-]+)/g;

/** @param {string} message */
function settingsNamedIn(message) {
  return [...message.matchAll(optionPattern)].map(([, name]) => name).filter((name) => Object.hasOwn(settings, name));
}

/**
 * Whether the engine refused a file for want of a setting.
 * @param {unknown} error
 */
export function needsSettings(error) {
  return error instanceof Error && isRefusal(error) && settingsNamedIn(error.message).length > 0;
}

/**
 * The first lines of a file, unless it is not text.
 * @param {ArrayBuffer} bytes
 * @param {string} encoding
 */
function opening(bytes, encoding) {
  const text = new TextDecoder(encoding).decode(bytes);
  const rows = text.split(/\r\n|\r|\n/, mostRows).join("\n");
  return !text.includes("\0") && h("pre", { "aria-label": "The file’s first lines" }, rows);
}

/** @param {{points?: [string, string][], labels?: string[], lines: string[], moves: string[]}} position */
function preview({ points, labels, lines, moves }) {
  if (!points) return hint("It holds an animal game.");
  const spots = points.map(([x, y]) => /** @type {[number, number]} */ ([Number(x), Number(y)]));
  const cells = (/** @type {string} */ tag, /** @type {string[]} */ texts) => texts.map((text) => h(tag, {}, text));
  const rows = points
    .slice(0, mostRows)
    .map((point, at) => h("tr", {}, cells("td", [labels?.[at] || String(at + 1), ...point.map(String)])));
  const head = h("tr", {}, cells("th", [countOf(points.length, "point"), "x", "y"]));
  return h(
    "div",
    { class: "preview", role: "group", "aria-label": "Preview" },
    s("svg", { viewBox: "0 0 110 110", "aria-hidden": "true" }, thumbnail({ spots, lines, moves }, 110)),
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

class FileDialog {
  /** @type {Record<string, string | boolean | undefined>} */
  #options = {};
  /** @type {Set<string>} */
  #asked = new Set();
  /** @type {Query<any>} */
  #query = new Query("show", () => this.draw());

  /**
   * @param {{name: string, blob: Blob}} file
   * @param {ArrayBuffer} bytes Its first ones.
   * @param {(job: Job | undefined) => void} onEnd
   */
  constructor(file, bytes, onEnd) {
    this.file = file;
    this.bytes = bytes;
    this.onEnd = onEnd;
    this.dialog = new Dialog(`How is ${file.name} to be read?`, () => onEnd(undefined));
  }

  /**
   * @param {string} name
   * @param {boolean} wanted Whether the engine asks for it now.
   */
  #control(name, wanted) {
    const { label, choices, example } = settings[name];
    const value = this.#options[name];
    const set = (/** @type {string | boolean} */ chosen) => {
      this.#options = { ...this.#options, [name]: chosen || undefined };
      this.draw();
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value.trim());
    const input = h("input", { type: "text", placeholder: example, autocapitalize: "off", oninput });
    const typed = example && h("label", { class: "field" }, h("span", {}, label), input);
    const control = choices ? menu(label, choices, String(value ?? ""), set) : typed || toggle(label, !!value, set);
    return h("div", { class: classes(wanted && "wanted") }, control);
  }

  draw() {
    const query = this.#query;
    query.ask({ file: this.file, options: this.#options });
    const wanted = settingsNamedIn(query.error);
    for (const name of wanted) this.#asked.add(name);
    const names = new Set([...Object.keys(settings).filter((name) => settings[name].always), ...this.#asked]);
    const question = query.error.replace(optionPattern, (all, name) =>
      settings[name] ? `“${settings[name].label}”` : all,
    );
    const open = () => {
      this.onEnd(query.job);
      this.dialog.close();
    };
    this.dialog.draw(
      h(
        "div",
        { class: "stack" },
        h("div", {}, opening(this.bytes, String(this.#options.encoding ?? "utf-8"))),
        h(
          "div",
          { class: "fields two" },
          [...names].map((name) => this.#control(name, wanted.includes(name))),
        ),
        h(
          "div",
          { class: "outcome", role: "status" },
          query.answer && preview(query.answer),
          query.error && query.refused ? h("p", { class: "problem" }, sentence(question)) : progress(query, "Reading"),
        ),
        button("Open", open, { look: "primary", disabled: !query.answer }),
      ),
    );
  }
}

/**
 * @param {{name: string, blob: Blob}} file
 * @returns {Promise<Job | undefined>} Of `show`. Nothing if the user closes the dialog.
 */
export async function askHowToRead(file) {
  const bytes = await file.blob.slice(0, mostBytes).arrayBuffer();
  return new Promise((resolve) => new FileDialog(file, bytes, resolve).draw());
}
