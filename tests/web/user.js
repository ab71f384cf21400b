// Acts on the page as a user would.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

/** The browser saves into this folder. Playwright reports no event for a file that Firefox saves from a link. */
export const downloadsPath = mkdtempSync(path.join(tmpdir(), "pencil-downloads-"));
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));

/** How a file of each format begins. */
const openings = {
  JSON: /^\{"/,
  "JSON Lines": /^\{"(format":"pencil-proof|position)"/,
  SVG: /^<svg /,
  PNG: /^.PNG/,
  PDF: /^%PDF/,
  TikZ: /\\begin\{tikzpicture\}/,
  LaTeX: /\\documentclass/,
  HTML: /^<!doctype html>/i,
};

/** Takes a finished file of this format out of the folder, if there is one. */
function takeDownload(format) {
  const names = readdirSync(downloadsPath);
  if (names.some((name) => /\.(part|crdownload)$/.test(name))) return undefined;
  for (const name of names) {
    const bytes = readFileSync(path.join(downloadsPath, name));
    if (!openings[format].test(bytes.toString("latin1", 0, 2000))) continue;
    rmSync(path.join(downloadsPath, name));
    return bytes;
  }
}

export class User {
  constructor(page) {
    this.page = page;
  }

  field(name) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** From one point to another on the screen, which scrolling does not change. */
  async way(from, to) {
    const [start, end] = [await this.point(from), await this.point(to)];
    return end.map((place, axis) => Math.round(place - start[axis]));
  }

  /** By keys alone: in Firefox a filled field reports no change, and the driver's triple click selects nothing. */
  async retype(label, text) {
    await this.page.getByLabel(label).press("ControlOrMeta+a");
    await this.page.keyboard.type(`${text}\n`);
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.keyboard.press("Enter");
  }

  choose(menu, label) {
    return this.page.getByLabel(menu, { exact: true }).selectOption({ label });
  }

  /** Presses "More" or "Fewer" beside a number. */
  count(what, way) {
    return this.page.getByRole("group", { name: what }).getByRole("button", { name: way }).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until a field of the address has this value, or is left out if that is null. */
  async fieldIs(name, value) {
    const has = ([key, wanted]) => new URLSearchParams(location.hash.split("?")[1]).get(key) === wanted;
    await this.page.waitForFunction(has, [name, value]).catch(() => assert.equal(this.field(name), value));
  }

  /** The name of what has the keyboard's focus. */
  focused() {
    return this.page.evaluate(() => {
      const { activeElement: control, body } = document;
      return control === body ? undefined : (control.getAttribute("aria-label") ?? control.textContent);
    });
  }

  /** Waits until the line under the board says this. */
  told(text) {
    return this.page.locator(".message", { hasText: text }).waitFor();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** The middle of an element on the screen. */
  async middle(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  point(number) {
    return this.middle(`[data-point="${number - 1}"] .dot`);
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 2 });
    await this.page.mouse.up();
  }

  /** A drag with a finger, which Playwright leaves to the browser's own protocol. */
  async swipe(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...spots) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
    await touch("touchStart", from);
    await touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async draw(line) {
    const [a, b] = line.split("-");
    await this.drag(await this.point(a), await this.point(b));
  }

  /** The content is text, or a Buffer. */
  async drop(name, content) {
    await this.page.evaluate(
      (file) => {
        const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes], file.name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, base64: Buffer.from(content).toString("base64") },
    );
  }

  /** The bytes of a file from the download dialog, which must be open. */
  async download(what, format) {
    const offer = this.page.getByRole("group", { name: what, exact: true });
    await offer.getByRole("button", { name: format, exact: true }).click();
    for (const end = Date.now() + 90_000; Date.now() < end;) {
      await setTimeout(110); // Chromium drops a page's downloads past ten in a second
      const bytes = takeDownload(format);
      if (bytes) return bytes;
    }
    assert.fail(`no ${what} came as ${format}: ${await offer.textContent()}`);
  }

  /** Saves all that the download dialog offers, and checks each file's format. Keys are as in "Proof JSON Lines". */
  async downloadAll() {
    await this.press("Download");
    const files = {};
    for (const offer of await this.page.locator("dialog .offer").all()) {
      const title = await offer.getAttribute("aria-label");
      for (const format of await offer.locator(":scope > .row .button").allTextContents()) {
        if (format === "Print") continue;
        files[`${title} ${format}`] = await this.download(title, format);
      }
    }
    await this.press("Close");
    return files;
  }

  /** The page needs no scrolling sideways. */
  async fitsScreen() {
    const excess = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    assert.equal(await this.page.evaluate(excess), 0);
  }

  /** For the served page. Requests for a verb fail, or get these options, until this is called again without. */
  interfere(verb, how) {
    return this.page.evaluate(
      ([route, change]) => {
        window.realFetch ??= window.fetch.bind(window);
        window.fetch = (url, request) => {
          if (url !== route || !change) return window.realFetch(url, request);
          if (change === "fail") return Promise.reject(new TypeError("Failed to fetch"));
          const body = JSON.parse(request.body);
          Object.assign(body.options, change);
          return window.realFetch(url, { ...request, body: JSON.stringify(body) });
        };
      },
      [`/api/${verb}`, how],
    );
  }
}
