// The page, and playing on it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { colors, linesOf, openTab, site } from "./support.js";

const demo = linesOf("levels/first-light.demo.txt");
const finishedLevels = async (tab) => JSON.parse(await tab.read("/cogwick/save.json")).finished.map(({ level }) => level);

/** Plays the first level from its first step. `hold` is given the actions whenever they change. */
async function playDemo(tab, hold) {
  for (const { steps, actions } of demo) {
    await hold(actions);
    await tab.steps(steps);
  }
  await hold([]);
}

/** Makes the keyboard hold just these actions. */
function keyboardOf(tab) {
  const keys = { right: "ArrowRight", jump: "Space", run: "KeyZ", dash: "KeyD", fire: "KeyF" };
  let held = [];
  return async (actions) => {
    for (const [action, key] of Object.entries(keys)) {
      if (actions.includes(action) !== held.includes(action)) {
        await (held.includes(action) ? tab.page.keyboard.up(key) : tab.page.keyboard.down(key));
      }
    }
    held = actions;
  };
}

test("keys finish the first level, and the save survives a reload", async (t) => {
  const tab = await openTab(t);
  await tab.press("Space");
  await tab.waitForCurtain();

  await playDemo(tab, keyboardOf(tab));

  assert.ok((await tab.page.evaluate(() => cogwick.memoryBytes())) <= 256 << 20);
  await tab.load();
  assert.deepEqual(await finishedLevels(tab), ["first-light"]);
});

test("a gamepad finishes the first level", async (t) => {
  const tab = await openTab(t, {
    prepare: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = { id: "Xbox pad", index: 0, connected: true, mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad];
    },
  });
  const hold = (actions) => tab.page.evaluate((held) => {
    for (const [action, index] of Object.entries({ jump: 0, fire: 1, dash: 2, run: 5, right: 15 })) {
      pad.buttons[index] = { pressed: held.includes(action), value: Number(held.includes(action)) };
    }
    ++pad.timestamp;
  }, actions);
  await hold(["jump"]);
  await tab.frames(0);
  await hold([]);
  await tab.waitForCurtain();

  await playDemo(tab, hold);

  assert.deepEqual(await finishedLevels(tab), ["first-light"]);
});

test("on a phone, a thumb walks the player to the goal", async (t) => {
  const tab = await openTab(t, { viewport: { width: 800, height: 360 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  await tab.write("/tmp/walk.json", JSON.stringify({ objects: [
    { type: "Block", position: [0, -1], size: [40, 2] }, { type: "Player", position: [0, 1] }, { type: "Goal", position: [-6, 1] },
  ] }));
  await tab.show("play", "/tmp/walk.json", "--record", "/tmp/walk.rec");
  const screen = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });

  await touch("touchStart", { x: 160, y: 260 });
  await touch("touchMove", { x: 130, y: 260 });
  await tab.frames(0);
  await tab.steps(200);

  await tab.page.evaluate(() => cogwick.showTitle());
  assert.equal(JSON.parse((await tab.run("replay", "--headless", "/tmp/walk.rec")).output).outcome, "finished");
});

test("C toggles the overlay and F1 the inspector, and the browser takes neither key", async (t) => {
  const tab = await openTab(t, {
    prepare: () => {
      window.leftToTheBrowser = [];
      addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented || leftToTheBrowser.push(event.key)), true);
    },
  });
  await tab.show("play", "first-light", "--paused");
  const plain = await tab.picture();

  await tab.press("c");
  assert.ok((await tab.picture()) !== plain);
  await tab.press("c");
  assert.ok((await tab.picture()) === plain);
  await tab.press("F1");
  await tab.frames(10, 10);
  assert.ok((await tab.pixelsOf(colors.toolPanel)) > 50_000);

  await tab.press("ArrowDown", "Space", "Backspace", "F12");
  await tab.page.waitForFunction(() => leftToTheBrowser.length > 0, null, { polling: 50 });
  assert.deepEqual(await tab.page.evaluate(() => leftToTheBrowser), ["F12"]);
});

test("a hidden tab pauses, and owes no time afterwards", async (t) => {
  const tab = await openTab(t);
  await tab.show("play", "first-light", "--record", "/tmp/hidden.rec");
  const setHidden = (hidden) => tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

  await setHidden(true);
  await setHidden(false);
  await tab.frames(60_000, 100, 100);

  await tab.page.evaluate(() => cogwick.showTitle());
  assert.equal(JSON.parse(await tab.read("/tmp/hidden.rec")).steps, 75); // Those of show().
});

test("the canvas fills the window, with a pixel for each of the screen's", async (t) => {
  const tab = await openTab(t, { viewport: { width: 700, height: 500 }, deviceScaleFactor: 2 });
  const pixels = () => tab.page.evaluate(() => [canvas.width, canvas.height]);
  assert.deepEqual(await pixels(), [1400, 1000]);

  await tab.page.setViewportSize({ width: 900, height: 400 });

  await tab.page.waitForFunction(() => canvas.width !== 1400, null, { polling: 50 });
  assert.deepEqual(await pixels(), [1800, 800]);
});

test("the title needs at most 3.5 MB gzipped, and sound follows at the first press", async (t) => {
  const tab = await openTab(t);
  const isSound = (path) => /\.(wav|ogg)$/.test(path);
  const needed = new Set(tab.fetched.filter((path) => !isSound(path)));
  const bytes = [...needed].reduce((sum, path) => sum + gzipSync(readFileSync(join(site, path))).length, 0);
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(needed.has("cogwick.wasm") && bytes <= 3.5e6);

  await tab.page.evaluate(() => {
    const { getChannelData } = AudioBuffer.prototype;
    AudioBuffer.prototype.getChannelData = function (channel) {
      return (window.samples = getChannelData.call(this, channel));
    };
  });
  await tab.press("ArrowDown");
  await tab.page.waitForFunction(() => (passTime(50), window.samples?.some((value) => Math.abs(value) > 0.02)), null, { polling: 100 });
});

test("a browser that can't run it is told so", async (t) => {
  const tab = await openTab(t, { prepare: () => delete window.WebAssembly });

  assert.match(await tab.page.locator("#status").innerText(), /can't run Cogwick/);
});
