// The static page's size, start-up, speed and memory, beside the program on one thread. Run scripts/site first.
// Usage: node bench/site.js   (PENCIL_BROWSER=firefox for Firefox, which leaves out the memory)
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { desktop, inChromium, launchBrowser, phone, program, visitPage } from "../tests/web/workbench.js";

const address = new URL("../build/site/index.html", import.meta.url);
const works = [
  ...[1, 2, 3].map((seed) => ["solve", "random:13", { seed }]),
  ["solve", "random:12", { seed: 1, inner: 9 }],
  ["solve", "convex:70", {}],
  ["odds", "random:8", { inner: 4 }],
  ["solve", "animal:XX.XX/..X..", {}],
  ["classify", "wild", { cells: 5 }],
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function secondsOf(act) {
  const start = performance.now();
  await act();
  return (performance.now() - start) / 1000;
}

/** Each run has a new browser, which has compiled nothing yet. */
async function inNewBrowser(act, device = desktop) {
  const browser = await launchBrowser();
  let result;
  try {
    const keep = async ({ page }) => void (result = await act(page, browser));
    await visitPage(browser, address.href, "", keep, device);
  } finally {
    await browser.close();
  }
  return result;
}

async function thrice(measure) {
  return median([await measure(), await measure(), await measure()]);
}

async function startUp(page) {
  await page.locator("[data-point]").first().waitFor();
  return page.evaluate(() => performance.now() / 1000);
}

async function solveIn(page, [verb, game, options]) {
  const ask = (call) => globalThis.pencil.run(...call).then((job) => job.status);
  const status = await page.evaluate(ask, [verb, { game, options: { ...options, "time-limit": 600 } }]);
  if (status !== 0) throw new Error(`${verb} ${game} ended with status ${status}`);
}

async function compare(work) {
  const [verb, game, options] = work;
  const args = [verb, game, ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)])];
  const limits = ["--threads", "1", "--memory", "512M", "--time-limit", "600"];
  const native = await thrice(() => secondsOf(() => execFileSync(program, [...args, ...limits])));
  const inPage = await thrice(() =>
    inNewBrowser((page) => startUp(page).then(() => secondsOf(() => solveIn(page, work)))),
  );
  report(args.join(" "), native, inPage);
  return [native, inPage];
}

function report(name, native, inPage) {
  const seconds = (value) => `${value.toFixed(2)} s`.padStart(9);
  console.log(`${name.padEnd(40)}${seconds(native)}${seconds(inPage)}  ${(inPage / native).toFixed(1)} times`);
}

/** The peak of the page's process, in MiB, after its start and after a search that fills its memory. */
async function memoryOnPhone(page, browser) {
  const session = await browser.newBrowserCDPSession();
  const peak = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const statuses = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
    return Math.max(...statuses.map((file) => readFileSync(file, "utf8").match(/VmHWM:\s*(\d+)/)[1] >> 10));
  };
  await startUp(page);
  const atStart = await peak();
  await page.evaluate(() => globalThis.pencil.run("odds", { game: "random:12", options: { "time-limit": 20 } }));
  return [atStart, await peak()];
}

const bytes = readFileSync(address);
const megabytes = ({ length }) => `${(length / 1e6).toFixed(1)} MB`;
console.log(`size: ${megabytes(bytes)}, and ${megabytes(gzipSync(bytes))} compressed`);
console.log(`until the board is drawn: ${(await thrice(() => inNewBrowser(startUp))).toFixed(2)} s`);
if (inChromium) {
  const [atStart, atMost] = await inNewBrowser(memoryOnPhone, phone);
  console.log(`memory as a phone: ${atStart} MiB at the start, and ${atMost} MiB when a search has run out`);
}
console.log(`${"".padEnd(40)}  program     page`);
const times = [];
for (const work of works) times.push(await compare(work));
report("all", ...[0, 1].map((side) => times.reduce((sum, pair) => sum + pair[side], 0)));
