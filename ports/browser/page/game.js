// The C++ program. The page drives it by the same commands as a terminal does.

import createModule from "./cogwick.js";
import { byId, copyText, download } from "./dom.js";
import { connectFullScreen, setFullScreen } from "./fullscreen.js";
import { connectKeyboard, letterAt } from "./keyboard.js";
import { connectStorage, folderOf, home } from "./storage.js";

async function get(path) {
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`${path} couldn't be fetched (${response.status}).`);
  }
  return response;
}

async function getWithProgress(path, size, showProgress) {
  const reader = (await get(path)).body.getReader();
  const parts = [];
  for (let read = 0, part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    showProgress((read += part.value.length) / size);
  }
  return new Blob(parts).arrayBuffer();
}

/** With no GPU, SDL's own software renderer is several times faster than WebGL, but not sharp on a dense screen. */
function drawsInSoftware() {
  const context = document.createElement("canvas").getContext("webgl");
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const name = context?.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  return !context || (/SwiftShader|llvmpipe/.test(name) && devicePixelRatio === 1);
}

function chooseRenderer({ ENV }) {
  if (drawsInSoftware()) {
    Object.assign(ENV, { SDL_RENDER_DRIVER: "software", SDL_FRAMEBUFFER_ACCELERATION: "0" });
    Object.defineProperty(window, "devicePixelRatio", { value: 1 }); // It would fill only a corner of a denser canvas.
  }
}

export async function loadGame(showProgress) {
  const contents = await (await get("contents.json")).json();
  const stop = (reason) => showFailure(`Cogwick has stopped: ${reason}. Reload the page to go on from your last save.`);
  let lines = null; // What the running command has printed.
  const print = (line) => (lines ? lines.push(line) : console.warn(line));

  connectKeyboard();
  const module = await createModule({
    canvas: byId("canvas"),
    wasmBinary: await getWithProgress("cogwick.wasm", contents.gameBytes, showProgress),
    print,
    printErr: print,
    onAbort: stop,
    preRun: chooseRenderer,
    page: { showFailure: stop, setFullScreen, letterAt, copyText, download, hasUnsavedWork: false }, // For src/os/browser/Host.cpp.
  });
  const { FS } = module;
  addEventListener("error", (event) => stop(event.message));
  byId("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
  byId("canvas").addEventListener("webglcontextlost", () => stop("the browser took its graphics away"));
  document.fonts.add(new FontFace("Quicksand", FS.readFile("/data/fonts/Quicksand-Bold.ttf")));
  connectFullScreen((isFull) => module._fullScreenChanged(isFull));
  const storage = connectStorage(FS);

  function closeWindow() {
    // SDL 2.26 would let a last request for sound reach the device that it has freed.
    Object.assign(module.SDL2?.audio?.scriptProcessorNode ?? {}, { onaudioprocess: null });
    module._closeWindow();
  }

  const game = {
    FS,
    storage,
    hasUnsavedWork: () => module.page.hasUnsavedWork,
    memoryBytes: () => module.HEAPU8.length,

    /** As if the file had been dropped on a desktop's window. */
    drop: (path) => module.ccall("fileDropped", null, ["string"], [path]),

    /** Runs a command that opens no window. */
    run(...words) {
      lines = [];
      const status = module.callMain(words);
      const output = lines.join("\n");
      lines = null;
      return { status, output };
    },

    /** Runs one that opens a window, in place of the one that is open. If it fails, the title shows. */
    show(...words) {
      closeWindow();
      const result = game.run(...words);
      if (result.status !== 0) {
        game.showTitle();
      }
      return result;
    },

    showTitle() {
      closeWindow();
      const { status, output } = game.run();
      if (status !== 0) {
        throw new Error(output);
      }
    },

    /** The game is silent about each file until it is there. */
    async fetchSound() {
      const waiting = [...contents.later];
      const work = async () => {
        for (let path; (path = waiting.shift()); ) {
          const bytes = new Uint8Array(await (await get(path)).arrayBuffer());
          FS.mkdirTree(folderOf(`/data/${path}`));
          FS.writeFile(`/data/${path}`, bytes);
        }
      };
      await Promise.allSettled([work(), work(), work(), work()]);
    },
  };
  FS.chdir(home);

  // A browser lets sound start only from a press, and would play it on in a hidden tab.
  const sound = () => module.SDL2?.audioContext;
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => sound()?.resume(), true);
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? sound()?.suspend() : sound()?.resume()));
  // SDL asks too, and doesn't expect that its window may close before the answer comes.
  addEventListener("unhandledrejection", (event) => /AudioContext/.test(event.reason?.message) && event.preventDefault());
  addEventListener("beforeunload", (event) => game.hasUnsavedWork() && event.preventDefault());
  // Closing the window lets the editor keep what isn't saved.
  addEventListener("pagehide", closeWindow);
  addEventListener("pageshow", (event) => event.persisted && game.showTitle());
  return game;
}
