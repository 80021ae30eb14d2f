// Serves build/web/site as the plainest of web hosts would, and plays it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(root, "build/web/site");
export const scratch = mkdtempSync(join(tmpdir(), "cogwick-"));

/** What the Linux build prints. */
export const native = (...words) =>
  execFileSync(join(root, "build/release/cogwick"), words, { cwd: scratch, stdio: "pipe", encoding: "utf8" }).trimEnd();

const folderOnHost = "/some/deep%20folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const server = createServer((request, response) => {
  const file = join(site, request.url.slice(folderOnHost.length) || "index.html");
  const isThere = request.url.startsWith(folderOnHost) && file.startsWith(site) && existsSync(file);
  response.writeHead(isThere ? 200 : 404, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
  response.end(isThere ? readFileSync(file) : "");
});
let browser;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  browser = await chromium.launch({
    executablePath: process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Runs in the page. Time passes only by passTime(), so a key is held for an exact number of steps. */
function stopTheClock() {
  let now = 0;
  let waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.passTime = (ms) => {
    now += ms;
    waiting.splice(0).forEach((callback) => callback(now));
  };
}

class Tab {
  /** All that has gone wrong in the console. */
  errors = [];
  /** The site's files, in the order that they were asked for. */
  fetched = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => this.fetched.push(request.url().split(folderOnHost)[1] || "index.html"));
  }

  async load(fragment = "") {
    await this.page.goto(`http://127.0.0.1:${server.address().port}${folderOnHost}${fragment}`);
    await this.page.waitForFunction(() => cover.hidden || progress.hidden, null, { polling: 50 });
    await this.frames(0);
  }

  /** One frame after each of these spans, in ms. */
  frames(...spans) {
    return this.page.evaluate((all) => all.forEach(passTime), spans);
  }

  /** Lets that many steps pass, in frames short enough not to count as pauses. */
  steps(count) {
    const most = 25;
    return this.frames(...Array.from({ length: Math.ceil(count / most) }, (_, i) => 10 * Math.min(most, count - i * most)));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(0, 0);
    }
  }

  /** Until the next screen has loaded, but before any of its time has passed. */
  waitForCurtain() {
    return this.frames(250, 250, 0, 0, 0);
  }

  run(...words) {
    return this.page.evaluate((all) => cogwick.run(...all), words);
  }

  /** Opens a window as that command would, and lets it settle. */
  async show(...words) {
    assert.equal((await this.page.evaluate((all) => cogwick.show(...all), words)).status, 0);
    await this.frames(0, 250, 250, 250);
  }

  read(path) {
    return this.page.evaluate((file) => cogwick.FS.readFile(file, { encoding: "utf8" }), path);
  }

  write(path, text) {
    return this.page.evaluate((all) => cogwick.FS.writeFile(...all), [path, text]);
  }

  /** As the page's file picker does. Each file is a path, or { name, mimeType, buffer }. */
  async pick(...files) {
    await this.page.locator("#filePicker").setInputFiles(files);
    await this.page.waitForFunction(() => filePicker.value === "", null, { polling: 50 });
    await this.frames(0, 250, 250, 250);
  }

  /** Presses one of the page's own buttons. */
  async click(label) {
    await this.page.getByRole("button", { name: label, exact: true }).first().dispatchEvent("click");
    await this.frames(0, 250, 250, 250);
  }

  /** How many of the canvas's pixels have that colour, given as 0xRRGGBB. */
  pixelsOf(color) {
    return this.page.evaluate((wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        count += ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted;
      }
      return count;
    }, color);
  }

  /** Differs whenever the canvas does. */
  picture() {
    return this.page.evaluate(() => canvas.toDataURL());
  }
}

/** The title screen, for a first visit. `prepare` runs in the page before the game does. */
export async function openTab(test, { prepare, ...device } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...device });
  await context.addInitScript(stopTheClock);
  await context.addInitScript(prepare ?? "");
  const tab = new Tab(await context.newPage());
  test.after(async () => {
    await context.close();
    assert.deepEqual([...new Set(tab.errors)], []);
  });
  await tab.load();
  return tab;
}

/** An input script's lines, each as { steps, actions }. */
export function linesOf(script) {
  return readFileSync(join(root, script), "utf8")
    .split("\n")
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split(" "))
    .map(([steps, ...actions]) => ({ steps: Number(steps), actions }));
}

export const colors = { accent: 0xffc247, grass: 0x3f8f72, toolPanel: 0x141224 };
