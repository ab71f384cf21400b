// Margins and odds are those of Jandhyala (2025) and Horiyama et al. (2014).
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sentence } from "../../web/shared/words.js";
import { inChromium, onServer, phone, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

test("the octagon is won against best by following the analysis", () =>
  workbench.visit("#triangles?game=polygon:8", async (user) => {
    const { page } = user;
    await page.getByLabel("Show every move’s value").check();
    await user.sees("First wins by 2");
    assert.equal(await page.getByRole("group", { name: "Margin +2" }).getByRole("button").count(), 12);
    assert.equal(await page.getByRole("group", { name: "Margin 0" }).getByRole("button").count(), 8);
    for (const next of [/Best drew.* 3 lines left/, /Best drew.* 1 line left/, "Game over. You win 4–2."]) {
      await user.draw(await page.locator(".group.best .chip").first().textContent());
      await user.told(next);
    }
    await user.sees("No move changed who wins");
    await user.press("Undo");
    await user.told("1 line left");
    await user.press("Undo");
    await user.told("3 lines left");
    assert.equal(user.field("moves").split(" ").length, 2);
  }));

test("points are placed, moved and erased by hand, and analysed", () =>
  workbench.visit("#triangles?analysis=1", async (user) => {
    const { page } = user;
    await page.getByText("Place your own points").click();
    await user.told("Tap the paper");
    const { x, y, width, height } = await page.locator(".board").boundingBox();
    const cell = Math.min(width, height) / 13;
    const at = (across, up) => [x + width / 2 + (across - 6) * cell + 3, y + height / 2 - (up - 6) * cell - 4];
    for (const spot of [at(1, 1), at(2, 11), at(11, 1), at(6, 10), at(10, 9)]) await page.mouse.click(...spot);
    await user.sees("5 points");
    await user.drag(await user.point(5), at(11, 1));
    await page.locator(".message.problem").waitFor();
    await user.drag(await user.point(5), at(6, 4));
    await page.waitForURL(/6,4/);
    await user.press("Erase");
    await page.mouse.click(...(await user.point(2)));
    await user.sees("4 points");
    await user.press("Done");
    await user.sees("Second wins by 1");
    assert.equal(user.field("points"), "1,1/11,1/6,10/6,4");
  }));

test("a typed point has two numbers, and undoing Clear brings the points back into view", () =>
  workbench.visit("#triangles?points=100,100/104,100/100,103&edit=1", async (user) => {
    await user.type("Add a point by its coordinates", "101,5; 102,5");
    await user.told("is not a point");
    await user.type("Add a point by its coordinates", "(101.5, 102.5)");
    await user.sees("4 points");
    const before = await user.way(1, 4);
    await user.press("Clear");
    await user.sees("0 points");
    await user.press("Undo");
    await user.sees("4 points");
    assert.deepEqual(await user.way(1, 4), before);
  }));

test("a mistyped name leaves the game alone, and the computer's opening is not the user's to undo", () =>
  workbench.visit("#triangles?game=convex:5&you=second&moves=1-2", async (user) => {
    await user.told("Best drew 1-2");
    for (const name of ["Undo", "Take back"]) assert.ok(await user.page.getByRole("button", { name }).isDisabled());
    await user.type("Name a game", "grid:4y3");
    await user.page.locator("#toast .problem").waitFor();
    assert.deepEqual([user.field("game"), user.field("moves")], ["convex:5", "1-2"]);
    await user.type("Name a game", "grid:3x2");
    await user.sees("6 points");

    if (!onServer) return;
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: '{"game": "grid"}' };
    const { error } = await (await fetch(`${workbench.address}api/board`, request)).json();
    assert.match(sentence(error), /^"grid" is not a game's name. Try polygon:8/);
  }));

test("a puzzle keeps its own goal until its points change", () =>
  workbench.visit("#solitaire?points=0,0/4,0/4,3/0,3&lines=1-2+2-3&k=3&t=1", async (user) => {
    await user.press("Edit points");
    await user.press("Done");
    await user.fieldIs("edit", null);
    assert.equal(user.field("t"), "1");
    await user.press("Edit points");
    await user.type("Add a point by its coordinates", "9 9");
    await user.page.waitForURL(/9,9/);
    await user.press("Done");
    await user.sees("3 lines, 2 triangles");
  }));

test("a link keeps branches and the place in them, and the review finds the turning point", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-4+1-3+4-6+6-8+4-8", async (user) => {
    const { page } = user;
    await user.told("A tie, 3–3");
    await user.sees("First wins by 2 → A tie");
    await page.getByText("Move 1: First drew 1-4").click();
    await user.told("Drag between");
    await user.draw("5-1");
    await user.told("First drew 1-5");
    await user.draw("3-7");
    await user.told("3-7 crosses 1-5.");
    assert.match(await page.locator(".blocker").getAttribute("d"), /^M[^M]+$/);
    assert.equal(user.field("moves"), "1-4 (1-5) 1-3 4-6 6-8 4-8");

    await page.reload();
    await user.told("First drew 1-5");
    assert.equal(await page.locator(".move").count(), 6);
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await user.told("Second drew 1-3 and took 2 triangles");
    await user.press("Restart");
    await user.sees("None yet");
    await page.goBack();
    await user.told("Second drew 1-3");
  }));

test("a long search shows bounds, and is cancelled when its position goes", { skip: !onServer }, () =>
  workbench.visit("#triangles?game=random:60&analysis=1", async (user) => {
    const running = async () => (await (await fetch(`${workbench.address}api`)).json()).searches.running;
    await user.sees("These bounds are proved");
    assert.equal(await running(), 1);
    await user.page.getByRole("link", { name: "The octagon" }).click();
    await user.sees("First wins by 2");
    for (let tries = 0; (await running()) > 0; tries++) {
      assert.ok(tries < 100, "the search went on");
      await user.page.waitForTimeout(100);
    }
  }),
);

test("the keyboard alone draws a line", () =>
  workbench.visit("#triangles?game=grid:3x2&opponent=friend", async (user) => {
    await user.page.getByRole("button", { name: "Point 1", exact: true }).focus();
    for (const key of ["Enter", "ArrowRight", "ArrowUp", "Enter"]) await user.page.keyboard.press(key);
    await user.told("First drew 1-5");
    for (const key of ["ArrowDown", "ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "Enter"]) {
      await user.page.keyboard.press(key);
    }
    await user.told("1-3 passes through point 2");
  }));

test("a puzzle is failed by touch on a phone, and then revealed", () =>
  workbench.visit(
    "#solitaire",
    async (user) => {
      const { page } = user;
      await user.sees("3 lines, 4 triangles");
      // Playwright's taps do not reach a page in Firefox.
      const tap = (x, y) => (inChromium ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      for (const point of [7, 8, 6, 8]) await tap(...(await user.point(point)));
      await user[inChromium ? "swipe" : "drag"](await user.point(5), await user.point(6));
      await user.told("Only 1 triangle");
      await user.press("Reveal");
      await user.told("Solved: 4 triangles with 3 lines.");
      for (const name of ["Triangles", "Animals", "Classify", "Solitaire"]) {
        await page.getByRole("link", { name, exact: true })[inChromium ? "tap" : "click"]();
        await page.locator(`.view.${name.toLowerCase()} h1`).waitFor();
        await user.fitsScreen();
      }
      await user.told("Solved");
      await user.press("Dark theme");
      await page.reload();
      await page.getByRole("button", { name: "Light theme" }).waitFor();
    },
    phone,
  ));
