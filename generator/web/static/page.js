// Turns clicks and typing into requests. Every form also works without this.
import { download, markUndo, refresh, say, send, undo, unsaved, watchFiles } from "./requests.js";

const on = (type, selector, handle) =>
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });

/** The mark that each form had when it was last sent, so that Enter and leaving send it once. */
const sent = new WeakMap();

function submit(form, submitter) {
  sent.set(form, unsaved.get(form));
  send(new FormData(form, submitter), form);
}

function commit(form) {
  if (unsaved.has(form) && sent.get(form) !== unsaved.get(form)) submit(form);
}

function forget(box) {
  unsaved.delete(box.form);
  box.form.reset();
  box.parentElement.dataset.text = box.value;
}

on("submit", "form", (form, event) => {
  event.preventDefault();
  if (form.matches("[data-instant]")) commit(form);
  else submit(form, event.submitter);
});

on("input", "form", (form, { target }) => {
  unsaved.set(form, Symbol());
  if (target.matches("textarea")) target.parentElement.dataset.text = target.value;
});

on("change", "[data-instant]", commit);

// On leaving a box, what was typed is sent, and what was refused gives way to the true value.
on("focusout", "textarea", (box) => (unsaved.has(box.form) ? commit(box.form) : forget(box)));

on("keydown", "textarea", (box, event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") forget(box);
  if (event.key === "Enter") {
    event.preventDefault();
    commit(box.form);
  }
});

on("keydown", "body", (_, event) => event.key === "Escape" && say(""));

// The first click on a name turns to that person and readies the name for typing over.
on("mousedown", "[data-person]", (box, event) => {
  if (document.activeElement === box || event.button) return;
  event.preventDefault();
  box.focus();
  const body = new FormData();
  body.set("do", `person:${box.dataset.person}`);
  if (!box.closest(".chosen")) send(body, document.getElementById("deeds"));
});
on("focusin", "[data-person]", (box) => box.select());

on("click", "[data-download]", (link, event) => {
  event.preventDefault();
  download(link.id);
});
// A link to a fragment would put a step in the history that undoes nothing.
on("click", "[data-jump]", ({ dataset }) => {
  document.getElementById(dataset.jump).querySelector("button, input:not([type=hidden])").focus();
});
on("click", "#odds .chips button", () => unsaved.delete(document.getElementById("dice")));
on("click", "#undo", undo);
on("click", "[data-dismiss]", () => say(""));
on("click", "[data-copy]", async (button) => {
  await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
});

history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  unsaved.clear();
  refresh();
});
markUndo();
watchFiles();
