// Animal searches that end early, and every download of the animal tabs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { presets } from "../../web/animals/presets.js";
import { answerTo } from "./pencil.js";
import { onServer, slow, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

/** Goes to the address, with the verb's requests failing or changed. */
async function openWith(user, verb, how, hash) {
  await user.interfere(verb, how);
  await user.page.evaluate((address) => void (location.hash = address), hash);
}

const hurry = { "time-limit": 1e-6 };

test("an animal that runs out of time says so, and goes on to its verdict", { skip: !onServer }, () =>
  workbench.visit("#proof", async (user) => {
    await openWith(user, "duel", hurry, "#animals?shape=N5&moves=0,0+9,9+1,0+9,7+2,0+9,5+2,1+9,3+3,1");
    await user.sees("The search ran out of time, at its limit of 20 s.");
    await user.sees("Undecided");
    await user.page.locator(".completed[d^=M]").waitFor();
    await user.interfere("duel", "fail");
    await user.press("Search longer");
    await user.sees("The server does not answer");
    await user.interfere("duel");
    await user.press("Try again");
    await user.page.getByText(/^Winner/).waitFor();
  }),
);

test("a classification that runs out of time says so, and goes on", { skip: !onServer }, () =>
  workbench.visit("#proof", async (user) => {
    await openWith(user, "survey", hurry, "#classify?family=polyomino&cells=4");
    await user.sees("The search ran out of time, at its limit of 3 s.");
    await user.page
      .getByRole("link", { name: /undecided, out of time/ })
      .first()
      .waitFor();
    await user.interfere("survey");
    await user.press("Search longer");
    await user.page.getByRole("link", { name: "XX/XX: loser" }).waitFor();
    await user.sees("Some animal of 4 cells is not known to lose");
    assert.equal(await user.page.locator(".specimen.winner").count(), 8);
  }),
);

test("an animal that runs out of memory says so, and with more is a winner", { skip: !onServer || slow.skip }, () =>
  workbench.visit("#animals?shape=XXX.X/...X./...X.", async (user) => {
    user.page.setDefaultTimeout(120_000);
    await user.sees("The search ran out of memory.");
    await user.sees("Undecided");
    await user.press("Use more memory");
    await user.page.getByText(/^Winner/).waitFor();
    await user.told("Mark a cell to stop her");
  }),
);

for (const [index, { title, remark }] of presets.entries()) {
  test(`every download of ${title}`, index < 2 ? {} : slow, () =>
    workbench.visit("#animals?shape=none", async (user) => {
      await user.page.getByRole("link", { name: title }).click();
      await user.page.getByRole("heading", { name: title }).waitFor();
      // The gallery has a remark on a game that the search does not decide, and which so has no proof to offer.
      await user.page.getByText(remark ? /The search ran out of/ : /^(Winner|Loser)$/).waitFor({ timeout: 60_000 });
      const files = await user.downloadAll();
      const { animals } = JSON.parse(files["Position JSON"]);
      assert.equal("Article HTML" in files, !remark);
      if (remark) return;
      const { valid, claim } = answerTo("verify -", files["Proof JSON Lines"]);
      assert.deepEqual([valid, claim.game.animals], [true, animals]);
    }),
  );
}

test("every download of a classification", slow, () =>
  workbench.visit("#classify", async (user) => {
    await user.sees("Complete");
    const files = await user.downloadAll();
    const { valid, claim } = answerTo("verify -", files["Proof JSON Lines"]);
    assert.deepEqual([valid, claim.sizes], [true, JSON.parse(files["Table JSON"]).sizes]);
  }),
);
