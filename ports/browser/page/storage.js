// Keeps the files that the game saves in localStorage, an item to a file. It answers at once, so a
// save has either been kept or has failed by the time that the game goes on, as on a disk.

import { warn } from "./dom.js";
import { pathsIn, tidy } from "./incoming.js";

export const home = "/cogwick";

const prefix = "cogwick:";
const errno = { EACCES: 2, ENOSPC: 51 }; // Emscripten's numbers.

export const folderOf = (path) => path.replace(/\/[^/]*$/, "");

// An item is text, so each byte becomes a character.
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** Every file in a folder and below it. */
export function filesIn(FS, folder) {
  return FS.readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .flatMap((name) => (FS.isDir(FS.stat(`${folder}/${name}`).mode) ? filesIn(FS, `${folder}/${name}`) : `${folder}/${name}`));
}

export function connectStorage(FS) {
  const { rename, unlink } = FS;
  const resolve = (path) => `${FS.lookupPath(path, { parent: true }).path}/${path.split("/").pop()}`;
  const isTemporary = (path) => path.startsWith("/tmp/");

  function attempt(work) {
    try {
      work(localStorage);
      return null;
    } catch (error) {
      return error.name === "QuotaExceededError" ? "ENOSPC" : "EACCES";
    }
  }
  function tellOf(failure) {
    warn(failure === "ENOSPC"
      ? "This browser's storage is full, so that wasn't saved. You can play on, and D in the editor downloads your work. Files has what can be deleted."
      : "This browser refuses to store anything, so your progress lasts only until you leave the page. The editor can still download your work.");
  }
  function load(key, text) {
    const path = key?.startsWith(prefix) && key.slice(prefix.length);
    if (path && text !== null) {
      FS.mkdirTree(folderOf(path));
      FS.writeFile(path, toBytes(text));
    } else if (path && FS.analyzePath(path).exists) {
      unlink(path);
    }
  }
  /** Stores all of them or, if it throws, none that is new. The old content of the last is safe too. */
  function storeAll(store, files) {
    const fresh = files.map(([path]) => prefix + path).filter((key) => store.getItem(key) === null);
    try {
      files.forEach(([path, source]) => store.setItem(prefix + path, toText(FS.readFile(source))));
    } catch (error) {
      fresh.forEach((key) => store.removeItem(key));
      throw error;
    }
  }

  FS.mkdirTree(home);
  const refusal = attempt((store) => Object.keys(store).forEach((key) => load(key, store.getItem(key))));
  if (refusal) {
    tellOf(refusal);
  }
  addEventListener("storage", (event) => load(event.key, event.newValue)); // From another tab.

  // The game makes every file under another name, and then renames it.
  FS.rename = (from, to) => {
    const target = resolve(to);
    const failure = isTemporary(target) ? null : attempt((store) => {
      // Files that the player has opened are only in memory, until a level that needs them is saved.
      const needed = pathsIn(FS.readFile(from)).map((way) => tidy(`${folderOf(target)}/${way}`))
        .map((path) => `/${path}`)
        .filter((path) => path.startsWith(`${home}/opened/`) && FS.analyzePath(path).exists && store.getItem(prefix + path) === null);
      storeAll(store, [...needed.map((path) => [path, path]), [target, from]]);
      store.removeItem(prefix + resolve(from));
    });
    if (failure) {
      tellOf(failure);
      throw new FS.ErrnoError(errno[failure]);
    }
    rename(from, to);
  };
  FS.unlink = (path) => {
    const key = prefix + resolve(path);
    unlink(path);
    attempt((store) => store.removeItem(key));
  };

  return {
    paths() {
      const paths = [];
      attempt((store) => paths.push(...Object.keys(store).filter((key) => key.startsWith(prefix))));
      return paths.map((key) => key.slice(prefix.length)).sort();
    },
  };
}
