// Which keys are the game's, and what is printed on them.

const usPunctuation = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};

/** By what a US keyboard has in the same place. Both are code points. */
const letters = new Map();

function learn(code, letter) {
  const usLetter = /^Key[A-Z]$/.test(code) ? code[3].toLowerCase() : usPunctuation[code];
  if (usLetter && [...letter].length === 1) {
    letters.set(usLetter.codePointAt(0), letter.toLowerCase().codePointAt(0));
  }
}

export const letterAt = (usLetter) => letters.get(usLetter) ?? usLetter;

/** SDL would swallow every key. These stay the browser's, as do all while a dialog of the page is open. */
function isForTheBrowser(event) {
  const hasCtrl = event.ctrlKey || event.metaKey;
  return (
    document.querySelector("dialog[open]") ||
    ["F11", "F12"].includes(event.key) ||
    (hasCtrl && (event.shiftKey ? /^[IJR]$/i : /^[-+=0rl]$/i).test(event.key))
  );
}

export function connectKeyboard() {
  // Only Chromium tells the layout. Elsewhere each key is learned when it is first pressed.
  navigator.keyboard?.getLayoutMap?.().then((map) => map.forEach((letter, code) => learn(code, letter)), () => {});
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => {
      if (!event.shiftKey && !event.altKey && !event.ctrlKey && !event.getModifierState("AltGraph")) {
        learn(event.code, event.key);
      }
      if (isForTheBrowser(event)) {
        event.stopImmediatePropagation();
      }
    }, true);
  }
  addEventListener("keyup", (event) => document.querySelector("dialog[open]") && event.key === " " && event.stopImmediatePropagation(), true);
}
