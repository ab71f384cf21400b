// Nothing that the user has done is lost: keys, Undo and Redo, reloads and failed requests.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { onServer, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

test("a click gives the board the keys, and a change of rules or of game can be undone", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-3+3-5", async (user) => {
    await user.told("Second drew 3-5");
    await user.page.getByLabel("Rules").focus();
    await user.page.locator(".board").click({ position: { x: 5, y: 5 } });
    await user.keys("ArrowDown", "ArrowLeft");
    await user.told("First drew 1-3");
    assert.deepEqual([user.field("rules"), user.field("moves")], [null, "1-3 3-5"]);

    await user.page.getByLabel("Rules").focus();
    await user.choose("Rules", "Move again");
    await user.fieldIs("moves", null);
    await user.keys("Control+z");
    await user.told("First drew 1-3");
    assert.deepEqual([user.field("rules"), user.field("moves")], [null, "1-3 3-5"]);
    await user.keys("Control+Shift+Z");
    await user.fieldIs("rules", "move-again");
    await user.keys("Control+z");
    await user.told("First drew 1-3");

    await user.page.getByRole("link", { name: "Squared paper" }).click();
    await user.told("Drag between");
    await user.press("Undo");
    await user.fieldIs("moves", "1-3 3-5");
    assert.equal(user.field("game"), "polygon:8");
  }));

test("Undo and Take back in a side line leave the main line", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-3+3-5+5-7&at=1", async (user) => {
    await user.told("First drew 1-3");
    await user.type("Type a move", "4 6");
    await user.fieldIs("moves", "1-3 3-5 (4-6) 5-7");
    await user.keys("Control+z");
    await user.fieldIs("moves", "1-3 3-5 5-7");
    await user.keys("Control+y");
    await user.told("Second drew 4-6");
    await user.press("Take back");
    await user.fieldIs("moves", "1-3 3-5 5-7");

    await user.choose("Opponent", "Level 1");
    await user.page.goto(`${workbench.address}#triangles?game=polygon:8&moves=1-3+3-5+(4-6)+5-7&at=3`);
    await user.told("Best drew 4-6");
    await user.press("Take back");
    await user.fieldIs("moves", "1-3 3-5 5-7");
  }));

test("edits and Clear can be undone and redone after Done, and no two points get one label", () =>
  workbench.visit('#triangles?points=0,0/4,0/0,3&labels=["A","B","C"]&moves=1-2&opponent=friend', async (user) => {
    const add = (point) => user.type("Add a point by its coordinates", point);
    await user.press("Edit points");
    await add("4 4");
    await user.fieldIs("labels", '["A","B","C","D"]');
    await user.page.getByRole("button", { name: "Point 2 B" }).focus();
    await user.keys("Delete");
    await user.sees("3 points");
    await add("2 9");
    await user.fieldIs("labels", '["A","C","D","B"]');
    await user.press("Clear");
    await user.press("Done");
    await user.told("A game needs three points");
    await user.press("Undo");
    await user.fieldIs("points", "0,0/0,3/4,4/2,9");
    await user.keys("Control+z", "Control+z", "Control+z");
    await user.fieldIs("moves", "1-2");
    await user.press("Redo");
    await user.fieldIs("points", "0,0/4,0/0,3/4,4");

    await user.page.goto(`${workbench.address}#triangles?points=0,0/4,0/0,3&labels=["Ely","Rye","4"]&edit=1`);
    await user.page.getByRole("button", { name: "Point 1 Ely" }).waitFor();
    await add("4 4");
    await user.fieldIs("labels", '["Ely","Rye","4",""]');
  }));

test("a reload keeps the settings of the odds and the tree", () =>
  workbench.visit("#triangles?game=polygon:8&panel=tree", async (user) => {
    await user.count("Moves ahead", "Fewer");
    await user.press("Odds");
    await user.choose("Second plays", "Greedily");
    await user.page.reload();
    assert.equal(await user.page.getByLabel("Second plays").inputValue(), "greedy");
    await user.press("Game tree");
    assert.equal(await user.page.getByRole("group", { name: "Moves ahead" }).locator("output").textContent(), "4");
  }));

test("a solitaire keeps its goal and its lines through + and −, and says when the goal is out of reach", () =>
  workbench.visit("#solitaire?points=0,0/4,0/4,3/0,3&lines=1-2+2-3&k=3&t=2&moves=1-3", async (user) => {
    await user.sees("3 lines, 2 triangles");
    await user.count("Lines allowed", "Fewer");
    await user.sees("The goal of 2 is out of reach. The search shows that 1 is the most that can be had.");
    assert.deepEqual([user.field("t"), user.field("moves")], ["2", "1-3"]);
    assert.equal(await user.page.getByRole("button", { name: "Reveal" }).count(), 0);
    await user.press("Show the most");
    await user.told(/^1 triangle with .* is the most. The goal of 2 cannot be reached./);
    await user.press("Download");
    await user.sees("That 1 triangle can be had, which is short of the goal");
    const { claim } = JSON.parse(String(await user.download("Proof", "JSON Lines")).split("\n")[0]);
    assert.deepEqual([claim.triangles, claim.game.t], [1, undefined]);
    await user.press("Close");

    await user.press("Aim for the most");
    await user.sees("2 lines, 1 triangle");
    await user.press("Undo");
    await user.sees("2 lines, 2 triangles");
  }));

test("a request that fails can be tried again", { skip: !onServer }, () =>
  workbench.visit("#triangles?game=polygon:8", async (user) => {
    async function mend(verb, act, outcome) {
      await user.interfere(verb, "fail");
      await act();
      await user.sees("The server does not answer");
      await user.interfere(verb);
      await user.press("Try again");
      await user.sees(outcome);
    }
    await user.told("Drag between");
    await mend("board", () => user.draw("1-3"), /Best drew.* 3 lines left/);
    await mend("odds", () => user.press("Odds"), "These odds are exact");
    await mend("board", () => user.page.getByRole("link", { name: "Squared paper" }).click(), "Drag between");
    await mend("reply", () => user.draw("1-2"), "Best drew");
    await user.press("Download");
    await mend("show", () => user.press("JSON"), "Saved grid-3x3.json");
  }),
);

test("the focus stays with the keyboard's user", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&analysis=1", async (user) => {
    async function enter(name, role = "button") {
      await user.page.getByRole(role, { name }).first().focus();
      await user.keys("Enter");
    }
    await enter("Edit points");
    await user.told("Tap the paper");
    assert.ok(await user.focused());
    await enter("Done");
    await enter("Hint");
    await user.sees("Show the move");
    assert.ok(await user.focused());
    await enter("Play it out");
    await user.told("Game over");
    assert.ok(await user.focused());
    await enter("Download");
    await user.keys("Escape");
    assert.equal(await user.focused(), "Download");
    await enter("Squared paper", "link");
    await user.told("Drag between");
    assert.ok(await user.focused());
  }));
