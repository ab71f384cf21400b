// Verdicts are Harary's for polyominoes, and Sieben's for wild animals in the (1,2) game.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { phone, start } from "./workbench.js";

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

test("Undo and Redo lead through strokes, Clear, rules and marks", () =>
  workbench.visit("#animals?shape=none", async (user) => {
    const { page } = user;
    const shaped = (shape) => page.waitForURL(() => user.field("shape") === shape);
    await user.sees("Paint a cell");
    const [x, y] = await user.middle(".easel .lattice");
    await user.drag([x, y], [x + 34, y]);
    await user.drag([x, y + 34], [x + 34, y + 34]);
    await user.told("Mark a cell. Drag");
    await page.mouse.click(...(await user.middle(board)));
    await user.told("Breaker has the partners");
    const [square, moves] = [user.field("shape"), user.field("moves")];

    await user.press("Clear");
    await shaped("none");
    await user.press("Undo");
    await shaped(square);
    assert.equal(user.field("moves"), moves);
    await page.getByLabel("Bias").selectOption("1,2");
    await page.mouse.click(...(await user.middle(board)));
    await page.locator(".mark.breaker").nth(1).waitFor();
    for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
    await shaped("0,0/1,0");
    for (let step = 0; step < 2; step++) await page.keyboard.press("Control+Shift+z");
    await user.told("Breaker has the partners");
    assert.deepEqual([user.field("shape"), user.field("moves"), user.field("bias")], [square, moves, null]);
  }));

test("the proof answers a mark that is taken back and made again", () =>
  workbench.visit("#animals?shape=O4", async (user) => {
    await user.told("Mark a cell. Drag");
    for (const way of ["Take back", "Undo", "Restart"]) {
      await user.page.mouse.click(...(await user.middle(board)));
      await user.told("Breaker has the partners");
      assert.match(user.field("moves"), /^0,0 \S+$/);
      await user.press(way);
      await user.told("Mark a cell. Drag");
    }
  }));

test("moves from a link that leave the paving say where, and lead back to it", () =>
  workbench.visit("#animals?shape=XX/XX&moves=0,0+5,5+1,0+5,-5+0,1+-5,5+1,1", async (user) => {
    await user.told("Maker has built the animal. Play left the proof at move 2.");
    await user.sees("Loser, from the empty board");
    await user.sees(/Breaker marked \(5,5\), where the paving marks \(-?\d,-?\d\)\. As the board now is, Maker wins/);
    assert.match(await user.page.locator(".score.breaker").textContent(), /off the proof/);
    await user.page.getByRole("button", { name: "Go back to the proof" }).press("Enter");
    await user.told("Breaker has the partners");
    assert.equal(await user.page.locator(".view :focus").count(), 1);
    assert.match(await user.page.locator(".score.breaker").textContent(), /the paving/);
    assert.equal(await user.page.locator(".departure").count(), 0);
  }));

test("a game that starts off Maker's strategy goes on by search", () =>
  workbench.visit("#animals?shape=L3&board=3x3&moves=0,0+1,1", async (user) => {
    await user.sees("Maker marked (0,0), where the strategy marks (1,1). As the board now is, Breaker holds.");
    await user.told("Mark a cell to stop her. Play left the proof at move 1.");
    assert.equal(user.field("moves").split(" ").length, 3);
  }));

test("an animal is typed by name, and explained, on a phone", () =>
  workbench.visit(
    "#animals?bias=1,2&shape=L3&explain=1",
    async (user) => {
      const { page } = user;
      await user.sees("Breaker answers each of Maker's marks with its partners in the picture");
      await page.waitForFunction(() => document.querySelector("img.rule").naturalWidth > 0);
      await user.type("Name an animal", "dodo");
      await user.sees(/dodo/);
      await user.type("Name an animal", "Sieben");
      await user.sees("Sieben’s P5");
      await user.sees("Breaker cannot stop them all");
      const turns = page.locator(".turns li");
      assert.equal(await turns.count(), 3);
      assert.ok((await turns.nth(1).locator(".threats text").count()) > 2); // more than Breaker has marks
      assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Name an animal");
      await user.fitsScreen();
      assert.ok((await user.middle(board))[1] < (await user.middle(".why"))[1]);
    },
    phone,
  ));

test("Snaky is in the gallery, and its search can be stopped", () =>
  workbench.visit("#animals", async (user) => {
    await user.page.getByRole("link", { name: "Snaky" }).click();
    await user.sees("a winner by a published proof");
    await user.press("Stop");
    await user.told("Maker to mark a cell");
    await user.page.mouse.click(...(await user.middle(board)));
    await user.told("Breaker to mark a cell");
    assert.equal(await user.page.getByText("Loser").count(), 0);
  }));

test("Classify shows a link's board and handicap, and passes them on", () =>
  workbench.visit("#classify?family=polyomino&cells=2&board=7x2&handicap=1", async (user) => {
    const { page } = user;
    await page.getByRole("link", { name: /XX: winner, within 1 turn/ }).waitFor();
    assert.equal(await page.getByLabel("Board").inputValue(), "7x2");
    assert.equal(await page.getByLabel("Handicap").inputValue(), "1");
    await page.getByLabel("Handicap").selectOption("0");
    await page.getByRole("link", { name: /XX: winner, within 2 turns/ }).click();
    await user.sees("Maker builds it within 2 turns");
    assert.deepEqual([user.field("board"), user.field("handicap")], ["7x2", null]);
  }));

test("Classify counts its verdicts as they come, and keeps them on Stop, Back and a reload", () =>
  workbench.visit("#classify?family=wild&lattice=triangle&cells=5", async (user) => {
    const { page } = user;
    const decided = page.locator(".specimen:is(.winner, .loser)");
    await user.sees(/^[1-9]\d* of the \d+ animals of [3-5] cells so far/);
    await user.press("Stop");
    await user.sees("Stopped");
    const count = await decided.count();
    assert.ok(count > 4 && (await page.locator(".specimen", { hasText: "Waiting" }).count()) > 0);
    // The first answer of the next search has them all, so none of them was searched again.
    for (const leave of [
      () =>
        decided
          .first()
          .click()
          .then(() => page.goBack()),
      () => page.reload(),
    ]) {
      await leave();
      await page.locator(".classify .tally").waitFor();
      assert.ok((await decided.count()) >= count);
    }
  }));
