// Opening, keeping and downloading files.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { colors, native, openTab, root, scratch } from "./support.js";

const reportIn = (tab) => tab.page.locator("#reportText").textContent();
const warningIn = (tab) => tab.page.locator("#warning").textContent();
const stored = (tab) => tab.page.evaluate(() => cogwick.storage.paths());
const meadow = JSON.stringify({ name: "Łąka", objects: [
  { type: "Block", position: [0, -1], size: [40, 2] }, { type: "Player", position: [0, 1] }, { type: "Goal", position: [9, 1] },
] });

async function drop(tab, name, text) {
  const dataTransfer = await tab.page.evaluateHandle(([fileName, content]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], fileName));
    return transfer;
  }, [name, text]);
  const title = await tab.page.title();
  await tab.page.dispatchEvent("#canvas", "drop", { dataTransfer });
  await tab.page.waitForFunction((old) => document.title !== old || report.open, title, { polling: 50 });
  await tab.frames(0, 250, 250, 250);
}

async function saveInEditor(tab) {
  await tab.press("e");
  await tab.waitForCurtain();
  await tab.frames(250, 250);
  await tab.press("Control+s");
}

test("a dropped level plays, and once saved from the editor it survives a reload", async (t) => {
  const tab = await openTab(t);

  await drop(tab, "łąka.json", meadow);
  assert.equal(await tab.page.title(), "Cogwick: Łąka");
  assert.deepEqual(await stored(tab), []);
  await saveInEditor(tab);

  await tab.load();
  await tab.click("Files");
  await tab.click("Play");
  assert.equal(await tab.page.title(), "Cogwick: Łąka");
});

test("a bad file gets the messages of check, as text", async (t) => {
  const tab = await openTab(t);
  const text = '{"objects": [{"type": "<img src=x onerror=alert(1)>"}, {"type": "Box", "size": [-1, 1]}]}';
  writeFileSync(join(scratch, "bad.json"), text);

  await drop(tab, "bad.json", text);

  const report = await reportIn(tab);
  assert.match(report, /<img src=x/);
  assert.throws(() => native("check", "bad.json"), ({ stderr, stdout }) => (stderr + stdout).trimEnd() === report);
});

test("a map that is picked with its tileset and image plays, and a save keeps just what it needs", async (t) => {
  const tab = await openTab(t);

  await tab.pick(...["tiles.png", "starter.tmx", "tiles.tsx", "entities.tsx", "cogwick.tiled-project"].map((name) => join(root, "levels/tiled", name)));

  assert.doesNotMatch(await reportIn(tab), /warning|error/);
  if (await tab.page.locator("#report").isVisible()) {
    await tab.click("Play");
  }
  assert.match(await tab.page.title(), /^Cogwick: ./);
  await saveInEditor(tab);
  assert.deepEqual(await stored(tab), ["/cogwick/opened/starter/starter.json", "/cogwick/opened/starter/tiles.png"]);
});

test("an LDtk project that is picked with its image plays", async (t) => {
  const tab = await openTab(t);

  await tab.pick(...["tiles.png", "starter.ldtk"].map((name) => join(root, "levels/ldtk", name)));

  assert.doesNotMatch(await reportIn(tab), /warning|error/);
  await tab.click("Play");
  assert.match(await tab.page.title(), /^Cogwick: LDtk starter/);
});

test("a recording from Linux opens", async (t) => {
  const tab = await openTab(t);
  native("run", "first-light", "--route", "--record", "linux.rec");

  await tab.pick(join(scratch, "linux.rec"));

  assert.equal(await tab.page.title(), "Cogwick: replay");
  assert.ok((await tab.pixelsOf(colors.grass)) > 1000);
});

test("the editor's work can be downloaded", async (t) => {
  const tab = await openTab(t);
  await tab.click("Files");
  await tab.click("New level");

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("d")]);

  assert.equal(download.suggestedFilename(), "my-level.json");
  await download.saveAs(join(scratch, "my-level.json"));
  assert.match(native("check", "my-level.json"), /ok/i);
});

test("the editor finds a route a slice at a time, and it verifies on Linux", async (t) => {
  const tab = await openTab(t);
  await tab.click("Files");
  await tab.click("New level");

  await tab.press("s");
  for (let frames = 0; !(await tab.page.evaluate(() => cogwick.hasUnsavedWork())) || frames === 0; frames += 1) {
    assert.ok(frames < 500, "it kept no route");
    await tab.frames(0, 0, 0, 0);
    await tab.press("k");
  }
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("d")]);

  await download.saveAs(join(scratch, "solved.json"));
  assert.match(native("verify", "solved.json"), /ok/);
});

test("the page asks before it replaces unsaved work", async (t) => {
  const tab = await openTab(t);
  await tab.show("edit", "one-tick");
  await tab.press("Control+a", "Delete");
  const questions = [];
  tab.page.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.dismiss()));

  await tab.click("Files");
  await tab.click("New level");

  assert.match(questions.join(), /unsaved work/);
  assert.ok(await tab.page.evaluate(() => cogwick.hasUnsavedWork()));
});

test("an option survives a reload", async (t) => {
  const tab = await openTab(t);
  await tab.show("play", "first-light");

  await tab.press("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");

  const settings = await tab.read("/cogwick/settings.json");
  await tab.load();
  assert.equal(await tab.read("/cogwick/settings.json"), settings);
});

test("with storage refused, the game says so and goes on", async (t) => {
  const tab = await openTab(t, {
    prepare: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  });

  await tab.show("play", "first-light");

  assert.match(await warningIn(tab), /refuses to store/);
  assert.ok((await tab.pixelsOf(colors.grass)) > 1000);
});

test("with storage full, a save says so and the stored level stays whole", async (t) => {
  const tab = await openTab(t);
  await tab.write("/tmp/small.json", meadow);
  await tab.run("convert", "/tmp/small.json", "mine.json");
  const before = await tab.read("/cogwick/mine.json");
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {}
    }
  });

  assert.equal((await tab.run("convert", "first-light", "mine.json")).status, 1);

  assert.match(await warningIn(tab), /storage is full/);
  await tab.load();
  assert.equal(await tab.read("/cogwick/mine.json"), before);
});
