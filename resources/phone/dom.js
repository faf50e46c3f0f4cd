// Everything is built from nodes and text, never from markup, so a name stays a name.

export const words = JSON.parse(document.documentElement.dataset.words);

export function named(word, name) {
  return words[word].replace("{name}", () => name);
}

// A key with a hyphen is an attribute; any other is a property.
export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-") || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  if (classes.length > 0) node.classList.add(...classes);
  node.append(...present(children));
  return node;
}

export function fill(id, ...children) {
  mend(document.getElementById(id), present(children).map((c) => (c instanceof Node ? c : new Text(c))));
}

// Changes only what differs: a button replaced under a finger would lose the tap, and a field its keyboard.
function mend(parent, wanted) {
  const ids = new Set(wanted.map(({ id }) => id));
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  wanted.forEach((next, n) => {
    const own = next.id && [...parent.children].find(({ id }) => id === next.id);
    while (own && own !== parent.childNodes[n] && !parent.childNodes[n].id) parent.childNodes[n].remove();
    if (own && own !== parent.childNodes[n]) parent.insertBefore(own, parent.childNodes[n]);
    const old = parent.childNodes[n];
    if (!old || old.id !== next.id) parent.insertBefore(next, old ?? null);
    else if (old.nodeName !== next.nodeName) old.replaceWith(next);
    else if (old instanceof Text) old.data === next.data || (old.data = next.data);
    else copy(next, old);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function copy(next, old) {
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    if (name === "style") old.style.cssText = next.style.cssText;
    else if (name === "open") continue;
    else if (!next.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== next.getAttribute(name)) old.setAttribute(name, next.getAttribute(name));
  }
  for (const handler of ["onclick", "oninput", "onkeydown"]) old[handler] = next[handler];
  if (old instanceof HTMLInputElement && old !== document.activeElement) old.value = next.value;
  mend(old, [...next.childNodes]);
}

export function marker(seat) {
  if (!seat) return null;
  const node = el(`span.marker.${seat.shape}`, { role: "img", title: seat.title });
  node.style.background = seat.colour;
  return node;
}

export function lines(selector, texts) {
  return texts.length > 0 && el(selector, {}, texts.map((text) => el("li", {}, text)));
}

export function toggle(id, content, on, onclick, look = "") {
  return el(`button.chip${look}`, { id, onclick, "aria-pressed": on }, content);
}

export function field(id, label, value, typed, more = {}) {
  const oninput = (event) => typed(event.target.value);
  const onkeydown = (event) => event.key === "Enter" && event.target.blur();
  return el("input", { id, value, oninput, onkeydown, autocomplete: "off", "aria-label": label, ...more });
}

export function searchField(id, value, typed) {
  return field(id, words.search, value, typed, { type: "search", placeholder: words.search, maxLength: 60 });
}

function present(children) {
  return children.flat(Infinity).filter((child) => ![null, undefined, false, ""].includes(child));
}
