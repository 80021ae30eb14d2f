// Follows the campaign's routes in the browser and on Linux, in turn. scripts/test-web --bench runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { native, openTab, root } from "../tests/browser/support.js";

const campaign = JSON.parse(readFileSync(join(root, "pack.json")));
const levels = campaign.levels.map((file) => basename(file, ".json"));

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

test("the routes", async (t) => {
  const tab = await openTab(t);
  const inBrowser = async (level) => assert.equal((await tab.run("verify", level)).status, 0);
  await inBrowser(levels[0]); // Until it has been compiled.
  const startUp = await secondsOf(() => native("--version"));
  const rows = [];
  for (const level of levels) {
    const linux = (await secondsOf(() => native("verify", level))) - startUp;
    rows.push({ level, linux, browser: await secondsOf(() => inBrowser(level)) });
  }
  const sum = (side) => rows.reduce((total, row) => total + row[side], 0);
  const [worst] = rows.sort((a, b) => b.browser / b.linux - a.browser / a.linux);
  console.log(
    `browser ${sum("browser").toFixed(1)} s, Linux ${sum("linux").toFixed(1)} s: ` +
      `${(sum("browser") / sum("linux")).toFixed(2)}x (at most 2); worst ${worst.level}, ${(worst.browser / worst.linux).toFixed(2)}x`,
  );
});
