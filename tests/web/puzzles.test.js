import assert from "node:assert/strict";
import { after, test } from "node:test";
import { answerTo } from "./pencil.js";
import { phone, slow, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const setOf = (options) => answerTo(`puzzle ${options}`).puzzles;
const legalIn = ({ position }) => answerTo("show - --all-moves", JSON.stringify(position)).legal_moves;

async function mark({ page }, { position }, cell) {
  const { x, y, width, height } = await page.locator(".stage .cells").boundingBox();
  const [across, down] = cell.split(",").map((at, axis) => (Number(at) + 0.5) / position.board[axis]);
  await page.mouse.click(x + across * width, y + down * height);
}

test("a wrong line is refuted, the right one is explained, and the address keeps both", () =>
  workbench.visit("#puzzles?difficulty=2&seed=5", async (user) => {
    const { page } = user;
    const [first, second] = setOf("--difficulty 2 --seed 5");
    await user.told("to move and win");
    await user.draw(first.position.moves[0]);
    await user.told(/already/);
    const wrong = legalIn(first).find((line) => line !== first.answer[0]);
    await user.draw(wrong);
    await user.told("Not that one");
    await user.sees(new RegExp(`^${wrong} .* answers \\d+-\\d+`));
    assert.equal(await page.getByText(first.explanation).count(), 0);

    await user.draw(first.answer[0]);
    await user.sees(first.explanation);
    await page.reload();
    await user.told("Right!");
    await user.sees("solved ✓");
    await page.keyboard.press("ArrowRight");
    await user.told(`move 2 of ${first.best_play.length}`);

    await user.press("Next");
    await user.press("Reveal");
    await user.sees(second.explanation);
    assert.deepEqual(
      ["n", "answer", "solved"].map((name) => user.field(name)),
      ["2", "1", "1"],
    );
    await user.press("Undo");
    await user.told("to move and win");

    await user.press("Download");
    const sheet = String(await user.download("Sheet", "HTML"));
    assert.ok(sheet.includes("Answers") && sheet.includes(first.task));
  }));

test("solitaire names the line that spoilt it, on a phone", () =>
  workbench.visit(
    "#puzzles?kind=solitaire&difficulty=1",
    async (user) => {
      const [puzzle] = setOf("--kind solitaire --difficulty 1");
      const [a, b, c] = puzzle.answer;
      const wrong = answerTo(`show - --all-moves --moves ${a},${b}`, JSON.stringify(puzzle.position)).legal_moves.find(
        (line) => line !== c,
      );
      await user.told(puzzle.task);
      for (const line of [a, b, wrong]) await user.draw(line);
      await user.sees(`All was well until the last line, ${wrong}.`);
      await user.draw(c);
      await user.told("You have used all your lines");
      await user.press("Undo");
      await user.told("1 line left");
      await user.draw(c);
      await user.told("Right!");
      assert.equal(
        await user.page.getByLabel("Triangles", { exact: true }).textContent(),
        `${puzzle.position.t} / ${puzzle.position.t}`,
      );
      await user.fitsScreen();
    },
    phone,
  ));

test("the menus lead to an animal puzzle, whose wrong mark gets Breaker's reply", () =>
  workbench.visit("#puzzles?difficulty=1", async (user) => {
    const { page } = user;
    const [puzzle] = setOf("--kind animal --difficulty 1 --seed 9");
    await page.getByLabel("Kind").selectOption("animal");
    // What is typed outlasts the puzzles' coming.
    await page.getByLabel("Seed").focus();
    await page.keyboard.type("many");
    await user.sees("Build this shape within 2 turns");
    await page.keyboard.press("Enter");
    await user.sees(/seed.*many/i);
    await user.retype("Seed", "9");
    await user.sees("Build this shape within 2 turns");
    await page.locator(".stage .mark").first().waitFor();
    await mark(
      user,
      puzzle,
      legalIn(puzzle).find((cell) => cell !== puzzle.answer[0]),
    );
    await user.sees("Maker then cannot win in 2 turns");
    await page
      .locator(".stage .mark")
      .nth(puzzle.position.moves.length + 1)
      .waitFor();
    await mark(user, puzzle, puzzle.answer[0]);
    await user.sees(puzzle.explanation);
    await user.press("Step forward");
    await user.press("Step forward");
    await page.locator(".completed[d^=M]").waitFor();
    await page.getByRole("link", { name: "Open this position" }).click();
    await page.locator(".view.animals .mark").first().waitFor();
  }));

test("Print sheet hands the browser the set that is on the screen", () =>
  workbench.visit("#puzzles?difficulty=1&rules=move-again", async (user) => {
    await user.told("to move and win");
    await user.press("Print sheet");
    await user.sees("Sent to the printer");
    const sheet = user.page.frameLocator(".printed");
    await sheet.getByText("Whoever scores must draw again").waitFor({ state: "attached" });
    assert.equal(await sheet.locator("figure").count(), 6);
  }));

for (const kind of ["win", "solitaire", "animal"]) {
  test(`every download of a mixed set of the kind ${kind}`, slow, () =>
    workbench.visit(`#puzzles?kind=${kind}`, async (user) => {
      await user.page.locator(".preset").nth(5).waitFor({ timeout: 120_000 });
      const files = await user.downloadAll();
      const lines = String(files["Puzzles JSON Lines"]).trim().split("\n");
      assert.deepEqual(
        lines.map((line) => JSON.parse(line)),
        setOf(`--kind ${kind}`),
      );
    }),
  );
}
