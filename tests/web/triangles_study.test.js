// The panels: analysis, explanations, odds and trees, and what they say at a limit.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { limitWords } from "../../web/shared/progress.js";
import { onServer, slow, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

test("the analysis names the winner and a move before it knows the margin, and has a legend", () =>
  workbench.visit("#triangles?game=dots:20&seed=5&opponent=friend&analysis=1", async (user) => {
    await user.sees("First wins by at least");
    await user.sees(/^\d+-\d+ keeps the win/);
    await user.page.locator(".tag.win").first().waitFor();
    await user.sees("Best: no other line does better");
    await user.press("Stop");
    await user.sees("Stopped.");
    await user.sees(/^\d+-\d+ keeps the win/);
  }));

test("an explanation is drawn on the board, and leads to the article", () =>
  workbench.visit("#triangles?game=polygon:8&add=centre&moves=1-3+3-6&opponent=friend&panel=why", async (user) => {
    const { page } = user;
    await user.sees("First wins by 2");
    assert.deepEqual(await page.locator(".region.is-enclosed, .region.is-box").allTextContents(), ["I", "II"]);
    await page.getByText("{3, 4, 5, 6} is a box").hover();
    assert.equal(await page.locator(".region.chosen").textContent(), "II");
    await page.getByText("3-5 (and by symmetry 4-6)").hover();
    assert.match(await page.locator(".pointed").first().getAttribute("d"), /^(M[^M]+){2}$/);
    await user.press("The whole strategy, as an article");
    assert.match(String(await user.download("Strategy", "HTML")), /First wins/);
  }));

test("the odds show their fractions, however long", () =>
  workbench.visit("#triangles?game=polygon:8&panel=odds", async (user) => {
    await user.sees("59/105");
    await user.page.getByText("The chance of each margin").click();
    await user.page.getByRole("row", { name: /\+4 2\/35/ }).waitFor();
    await user.page.getByRole("link", { name: "Squared paper" }).click();
    await user.sees(/^\d{10,}\/\d{10,}$/);
  }));

test("a wide tree opens on its root, and a position in it can be played", () =>
  workbench.visit("#triangles?game=convex:7&opponent=friend&panel=tree&depth=4", async (user) => {
    const { page } = user;
    const root = await page.locator(".node").first().boundingBox();
    const frame = await page.locator(".scroller").boundingBox();
    assert.ok((await page.locator(".tree").boundingBox()).width > 2 * frame.width);
    assert.ok(root.x > frame.x && root.x + root.width < frame.x + frame.width);
    await page.locator(".node").nth(1).click();
    await user.told("First drew");
  }));

test("each limit has its own words", () => {
  const words = (limit, body, inPage) => limitWords({ limit, body, seconds: 480 }, inPage).join(" | ");
  assert.equal(words("time", {}, false), "The search ran out of time, at its limit of 8 min. | Search longer");
  assert.equal(words("depth", {}, false), "The search reached its limit of depth.");
  assert.equal(words("memory", {}, false), "The search ran out of memory. | Use more memory");
  assert.match(words("memory", { alone: true }, false), /^[^|]*all the server’s memory[^|]*--memory[^|]*$/);
  assert.match(words("memory", {}, true), /^[^|]*memory that this page has[^|]*$/);
});

test("every panel and download says when its time ran out, and can go on", { skip: !onServer }, () =>
  workbench.visit("#triangles?game=dots:40&opponent=friend&moves=1-2", async (user) => {
    const { page } = user;
    async function runsOut(verb, act, limit, place = ".panel") {
      await user.interfere(verb, { "time-limit": 0.1 });
      await act();
      await page.locator(place).getByText(`The search ran out of time, at its limit of ${limit}.`).waitFor();
    }
    await runsOut("analyse", () => page.getByLabel("Show every move’s value").check(), "2 min");
    await runsOut("analyse", () => user.press("Search longer"), "8 min");
    await runsOut("explain", () => user.press("Why"), "15 s");
    await runsOut("odds", () => user.press("Odds"), "10 s");
    await runsOut("tree", () => user.press("Game tree"), "20 s");
    await runsOut("review", () => user.press("Review so far"), "30 s", ".review");
    await user.press("Download");
    await runsOut("solve", () => page.getByRole("button", { name: "JSON Lines" }).first().click(), "60 s", "dialog");
    await user.sees("dots-40-proof.jsonl was not written.");
  }),
);

test("odds that do not fit the memory are simulated, and the limit is named", slow, () =>
  workbench.visit("#triangles?game=dots:10&panel=odds", async (user) => {
    await user.sees("simulated games, with 95% intervals");
    // On a slow machine the time may run out first.
    while (await user.page.getByRole("button", { name: "Search longer" }).count()) {
      await user.press("Search longer");
      await user.page.getByText("The search ran out of").waitFor({ timeout: 200_000 });
    }
    if (!onServer) return user.sees("The search ran out of the memory that this page has.");
    await user.sees("The search ran out of memory.");
    await user.press("Use more memory");
    await user.page.getByText("ran out of all the server’s memory").waitFor({ timeout: 200_000 });
  }),
);
