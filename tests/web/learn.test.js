import assert from "node:assert/strict";
import { after, test } from "node:test";
import { phone, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const asked = (user, text) => user.page.locator(".task", { hasText: text }).waitFor();
const scores = async ({ page }) => (await page.locator(".scores output").allTextContents()).join("-");

/** Waits for Pencil's reply, and for the board to show it. */
async function replied(user, task, left) {
  await asked(user, task);
  await user.told(`${left} line`);
}

test("a newcomer finds the guided game, and each lesson's words hold", () =>
  workbench.visit(
    "",
    async (user) => {
      const { page } = user;
      await page.getByRole("link", { name: "Learn the rules in a minute" }).click();
      await replied(user, "Join points 1 and 2", 9);
      await user.draw("3-4");
      await user.told("3-4 is allowed too, but this lesson needs 1-2.");
      await user.draw("1-2");
      await replied(user, "Pencil has drawn 1-5", 7);
      await user.draw("2-5");
      await replied(user, "Try to join 2 and 4", 5);
      assert.equal(await scores(user), "1-0");
      await user.draw("2-4");
      await user.told(/2-4.* cross/);
      await page.reload();
      await replied(user, "round point 4", 5);
      await user.draw("1-3");
      await replied(user, "Pencil has scored with 2-3", 3);
      assert.equal(await scores(user), "1-1");
      await user.draw("3-4");
      await replied(user, "one line is left", 1);
      assert.equal(await scores(user), "1-2");
      await user.draw(user.field("moves").includes("1-4") ? "4-5" : "1-4");
      await asked(user, "You win 3–2");
      assert.equal(await page.locator(".rules li").count(), 6);
      await user.fitsScreen();
      await user.press("Undo");
      await asked(user, "one line is left");
      await user.press("Redo");
      await page.getByRole("link", { name: "Play a real game" }).click();
      await user.sees("8 points");
      assert.equal(await page.getByLabel("Opponent").inputValue(), "level1");
    },
    phone,
  ));

test("a link whose moves are not the lesson's starts it afresh", () =>
  workbench.visit("#learn?moves=3-4+1-2", async (user) => {
    await user.sees("This link cannot be opened");
    await replied(user, "Join points 1 and 2", 9);
  }));
