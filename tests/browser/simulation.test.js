// The browser and Linux simulate alike, to the bit.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { native, openTab, root, scratch } from "./support.js";

const campaign = JSON.parse(readFileSync(join(root, "pack.json")));
const [playground, ...levels] = [campaign.playground, ...campaign.levels].map((file) => basename(file, ".json"));

test("every route reaches its goal", async (t) => {
  const tab = await openTab(t);

  const { status, output } = await tab.run("verify", ...levels);

  assert.equal(status, 0, output);
});

test("recordings replay with equal hashes, both ways", async (t) => {
  const tab = await openTab(t);
  if ((await tab.run("--version")).output !== native("--version")) {
    return t.skip("the two builds have different Box2Ds");
  }
  // In any other level, the first one's demo is as good as random keys.
  const keys = join(root, "levels/first-light.demo.txt");

  for (const level of [...levels, "workshop", playground]) {
    const summary = native("run", level, ...(level === playground ? ["--input", keys] : ["--route"]), "--record", "linux.rec");
    await tab.write("/tmp/linux.rec", readFileSync(join(scratch, "linux.rec"), "utf8"));
    assert.deepEqual(await tab.run("replay", "--headless", "/tmp/linux.rec"), { status: 0, output: summary }, level);

    const { output } = await tab.run("run", level, "--input", "/data/levels/first-light.demo.txt", "--record", "/tmp/browser.rec");
    writeFileSync(join(scratch, "browser.rec"), await tab.read("/tmp/browser.rec"));
    assert.equal(native("replay", "--headless", "browser.rec"), output, level);
  }
});
