// Talks to the server one request at a time, so that each change builds on the last.
import { morph } from "./morph.js";

/** Each form that has been typed in, with a mark that is new at every keystroke. */
export const unsaved = new Map();

// Looking about is no step for Back to undo.
const LOOKING = /^(person|show|table|odds)\b/;
const STOPPED = "dicecup is not answering; start dicecup serve again, and this page will carry on";
let queue = Promise.resolve();
let waiting = 0;

function inTurn(task) {
  waiting += 1;
  document.documentElement.setAttribute("aria-busy", "true");
  queue = queue.then(task).catch(() => say(STOPPED)).then(() => {
    waiting -= 1;
    document.documentElement.setAttribute("aria-busy", waiting > 0);
  });
  return queue;
}

export function say(text) {
  document.getElementById("notice")?.replaceChildren(text);
}

const canUndo = () => history.state?.steps > 0;

export function markUndo() {
  document.getElementById("undo")?.setAttribute("aria-disabled", !canUndo());
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  morph(document.body, fresh.body, unsaved);
  document.title = fresh.title;
  markUndo();
}

export function send(body, form) {
  const mark = unsaved.get(form);
  return inTurn(async () => {
    const from = location.href;
    const response = await fetch(from, { method: "POST", body }).catch((error) => {
      // The change was not made, so the form must not go on showing it.
      unsaved.delete(form);
      throw error;
    });
    const html = await response.text();
    if (location.href !== from) return;
    if (response.redirected && response.url !== from) {
      const steps = history.state?.steps ?? 0;
      if (LOOKING.test(body.get("do"))) history.replaceState({ steps }, "", response.url);
      else history.pushState({ steps: steps + 1 }, "", response.url);
    }
    const isUntouched = unsaved.get(form) === mark;
    if (isUntouched) unsaved.delete(form);
    show(html);
    // Refused text stays in its box for as long as the person is there to mend it.
    const box = document.activeElement;
    if (!response.ok && isUntouched && box.matches("textarea") && box.form === form) {
      box.value = box.parentElement.dataset.text = body.get("value");
    }
  });
}

export function refresh() {
  return inTurn(async () => show(await (await fetch(location.href)).text()));
}

/** The link is looked up late, because an edit may still be on its way. */
export function download(id) {
  return inTurn(async () => {
    const response = await fetch(document.getElementById(id).href);
    if (!response.ok) return show(await response.text());
    const header = response.headers.get("Content-Disposition");
    const encoded = /filename\*=UTF-8''([^;]+)/.exec(header);
    const link = document.createElement("a");
    link.download = encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]*)/.exec(header)[1];
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

export function undo() {
  return queue.then(() => canUndo() && history.back());
}

/** Shows the game again whenever one of its files has been saved. */
export async function watchFiles() {
  const options = [...new URLSearchParams(location.search)].filter(([key]) => /^option\./.test(key));
  if (!document.hidden && !waiting) {
    try {
      const response = await fetch(`${location.pathname}/stamp?${new URLSearchParams(options)}`);
      const isStale = (await response.text()) !== document.body.dataset.stamp;
      const wasStopped = document.getElementById("notice")?.textContent === STOPPED;
      if (response.ok && !waiting && (isStale || wasStopped)) await refresh();
    } catch {
      say(STOPPED);
    }
  }
  setTimeout(watchFiles, 700);
}
