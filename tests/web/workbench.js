// Starts `pencil serve` and Chromium for the tests, and acts on the page as a user would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const program = process.env.PENCIL ?? fileURLToPath(new URL("../../build/pencil", import.meta.url));
export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const paths = folders.flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("chromium is not on PATH");
}

export async function start() {
  const server = spawn(program, ["serve", "--port", "0", "--memory", "1G"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [greeting] = await once(server.stdout, "data");
  const [address] = String(greeting).match(/http:\S+/);
  const quiet =
    "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync";
  const args = quiet.split(" ").map((flag) => `--${flag}`);
  const browser = await chromium.launch({ executablePath: findChromium(), args });

  /** Runs `act` on a new page, which must log no error and fetch nothing from elsewhere. */
  async function visit(hash, act, device = desktop) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().includes(address) || faults.push(request.url()));
    try {
      await page.goto(address + hash);
      await act(new User(page));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  async function stop() {
    await browser.close();
    server.kill("SIGINT");
  }

  return { address, visit, stop };
}

class User {
  constructor(page) {
    this.page = page;
  }

  field(name) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.keyboard.press("Enter");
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

  async drop(name, text) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, text },
    );
  }

  /** The bytes of a file from the download dialog, which must be open. */
  async download(what, format) {
    const offer = this.page.getByRole("group", { name: what, exact: true });
    const [file] = await Promise.all([this.page.waitForEvent("download"), offer.getByText(format).click()]);
    return readFile(await file.path());
  }
}
