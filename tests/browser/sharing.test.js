// Packs and links.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { colors, native, openTab, root, scratch } from "./support.js";

const stored = (tab) => tab.page.evaluate(() => cogwick.storage.paths());

test("a pack from Linux is installed, and is still there after a reload", async (t) => {
  const tab = await openTab(t);
  native("pack", root, "ours.cogpack");

  await tab.pick(join(scratch, "ours.cogpack"));
  await tab.load();

  const [file] = await stored(tab);
  assert.match(file, /^\/cogwick\/packs\/.*\.cogpack$/);
  assert.equal((await tab.run("check", file)).status, 0);
});

test("the editor's pack is downloaded, with an image that was dropped on it", async (t) => {
  const tab = await openTab(t);
  await tab.click("Files");
  await tab.click("New level");
  await tab.pick(join(root, "levels/tiled/tiles.png"));

  await tab.press("Control+e");
  await tab.frames(0, 0, 0);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Enter").then(() => tab.frames(0, 0))]);

  await download.saveAs(join(scratch, "made.cogpack"));
  assert.match(native("pack", "made.cogpack", "again.cogpack"), /1 level, 3 files/);
});

test("the editor copies a link, which another browser opens", async (t) => {
  const author = await openTab(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await author.show("edit", "first-light");
  await author.press("Control+k");
  const link = await author.page.evaluate(() => navigator.clipboard.readText());

  const friend = await openTab(t);
  await friend.page.goto("about:blank");
  await friend.load(new URL(link).hash);
  await friend.frames(250, 250, 250);

  assert.equal(link.split("#")[0], author.page.url());
  assert.equal(await friend.page.title(), "Cogwick: First Light");
  assert.ok((await friend.pixelsOf(colors.grass)) > 1000);

  await friend.page.evaluate(() => (location.hash = location.hash.slice(0, -20)));
  await friend.page.waitForFunction(() => reportText.textContent.includes("cut short"), null, { polling: 50 });
});
