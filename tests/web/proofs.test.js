import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { proofOf } from "./pencil.js";
import { start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const headed = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const follow = ({ page }, name) => page.getByRole("link", { name }).click();

test("an animal's proof shows its own animal, keeps it through Back and a reload, and opens it", () =>
  workbench.visit("#animals?shape=O4", async (user) => {
    const { page } = user;
    await user.sees("Loser");
    await user.drop("sieben.jsonl", proofOf("solve animal:sieben --bias 1,2"));
    await headed(user, "This animal is a winner");
    await user.sees("with a bias of 1 against 2");
    assert.equal(await page.locator(".animal path").count(), 3);
    await follow(user, "Open this game");
    await user.sees("Maker builds it within 3 turns");
    await page.goBack();
    await user.sees("The proof is valid");
    await page.reload();
    await user.sees("sieben.jsonl");
    await headed(user, "This animal is a winner");
  }));

test("a changed claim is named, and a link alone proves nothing", () =>
  workbench.visit("#proof?check=1", async (user) => {
    await user.sees("Drop a proof on the page");
    await user.drop("square.jsonl", proofOf("solve animal:O4").replace('"loser"', '"winner"'));
    await user.sees("the claim is a winner, but the proof is one for a loser");
    await headed(user, "This proof does not hold");
    await user.sees("Nothing is proved about it");
    await user.drop("odd.jsonl", '{"format":"pencil-proof","version":1,"claim":{"game":{"points":7},"margin":0}}\n');
    await user.sees("Its game cannot be shown");
    await user.sees("The proof is rejected");
  }));

test("a triangle proof may be large, with its keys in any order", () =>
  workbench.visit("#animals", async (user) => {
    const [first, ...steps] = proofOf("solve polygon:8 --moves 1-4").trim().split("\n");
    const { format, version, claim } = JSON.parse(first);
    const padding = " ".repeat(Math.ceil(3e6 / (steps.length + 1)));
    await user.drop(
      "big.jsonl",
      [JSON.stringify({ claim, version, format }), ...steps].map((line) => `${line}${padding}\n`).join(""),
    );
    await headed(user, "This game is a tie");
    await user.page.locator('[data-point="7"]').waitFor();
    await follow(user, "Open this game");
    await user.told("First drew 1-4");
  }));

test("a solitaire proof shows its lines, and may be packed", () =>
  workbench.visit("#triangles", async (user) => {
    const chosen = user.page.waitForEvent("filechooser");
    await user.press("Open file");
    const buffer = gzipSync(proofOf("solitaire grid:3x2 --lines 5"));
    await (await chosen).setFiles({ name: "lines.jsonl.gz", mimeType: "application/gzip", buffer });
    await headed(user, "5 lines can complete 2 triangles");
    await user.page.locator(".triangle").nth(1).waitFor();
    await follow(user, "Open this game");
    await headed(user, "5 lines, 2 triangles");
  }));

test("a family's proof shows its table, and a game of cubes says that it has no tab", () =>
  workbench.visit("#triangles", async (user) => {
    await user.drop("cubes.jsonl", proofOf("solve animal:I2 --lattice cube"));
    await user.sees("For cubes, use the command line");
    await user.drop("family.jsonl", proofOf("classify polyomino --cells 3 --board 3x3"));
    await headed(user, "Polyominoes of up to 3 cells");
    assert.equal(await user.page.locator(".tally tbody tr").count(), 3);
    await follow(user, "Open this family");
    await user.page.locator(".specimen").nth(3).waitFor();
    assert.equal(await user.page.getByLabel("Board").inputValue(), "3x3");
  }));
