// The opponent, hints and reviews, and boards of the size that people play.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { slow, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const linesIn = async (user, look) => (await user.page.locator(look).first().getAttribute("d")).split("M").length - 1;

test("the computer answers a repeated move, and takes no line of the user's for its own", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=level3", async (user) => {
    await user.told("Drag between");
    await user.draw("1-3");
    await user.told("Level 3 drew");
    const moves = user.field("moves");
    await user.press("To the start");
    await user.told("Drag between");
    await user.draw("1-3");
    await user.told("Level 3 drew");

    await user.press("Step back");
    await user.told("You drew 1-3");
    await user.draw("5-8");
    await user.told("It is Level 3’s turn");
    await user.press("Let Level 3 move");
    await user.told("Level 3 drew");
    assert.equal(user.field("moves"), moves);
  }));

test("only the player who drew the lines is said to win", () =>
  workbench.visit("#triangles?game=polygon:5&moves=1-3+1-4", async (user) => {
    await user.told("Game over. Best wins 2–1.");
    await user.choose("You play", "Second");
    await user.told("Game over. Second wins 2–1.");
    await user.page.reload();
    await user.told("Game over. Second wins 2–1.");

    await user.page.goto(`${workbench.address}#triangles?game=polygon:8&analysis=1`);
    await user.press("Play it out");
    await user.told("Game over. First wins 4–2.");
  }));

test("a hint gives its reason before its move", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-4", async (user) => {
    await user.press("Hint");
    await user.told("The game is a tie under best play.");
    assert.doesNotMatch(await user.page.locator(".message").textContent(), /\d-\d/);
    assert.equal(await linesIn(user, ".advised"), 0);
    await user.press("Show the move");
    await user.told(/^(1-3|2-4)\. It .* It keeps at least a tie/);
    assert.equal(await linesIn(user, ".advised"), 1);
    await user.press("Draw it");
    await user.told(/Second drew (1-3|2-4) and took 2 triangles/);
  }));

test("a review names the better move, gives the reason, and explains its marks", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-4+4-6", async (user) => {
    await user.press("Review so far");
    await user.page.getByRole("button", { name: /Move 2: Second drew 4-6 \?\? Better: (1-3|2-4)/ }).click();
    await user.told("First drew 1-4");
    await user.sees("4-6 takes a triangle instead of finishing a box");
    assert.deepEqual([await linesIn(user, ".advised"), await linesIn(user, ".mistaken")], [1, 1]);
    const legend = await user.page.locator(".review .legend li").allTextContents();
    assert.deepEqual(legend, ["??changed who wins", "?gave up points"]);
  }));

test("a newcomer starts from dots, and can have new ones, zoom, and see a point's legal lines", () =>
  workbench.visit("", async (user) => {
    const { page } = user;
    await user.sees("Level 2: takes what it can");
    await user.choose("Opponent", "A friend");
    assert.equal(user.field("game"), "dots:10");
    const before = await user.way(1, 2);
    await user.press("New points");
    await user.count("Points", "More");
    await user.sees("11 points");
    assert.notEqual(user.field("seed"), "1");
    await user.keys("Control+z", "Control+z");
    await user.fieldIs("seed", "1");
    assert.deepEqual(await user.way(1, 2), before);

    // 2-8 walls point 3 off from the other seven.
    await user.type("Type a move", "2 8");
    await user.told("First drew 2-8");
    await page.mouse.click(...(await user.point(3)));
    assert.equal(await linesIn(user, ".legal"), 2);
    await user.keys("Escape");
    assert.equal(await linesIn(user, ".legal"), 0);

    const gap = async () => (await user.point(4))[0] - (await user.point(5))[0];
    const whole = await gap();
    await user.press("Zoom in");
    assert.ok(Math.abs((await gap()) / whole - 1.5) < 0.02);
    const [x, y] = await user.point(5);
    await user.drag([x + 60, y + 50], [x + 100, y + 50]);
    assert.ok(Math.abs((await user.point(5))[0] - x - 40) < 2);
    await user.draw("4-5");
    await user.told("Second drew 4-5");
    await user.keys("0");
    assert.deepEqual(await user.way(1, 2), before);
  }));

test("the list of moves scrolls to the current one", () => {
  const fan = Array.from({ length: 58 }, (_, at) => `1-${at + 3}`).join("+");
  return workbench.visit(`#triangles?game=polygon:70&opponent=friend&moves=${fan}`, async (user) => {
    async function shows(move) {
      const list = await user.page.locator(".moves").boundingBox();
      const { y, height } = await user.page.getByRole("button", { name: `Move ${move},` }).boundingBox();
      return y >= list.y && y + height <= list.y + list.height;
    }
    await user.told("drew 1-60");
    assert.deepEqual([await shows(1), await shows(58)], [false, true]);
    await user.keys("Home", "ArrowRight");
    await user.told("drew 1-3");
    assert.deepEqual([await shows(1), await shows(58)], [true, false]);
  });
});

test("Best keeps a win that the analysis has proved on 20 points, to the end of the game", slow, () =>
  workbench.visit("#triangles?game=dots:20&seed=2&opponent=friend&analysis=1", async (user) => {
    await user.sees("First wins by at least");
    await user.page.getByLabel("Show every move’s value").uncheck();
    await user.choose("Opponent", "Best");
    await user.choose("You play", "Second");
    for (;;) {
      await user.told(/Best drew|Game over/);
      if (/Game over/.test(await user.page.locator(".message").textContent())) break;
      await user.press("Hint");
      await user.press("Show the move");
      await user.press("Draw it");
      await user.told(/thinking|Game over/);
    }
    await user.told("Game over. Best wins");
  }),
);
