// Loads the game, and connects it to the page.

import { byId } from "./dom.js";
import { connectFiles } from "./files.js";
import { loadGame } from "./game.js";

/** The page's own buttons show while a mouse moves, and for good on a touch screen. */
function connectTools() {
  const restAfter = 3000; // ms
  const tools = byId("tools");
  let timer;
  const wake = () => {
    tools.classList.remove("resting");
    clearTimeout(timer);
    if (!matchMedia("(pointer: coarse)").matches) {
      timer = setTimeout(() => tools.classList.add("resting"), restAfter);
    }
  };
  addEventListener("pointermove", wake);
  tools.addEventListener("click", (event) => event.target.blur()); // Or Space would press it again.
  tools.hidden = false;
  wake();
}

try {
  const game = await loadGame((share) => (byId("progress").value = share));
  window.cogwick = game; // For the browser's console: cogwick.run("verify", "first-light")
  game.showTitle();
  byId("cover").hidden = true;
  byId("canvas").focus();
  connectTools();
  connectFiles(game);
  game.fetchSound();
} catch (error) {
  showFailure(`Cogwick couldn't start: ${error.message}`);
}
