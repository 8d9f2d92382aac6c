// Changes a live element to match a fresh one, so that focus, scroll and typing survive.

const idOf = (node) => node.getAttribute?.("id") ?? "";
const isAlike = (old, fresh) => old.nodeName === fresh.nodeName && idOf(old) === idOf(fresh);

/** `unsaved` holds the forms whose controls must keep what the person has put in them. */
export function morph(old, fresh, unsaved) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (fresh.hasAttribute("data-keep") || unsaved.has(old) || old.nodeName === "NOSCRIPT") return;
  const { value, checked } = fresh;
  copyAttributes(old, fresh);
  morphChildren(old, fresh, unsaved);
  if (old.matches("input, textarea, select")) {
    if (old.value !== value) old.value = value;
    if (old.matches("input")) old.checked = checked;
  }
}

function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh, unsaved) {
  const isBlank = (node) => node.nodeType === Node.TEXT_NODE && !node.nodeValue.trim();
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    // Only an element with an id is worth skipping ahead for.
    while (match && idOf(wanted) && !isAlike(match, wanted)) match = match.nextSibling;
    while (match && !isBlank(wanted) && isBlank(match) && !isAlike(match, wanted)) {
      match = match.nextSibling;
    }
    if (match && isAlike(match, wanted)) {
      while (next !== match) next = drop(next);
      next = match.nextSibling;
      morph(match, wanted, unsaved);
    } else {
      old.insertBefore(wanted, next);
    }
  }
  while (next) next = drop(next);
}

function drop(node) {
  const after = node.nextSibling;
  node.remove();
  return after;
}
