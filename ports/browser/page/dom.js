// Users' text only ever goes into the page as textContent.

export const byId = (id) => document.getElementById(id);

export function element(tag, text, onClick) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick: onClick });
}

let warningTimer;

export function warn(message) {
  const readingTime = 10000; // ms
  Object.assign(byId("warning"), { textContent: message, hidden: false });
  clearTimeout(warningTimer);
  warningTimer = setTimeout(() => (byId("warning").hidden = true), readingTime);
}

export function download(name, bytes) {
  const keepFor = 60000; // ms
  const link = Object.assign(element("a", ""), { href: URL.createObjectURL(new Blob([bytes])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepFor);
}

/** `choices` are pairs of a button's label and what it does. */
export function report(title, text, choices = []) {
  byId("reportTitle").textContent = title;
  byId("reportText").textContent = text;
  byId("reportChoices").replaceChildren(...[...choices, ["Close"]].map(([label, act]) => element("button", label, act)));
  byId("report").open || byId("report").showModal();
}

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    report("Copy this yourself, since the browser won't let the game", text);
    getSelection().selectAllChildren(byId("reportText"));
  }
}
