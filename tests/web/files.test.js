// Files that are opened, and files that are saved.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { execFileSync } from "node:child_process";
import { games, puzzles } from "../../web/triangles/presets.js";
import { onServer, phone, program, slow, start } from "./workbench.js";

const workbench = await start();
after(workbench.stop);

const pencil = (args, input) => JSON.parse(execFileSync(program, [...args, "--json"], { input }));
const claimOf = (proof) => pencil(["verify", "-"], proof).claim;

test("a dropped file keeps its digits and its labels as text, and bad input is explained", () =>
  workbench.visit("#triangles?game=polygon:8&moves=1-5+3-7", async (user) => {
    await user.sees("This link cannot be opened. Move 2 is illegal: 3-7 crosses 1-5.");
    await user.drop("cut.json", '{"points": [[0, 0], [1');
    await user.page.locator("#toast .problem", { hasText: "cut.json" }).waitFor();
    const exact = "4.000000000000000000000000001";
    await user.drop("towns.csv", `name,x,y\n<b>A</b>,0,0\nB&c,${exact},0\nC,0,3\n`);
    await user.sees("3 points");
    await user.page.reload();
    await user.page.getByRole("button", { name: "Point 1 <b>A</b>" }).waitFor();
    assert.equal(user.field("points"), `0,0/${exact},0/0,3`);
    await user.type("Type a move", "C B&c");
    await user.page.getByRole("button", { name: "Move 1, first, B&c-C" }).waitFor();
  }));

test("a table that could mean two things is settled in the page, with a preview", () =>
  workbench.visit("#triangles?game=polygon:8", async (user) => {
    const { page } = user;
    const previewed = (row) => page.getByRole("group", { name: "Preview" }).getByRole("row", { name: row }).waitFor();
    await user.told("Drag between");
    await user.drop("plan.csv", "a;b;c;d\n1;0;0;7\n5;2.000;0;9\n3;0;900;2\n");
    await user.sees("5;2.000;0;9");
    assert.ok(await page.getByRole("button", { name: "Open", exact: true }).isDisabled());
    await page.getByLabel("Columns").fill("2,3");
    await user.sees("may set off decimals or thousands");
    await user.choose("Decimal mark", "Comma: 1,5");
    await previewed("2 2000 0");
    await user.press("Open");
    await user.fieldIs("points", "0,0/2000,0/0,900");

    await user.drop("towns.csv", Buffer.from("name,x,y\nK\xf6ln,0,0\nBonn,4,0\nUlm,0,3\n", "latin1"));
    await user.choose("Encoding", "Western");
    await previewed("Köln 0 0");
    await user.press("Open");
    await page.getByRole("button", { name: "Point 1 Köln" }).waitFor();

    await user.drop("twice.txt", "x y\n2 3\n5 1\n2 3\n7 7\n");
    await page.getByLabel("Merge repeated points").check();
    await previewed("3 points");
    await user.press("Close");
    assert.equal(user.field("points"), "0,0/4,0/0,3");
  }));

test("the downloads are the game's, and its proofs are valid", () =>
  workbench.visit("#triangles?game=polygon:8&opponent=friend&moves=1-4+4-6", async (user) => {
    await user.told("Second drew 4-6");
    const files = await user.downloadAll();
    assert.deepEqual(pencil(["show", "-"], files["Position JSON"]).moves, ["1-4", "4-6"]);
    assert.equal(claimOf(files["Proof JSON Lines"]).margin, 2);
    assert.equal(claimOf(files["Proof of the winner JSON Lines"]).winner, "first");
  }));

test("on a phone a download shows its progress, and outlasts another download and the dialog", () =>
  workbench.visit(
    "#triangles?game=dots:40",
    async (user) => {
      const { page } = user;
      await user.told("Drag between");
      await user.press("Download");
      await page.getByRole("button", { name: "JSON Lines" }).last().click();
      const making = page.getByText("Making dots-40-winner-proof.jsonl");
      const { y, height } = await making.boundingBox();
      assert.ok(y > 0 && y + height < phone.viewport.height - 20);
      await user.download("Position", "JSON");
      await user.press("Close");
      await user.press("Download");
      await making.waitFor();
      await user.press("Stop");
      await user.sees("dots-40-winner-proof.jsonl was not written");
    },
    phone,
  ));

test("other programs' cookies do no harm", { skip: !onServer }, () =>
  workbench.visit("#triangles?game=polygon:8", async (user) => {
    await user.page.evaluate(() =>
      ["a", "b", "c"].forEach((name) => (document.cookie = `${name}=${"x".repeat(3500)}`)),
    );
    await user.page.reload();
    await user.told("Drag between");
    assert.ok((await user.page.evaluate(() => document.cookie.length)) > 9000);
  }),
);

for (const game of ["random:10", "random:12"]) {
  test(`a proof of ${game} is saved, and the page accepts it`, slow, () =>
    workbench.visit(`#triangles?game=${game}`, async (user) => {
      await user.told("Drag between");
      await user.press("Download");
      const proof = await user.download("Proof", "JSON Lines");
      assert.equal(claimOf(proof).margin, pencil(["solve", game]).margin);
      await user.press("Close");
      await user.drop("proof.jsonl", proof);
      await user.sees(/proof is valid/i);
    }),
  );
}

for (const { title, query } of games) {
  test(`every download of “${title}”, at the start and at the end`, slow, () =>
    workbench.visit(`#triangles?${query}&opponent=friend&analysis=1`, async (user) => {
      await user.sees("Play it out");
      const margin = Number((await user.page.locator("output.margin").textContent()).replace("−", "-"));
      const files = await user.downloadAll();
      assert.equal(claimOf(files["Proof JSON Lines"]).margin, margin);
      assert.equal(
        claimOf(files["Proof of the winner JSON Lines"]).winner,
        ["second", "tie", "first"][Math.sign(margin) + 1],
      );
      await user.press("Play it out");
      await user.told("Game over");
      assert.equal(claimOf((await user.downloadAll())["Proof JSON Lines"]).margin, margin);
    }),
  );
}

for (const { title, query } of puzzles) {
  test(`every download of the solitaire “${title}”`, slow, () =>
    workbench.visit(`#solitaire?${query}`, async (user) => {
      await user.sees("is the most that can be had");
      const files = await user.downloadAll();
      assert.equal(claimOf(files["Proof JSON Lines"]).triangles, JSON.parse(files["Position JSON"]).t);
    }),
  );
}
