// What is particular to the static page. The tests of tests/web/ run against it too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchBrowser, phone, program, visitPage } from "../web/workbench.js";

const bytes = readFileSync(process.env.PENCIL_PAGE);
const browser = await launchBrowser();
after(() => browser.close());

const onDisk = pathToFileURL(process.env.PENCIL_PAGE).href;
const visit = (act, device) => visitPage(browser, onDisk, "", act, device);
const hardGame = { game: "random:30", options: { inner: 27 } };

/** The job of a call in the page. A file's content is given as an array of bytes. */
function ask(page, verb, body) {
  const run = (call) => {
    const { file } = call.body;
    if (file) file.blob = new Blob([new Uint8Array(file.bytes)]);
    return globalThis.pencil.run(call.verb, call.body).catch((error) => ({ error: error.message }));
  };
  return page.evaluate(run, { verb, body });
}

function askProgram(verb, game, options = {}, input = "") {
  const flags = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  return JSON.parse(execFileSync(program, [verb, game, ...flags, "--json"], { input }));
}

const huge = (digits) => `${digits}${"0".repeat(40)}1`;
const calls = [
  ["solve", "random:10", { seed: 3, "all-moves": true }, ["margin", "moves"]],
  ["solve", "random:9", { rules: "move-again" }, ["margin"]],
  ["solve", "convex:40", {}, ["margin"]],
  ["show", "dots:20", { seed: 7 }, ["points"]],
  ["odds", "convex:12", {}, ["first", "margins"]],
  ["odds", "random:7", { simulate: 1000, seed: 5 }, ["margins", "simulation"]],
  ["tree", "polygon:7", {}, ["edges"]],
  ["solve", "animal:L5", { board: "6x6", fastest: true }, ["verdict", "turns"]],
  ["solve", "animal:XXX/XXX", { bias: "2,3" }, ["verdict"]],
  ["classify", "wild", { cells: 4, bias: "1,2" }, ["sizes"]],
  // Only the integer program settles these.
  ["solitaire", "convex:8", { moves: "1-5", lines: 5 }, ["triangles", "bound", "exact"]],
  ["solitaire", "convex:8", { moves: "1-5", lines: 5, target: 3 }, ["reachable"]],
  ["puzzle", "dots:8", { count: 2, seed: 1 }, ["puzzles"]],
];

test("the page gives the program's answers", () =>
  visit(async ({ page }) => {
    for (const [verb, game, options, fields] of calls) {
      const { answer, error } = await ask(page, verb, { game, options });
      const expected = askProgram(verb, game, options);
      assert.equal(error, null);
      for (const field of fields) {
        assert.notEqual(expected[field], undefined, field);
        assert.deepEqual(answer[field], expected[field], `${verb} ${game}: ${field}`);
      }
    }
  }));

test("the page reads the files that the program reads", () =>
  visit(async ({ page }) => {
    const sample = (name) => readFileSync(new URL(`../samples/points/${name}`, import.meta.url));
    const table = "name,x,y\nЖ,0,0\nB,6,0\nC,0,6\n";
    const zip =
      "import io, sys, zipfile; out = io.BytesIO(); z = zipfile.ZipFile(out, 'w', 8); " +
      "z.writestr('geogebra.xml', sys.stdin.read()); z.close(); sys.stdout.buffer.write(out.getvalue())";
    for (const [content, options] of [
      [sample("drawing.ipe")],
      [execFileSync("python3", ["-c", zip], { input: sample("geogebra.xml") })],
      [gzipSync(table)],
      [Buffer.from(`\uFEFF${table}`, "utf16le")],
      [Buffer.from(table.replace("Ж", "\xC6"), "latin1"), { encoding: "cp1251" }],
      [Buffer.from(`0 0\n${huge(6)} 0\n0 ${huge(6)}\n${huge(3)} ${huge(2)}\n1.5e-30 ${huge(1)}\n`)],
    ]) {
      const all = { ...options, "all-moves": true };
      const { answer, error } = await ask(page, "show", { file: { name: "-", bytes: [...content] }, options: all });
      assert.deepEqual(answer, askProgram("show", "-", all, content), error);
    }
  }));

test("a search reports progress, lets the board answer meanwhile, and can be stopped", () =>
  visit(async ({ page }) => {
    const seen = await page.evaluate(async (body) => {
      const { run } = globalThis.pencil;
      const stopping = new AbortController();
      let ending;
      const nodes = await new Promise((resolve) => {
        const onUpdate = ({ progress }) => progress?.nodes > 0 && resolve(progress.nodes);
        ending = run("solve", body, { signal: stopping.signal, onUpdate }).catch((error) => error.name);
      });
      const meanwhile = (await run("show", { game: "polygon:8" })).answer.triangles_left;
      stopping.abort();
      const afterwards = (await run("solve", { game: "polygon:8" })).answer.margin;
      return { searched: nodes > 0, meanwhile, ending: await ending, afterwards };
    }, hardGame);
    assert.deepEqual(seen, { searched: true, meanwhile: 6, ending: "AbortError", afterwards: 2 });
  }));

test("a limit ends a search with what it knows", () =>
  visit(async ({ page }) => {
    const timed = await ask(page, "solve", { ...hardGame, options: { ...hardGame.options, "time-limit": 0.2 } });
    assert.deepEqual([timed.status, timed.answer.limit, timed.answer.bounds.length], [3, "time", 2]);
    const full = await ask(page, "odds", { game: "random:12", options: { "time-limit": 600 } });
    assert.deepEqual([full.status, full.answer.limit], [3, "memory"]);
  }, phone));

test("the page says what is left to the command line, and carries its licences", () =>
  visit(async (user) => {
    const { error } = await ask(user.page, "draw", { game: "polygon:8", write: { output: "pdf" } });
    assert.equal(error, "this page leaves PDF to the command line");
    await user.page.getByText("About this page").click();
    await user.sees("Left to Pencil’s command line");
    await user.page.getByText("Licences").click();
    for (const holder of ["Armin Biere", "Victor Zverovich", /Graphviz \d+\.\d+/]) await user.sees(holder);
  }));

test("one file of under 5 MB is all that a static host serves", async () => {
  assert.ok(gzipSync(bytes).length < 5e6);
  const asked = [];
  const host = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "Content-Type": "text/html" }).end(bytes);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${host.address().port}/games/pencil/`;
  const solved = (user) => user.sees("First wins by 2");
  await visitPage(browser, address, "#triangles?game=polygon:8&analysis=1", solved).finally(() => host.close());
  assert.deepEqual(asked, ["/games/pencil/"]);
});
