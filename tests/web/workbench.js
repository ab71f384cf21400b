// Starts `pencil serve` and Chromium for the tests.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { User } from "./user.js";

export const program = process.env.PENCIL ?? fileURLToPath(new URL("../../build/pencil", import.meta.url));
export const onServer = true;
export const inChromium = true;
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
