// The game's setting and the page's button are one switch.

import { byId } from "./dom.js";

let isWanted = false;

async function apply() {
  if (isWanted === Boolean(document.fullscreenElement) || !document.fullscreenEnabled) {
    return;
  }
  if (!isWanted) {
    await document.exitFullscreen();
  } else if (navigator.userActivation?.isActive ?? true) { // Or else it waits for the next press.
    await document.documentElement.requestFullscreen();
    await navigator.keyboard?.lock?.(["Escape"]); // So that a tap of Esc is still the game's menu.
  }
}

export function setFullScreen(wanted) {
  isWanted = wanted;
  apply().catch(() => {}); // A browser may refuse, and the game plays just as well.
}

export function connectFullScreen(tellGame) {
  byId("fullScreen").hidden = !document.fullscreenEnabled;
  byId("fullScreen").onclick = () => setFullScreen(!document.fullscreenElement);
  for (const type of ["keyup", "pointerup"]) {
    addEventListener(type, () => setFullScreen(isWanted), true);
  }
  document.addEventListener("fullscreenchange", () => {
    isWanted = Boolean(document.fullscreenElement);
    tellGame(isWanted);
  });
}
