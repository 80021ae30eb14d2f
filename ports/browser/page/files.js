// Opening the player's files, and the list of those that this browser keeps.

import { byId, download, element, report } from "./dom.js";
import { readDropped, readPicked, withFoldersRestored } from "./incoming.js";
import { filesIn, folderOf, home } from "./storage.js";

const nameOf = (path) => path.split("/").pop();
const isPartOfAMap = (path) => /\.(png|jpe?g|gif|bmp|tga|svg|webp|ogg|ts[xj]|t[xj]|tiled-\w+|ldtkl|ase(prite)?)$/i.test(path);
const isArt = (path) => /\.(png|jpe?g|gif|bmp|tga|svg|ogg)$/i.test(path);
const isPack = (path) => /\.(cogpack|zip)$|(^|\/)pack\.json$/i.test(path);
function isJsonTileset({ path, bytes }) {
  const text = /\.json$/i.test(path) ? new TextDecoder().decode(bytes) : "";
  return text.includes('"tilecount"') && !text.includes('"layers"');
}

export function connectFiles(game) {
  const { FS } = game;

  function freePath(start, end = "") {
    let path = start + end;
    for (let number = 2; FS.analyzePath(path).exists; ++number) {
      path = `${start}-${number}${end}`;
    }
    return path;
  }
  /** Names files in what a command printed as their owner knows them. */
  const tidied = (output, path) => output.replaceAll(`${folderOf(path)}/`, "");

  function show(command, path, name = nameOf(path)) {
    if (game.hasUnsavedWork() && !confirm("The editor has unsaved work. Leave it?")) {
      return;
    }
    byId("files").close();
    const { status, output } = game.show(command, path);
    if (status !== 0 || (command === "replay" && output)) {
      report(status !== 0 ? `${name} can't be opened` : name, tidied(output, path));
    }
  }
  const choicesFor = (path) => [["Play", () => show("play", path)], ["Edit", () => show("edit", path)]];

  const isRecording = (path) =>
    /\.rec$/i.test(path) || /"recording"\s*:/.test(new TextDecoder().decode(FS.readFile(path).subarray(0, 200)));

  /** Checks it, and plays it unless there is something to read first. False if it is of no use. */
  function open(path) {
    if (isRecording(path)) {
      show("replay", path);
      return true;
    }
    const { status, output } = game.run("check", path);
    if (status !== 0) {
      report(`${nameOf(path)} can't be opened`, tidied(output, path));
    } else if (output.includes("\n")) {
      report(nameOf(path), tidied(output, path), choicesFor(path));
    } else {
      show("play", path);
    }
    return status === 0;
  }

  function write(folder, files) {
    for (const { path, bytes } of files) {
      FS.mkdirTree(folderOf(`${folder}/${path}`));
      FS.writeFile(`${folder}/${path}`, bytes);
    }
  }

  /** The game installs a pack, and its editor takes an image or music. It keeps its own copies. */
  function dropOnTheGame(files, paths) {
    const folder = freePath("/tmp/dropped");
    write(folder, files);
    byId("files").close();
    paths.forEach((path) => game.drop(`${folder}/${path}`));
  }

  function followLink() {
    if (location.hash.startsWith("#level=")) {
      show("play", location.hash, "This link");
    }
  }

  async function receive(reading) {
    try {
      const files = withFoldersRestored(await reading);
      if (files.length === 0) {
        return;
      }
      const paths = files.filter((file) => !file.isCopy).map(({ path }) => path);
      if (paths.some(isPack) || paths.every(isArt)) {
        return dropOnTheGame(files, paths.some(isPack) ? paths.filter(isPack) : paths);
      }
      const given = files.filter((file) => !file.isCopy && !isPartOfAMap(file.path) && !isJsonTileset(file)).map(({ path }) => path);
      const likeliest = [/\.(tm[xj]|ldtk|rec)$/i, /\.json$/i, /./].map((name) => given.filter((path) => name.test(path))).find((paths) => paths.length > 0);
      if (!likeliest) {
        throw new Error("Open images and tilesets together with the map that uses them.");
      }
      const folder = freePath(`${home}/opened/${nameOf(likeliest[0]).replace(/(.)\.[^.]*$/, "$1")}`);
      write(folder, files);
      if (likeliest.length > 1) {
        report("Which one?", "", likeliest.sort().map((path) => [nameOf(path), (event) => {
          event.preventDefault(); // The dialog may be needed again at once.
          byId("report").close();
          open(`${folder}/${path}`);
        }]));
      } else if (!open(`${folder}/${likeliest[0]}`)) {
        filesIn(FS, folder).forEach((path) => FS.unlink(path));
      }
    } catch (error) {
      report("That can't be opened", error.message ?? "One of its files couldn't be read.");
    }
  }

  function remove(path) {
    const folder = path.match(/^.*?\/opened\/[^/]+/)?.[0];
    FS.unlink(path);
    if (folder && !storedLevels().some((other) => other.startsWith(`${folder}/`))) {
      filesIn(FS, folder).forEach((each) => FS.unlink(each)); // Its images and tilesets.
    }
    listStored();
  }
  function storedLevels() {
    const isTheGames = (path) => path.startsWith(`${home}/autosave/`) || /^\/\w+\/(save|settings)\.json/.test(path);
    return game.storage.paths().filter((path) => !isTheGames(path) && !(path.startsWith(`${home}/opened/`) && isPartOfAMap(path)));
  }
  function listStored() {
    byId("stored").replaceChildren(...storedLevels().map((path) => {
      const row = element("li", "");
      const actions = [
        ...(isPartOfAMap(path) ? [] : isRecording(path) ? [["Replay", () => show("replay", path)]] : choicesFor(path).slice(0, isPack(path) ? 1 : 2)),
        ["Download", () => download(nameOf(path), FS.readFile(path))],
        ["Delete", () => confirm(`Delete ${nameOf(path)} for good?`) && remove(path)],
      ];
      row.append(element("span", path.replace(`${home}/`, "")), ...actions.map(([label, act]) => element("button", label, act)));
      return row;
    }));
  }

  byId("showFiles").onclick = () => {
    listStored();
    byId("files").showModal();
    dispatchEvent(new Event("blur")); // The game pauses, as it does for any other window.
  };
  byId("files").addEventListener("close", () => dispatchEvent(new Event("focus")));
  byId("newLevel").onclick = () => {
    FS.mkdirTree(`${home}/levels`);
    show("edit", freePath(`${home}/levels/my-level`, ".json"));
  };
  for (const [button, picker] of [["pickFiles", "filePicker"], ["pickFolder", "folderPicker"]]) {
    byId(button).onclick = () => byId(picker).click();
    byId(picker).onchange = async ({ target }) => {
      await receive(readPicked(target.files));
      target.value = ""; // So that the same file can be picked again.
    };
  }
  addEventListener("hashchange", followLink);
  followLink();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(readDropped(event.dataTransfer));
  });
}
