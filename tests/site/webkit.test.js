// A short game on the static page in WebKitGTK, through its own WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives the first result of `attempt` that is no failure. */
async function eventually(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(200);
    }
  }
}

const port = await freePort();
// In a process group of its own, so that the screen and the browser end with it.
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
after(() => process.kill(-driver.pid));

async function command(route, body) {
  const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

test("the page plays, solves, draws and checks in WebKit", async () => {
  const { sessionId } = await eventually(() => command("session", { capabilities: {} }));
  const send = (route, body) => command(`session/${sessionId}/${route}`, body);
  const evaluate = (act) => send("execute/sync", { script: `return (${act})()`, args: [] });
  const sees = (words) => eventually(async () => assert.match(await evaluate(() => document.body.innerText), words));
  const click = async (value) => {
    const found = await send("element", { using: "css selector", value });
    await send(`element/${Object.values(found)[0]}/click`, {});
  };

  await send("url", { url: `${pathToFileURL(process.env.PENCIL_PAGE)}#triangles?game=polygon:8&analysis=1` });
  await sees(/First wins by 2/);
  await click(".group.best .chip");
  await sees(/3 lines left/);

  const found = await evaluate(async () => {
    const answer = async (verb, body) => (await globalThis.pencil.run(verb, body)).answer;
    const blobAt = async (href) => (await fetch(href)).blob();
    const { proof } = await answer("solve", { game: "random:8", write: { proof: "jsonl" } });
    const { valid } = await answer("verify", { file: { name: "proof", blob: await blobAt(proof) } });
    const { figure } = await answer("tree", { game: "polygon:6", write: { figure: "png" } });
    const { verdict } = await answer("solve", { game: "animal:L4" });
    const { exact } = await answer("solitaire", { game: "convex:8", options: { moves: "1-5", lines: 5 } });
    return { valid, figure: (await blobAt(figure)).type, verdict, exact };
  });
  assert.deepEqual(found, { valid: true, figure: "image/png", verdict: "winner", exact: true });
});
