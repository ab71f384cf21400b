// Starts the workbench and a browser for the tests. scripts/test-browsers sets these variables:
//   PENCIL_PAGE      a static page, to test in the place of `pencil serve`
//   PENCIL_BROWSER   chromium (the default) or firefox
//   PENCIL_SLOW      if set, the tests marked `slow` run too
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { downloadsPath, User } from "./user.js";

export const program = process.env.PENCIL ?? fileURLToPath(new URL("../../build/pencil", import.meta.url));
export const onServer = !process.env.PENCIL_PAGE;
export const inChromium = process.env.PENCIL_BROWSER !== "firefox";
/** Options for a test that ./run-tests has no time for. */
export const slow = { skip: !process.env.PENCIL_SLOW && "left to scripts/test-browsers" };
export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: inChromium };

function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => path.join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on PATH`);
}

export function launchBrowser() {
  // This channel drives an ordinary Firefox, over WebDriver BiDi. From 1.65 on, Playwright sends a command that Firefox
  // 153 lacks, which is why package.json names one version.
  if (!inChromium)
    return firefox.launch({ channel: "moz-firefox", executablePath: findProgram("firefox"), downloadsPath });
  const quiet =
    "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync";
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser"),
    downloadsPath,
    args: quiet.split(" ").map((flag) => `--${flag}`),
  });
}

/** Runs `act` on a new page, which must log no error and fetch nothing from beyond the address. */
export async function visitPage(browser, address, hash, act, device = desktop) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const faults = [];
  const isOwn = (url) => url.includes(address) || /^(blob|data):/.test(url);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack || error.message));
  page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  try {
    await page.goto(address + hash);
    await act(new User(page));
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

async function serve() {
  const server = spawn(program, ["serve", "--port", "0", "--memory", "1G"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => server.kill());
  const [greeting] = await once(server.stdout, "data");
  return { server, address: String(greeting).match(/http:\S+/)[0] };
}

export async function start() {
  const { server, address } = onServer ? await serve() : { address: pathToFileURL(process.env.PENCIL_PAGE).href };
  const browser = await launchBrowser();
  return {
    address,
    visit: (hash, act, device) => visitPage(browser, address, hash, act, device),
    async stop() {
      await browser.close();
      server?.kill("SIGINT");
    },
  };
}
