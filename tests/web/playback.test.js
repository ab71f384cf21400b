// The pages that `draw --output FILE.html` writes. The octagon's values are those of Jandhyala (2025).
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchBrowser, phone, program, visitPage } from "./workbench.js";

const folder = mkdtempSync(path.join(tmpdir(), "pencil-"));
const browser = await launchBrowser();
after(() => browser.close().finally(() => rmSync(folder, { recursive: true })));

function visitDrawn(args, act, input) {
  const file = path.join(folder, "page.html");
  execFileSync(program, ["draw", ...args, "--output", file], { input });
  return visitPage(browser, pathToFileURL(file).href, "", act, phone);
}

const said = (user) => user.page.getByRole("status").textContent();

test("a game plays back, and its labels stay text", () => {
  const points = [0, 1, 2, 3].map((x) => [x, x * x]);
  const game = { points, labels: ["</script>", "<b>", "C", "D"], moves: ["1-2", "2-3", "1-3"] };
  const act = async (user) => {
    await user.press("Next");
    assert.match(await said(user), /^Move 1: First draws .*<\/script>.*<b>/);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await user.page.keyboard.press(key);
    assert.match(await said(user), /^Move 3: .* takes 1 triangle/);
    await user.press("Back");
    assert.match(await said(user), /^Move 2/);
    assert.equal(await user.page.locator("figure:visible").count(), 1);
  };
  return visitDrawn(["-"], act, JSON.stringify(game));
});

test("a puzzle answers each line that is tried, and keeps its solution until asked", () =>
  visitDrawn(["polygon:8", "--kind", "puzzle"], async (user) => {
    const reply = async (...points) => {
      for (const point of points) await user.press(point);
      return said(user);
    };
    assert.match(await reply(), /Find a line that wins/);
    assert.ok(await user.page.getByRole("button", { name: "Next" }).isHidden());
    assert.equal(await reply("4", "1"), "Not that one. After 1-4 and best play, it is a tie.");
    assert.match(await reply("1", "2"), /drawn already/);
    assert.equal(await reply("1", "5"), "Right! After 1-5 and best play, First wins by 2.");
    await user.press("Show the answer");
    for (let move = 1; move < 5; move++) await user.press("Next");
    assert.match(await said(user), /The game is over, and First wins by 2/);
  }));
