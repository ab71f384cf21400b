// Verdicts are Harary's for polyominoes, and Sieben's for wild animals in the (1,2) game.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const board = ".stage .lattice";

/** Moves the keyboard's cursor from one cell to another, and marks it. */
async function markByKeys({ page }, [x0, y0], [x1, y1]) {
  for (let step = 0; step < Math.abs(x1 - x0); step++) await page.keyboard.press(x1 > x0 ? "ArrowRight" : "ArrowLeft");
  for (let step = 0; step < Math.abs(y1 - y0); step++) await page.keyboard.press(y1 > y0 ? "ArrowDown" : "ArrowUp");
  await page.keyboard.press("Enter");
}

test("Maker paints the square and loses to its paving, on a board that pans", () =>
  workbench.visit("#animals?shape=none", async (user) => {
    const { page } = user;
    await user.sees("Paint a cell");
    const [ex, ey] = await user.middle(".easel .lattice");
    await user.drag([ex, ey], [ex + 34, ey]);
    await user.sees("Winner");
    await user.drag([ex, ey + 34], [ex + 34, ey + 34]);
    await user.sees("The square");
    await user.sees("Loser");
    await user.told("Mark a cell");
    assert.ok((await page.locator(".pairs path").first().getAttribute("d")).length > 500);

    const [x, y] = await user.middle(board);
    for (let pan = 0; pan < 2; pan++) await user.drag([x + 260, y], [x - 260, y]);
    await page.mouse.click(x, y);
    await user.told("Breaker has the partners");
    const [mine, reply] = user.field("moves").split(" ");
    assert.equal(mine, "20,0");
    await page.mouse.click(...(await user.middle(`[data-cell="${reply}"]`)));
    await page.locator(".message.problem").waitFor();
    await user.press("Give up");
    await page.reload();
    await user.told("You gave up: the paving wins.");

    await user.press("Download");
    assert.match(String(await user.download("Verdict", "SVG")), /^<svg/);
    assert.match(String(await user.download("Figure", "SVG")), /^<svg/);
    assert.match(String(await user.download("Proof", "JSON Lines")), /"verdict":"loser"/);
  }));

test("Maker fills a small board against the paving, and loses", () =>
  workbench.visit("#animals?shape=O4&board=4x4", async (user) => {
    await user.sees("the paving");
    await user.told("Mark a cell");
    const { x, y, width, height } = await user.page.locator(".stage .cells").boundingBox();
    const cells = ["1,1", "2,1", "1,2", "2,2", ...Array.from({ length: 16 }, (_, at) => `${at % 4},${at >> 2}`)];
    for (let turn = 1; turn <= 8; turn++) {
      const taken = user.field("moves")?.split(" ") ?? [];
      const [across, down] = cells
        .find((cell) => !taken.includes(cell))
        .split(",")
        .map(Number);
      await user.page.mouse.click(x + ((across + 0.5) * width) / 4, y + ((down + 0.5) * height) / 4);
      await user.page
        .locator(".mark.breaker")
        .nth(turn - 1)
        .waitFor();
    }
    await user.told("You lose. The board is full, and Breaker has won.");
  }));

test("Breaker picks Sieben's winner from the classification, and cannot stop it", () =>
  workbench.visit("#classify", async (user) => {
    const { page } = user;
    await user.sees("Complete: every animal of 4 cells loses");
    assert.equal(await page.locator(".specimen").count(), 1 + 2 + 5 + 22);
    await user.press("Winners");
    assert.equal(await page.locator(".specimen").count(), 4);
    await page.getByRole("link", { name: /winner, within 3 turns/ }).click();
    await user.told("Mark 2 cells to stop her");

    await page.locator(board).focus();
    let cursor = [0, 0];
    for (const next of ["Mark a cell to stop", "Mark 2 cells to stop", "Mark a cell to stop", "You lose. Maker has"]) {
      const taken = user.field("moves").split(" ");
      const free = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).find((c) => !taken.includes(String(c)));
      await markByKeys(user, cursor, free);
      cursor = free;
      await user.told(next);
    }
    await page.locator(".completed[d^=M]").waitFor();
    assert.equal(await page.locator(".mark.maker").count(), 3);
  }));

test("a link's rules are checked even before a shape is painted", () =>
  workbench.visit("#animals?shape=none&board=99999x99999", async (user) => {
    await user.sees("This link cannot be opened");
    await user.told("Mark a cell");
  }));

test("a note on the shape outlasts an undo", () =>
  workbench.visit("#animals?shape=0,0/3,0&moves=0,0", async (user) => {
    await user.told("Mark a cell to stop her");
    await user.page.locator(board).focus();
    await markByKeys(user, [0, 0], [1, 1]);
    await user.told("You lose");
    await user.press("Undo");
    await user.told("Mark a cell to stop her");
    await user.sees("is not connected");
  }));

test("a link sets a classification's bias, and the tab leads back to it", () =>
  workbench.visit("#classify?bias=1,3&cells=2", async (user) => {
    const { page } = user;
    await page.locator(".specimen").last().click();
    await page.locator(".view.animals h1").waitFor();
    assert.equal(user.field("bias"), "1,3");
    await page.getByRole("link", { name: "Classify" }).click();
    await user.sees("Count");
    assert.equal(await page.locator(".specimen").count(), 1 + 2);
  }));
