// Everything is built from nodes and text, never from markup, so a name stays a name.

export const words = JSON.parse(document.documentElement.dataset.words);

export function named(word, name) {
  return words[word].replace("{name}", () => name);
}

// Only describes an element. Making one costs far more, and most are on the page already.
export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (classes.length > 0) properties.class = classes.join(" ");
  return { tag: tag || "div", id: properties.id ?? "", properties, children: present(children) };
}

export function fill(id, ...children) {
  mend(document.getElementById(id), present(children));
}

// Changes only what differs: a button replaced under a finger would lose the tap, and a field its keyboard.
function mend(parent, wanted) {
  const unwanted = ({ drawn }) => drawn?.id && !wanted.some(({ id }) => id === drawn.id);
  for (let child = parent.firstChild; child; ) child = unwanted(child) ? dropped(child) : child.nextSibling;
  let old = parent.firstChild;
  for (const next of wanted) {
    const own = next.id && find(old, next.id);
    while (own && !old.id) old = dropped(old);
    if (own && own !== old) old = parent.insertBefore(own, old);
    if (!old || old.id !== next.id) old = parent.insertBefore(made(next), old);
    else if (old.drawn?.tag !== next.tag) old = parent.insertBefore(made(next), dropped(old));
    else if (next.tag) copy(next, old);
    else if (old.data !== next) old.data = next;
    old = old.nextSibling;
  }
  while (old) old = dropped(old);
}

function find(node, id) {
  while (node && node.id !== id) node = node.nextSibling;
  return node;
}

// Returns what followed it.
function dropped(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function made(next) {
  if (!next.tag) return new Text(next);
  const node = document.createElement(next.tag);
  // From then on it is the reader who folds and unfolds.
  if (next.properties.open) node.open = true;
  copy(next, node);
  return node;
}

function copy(next, node) {
  const [before, now] = [node.drawn?.properties ?? {}, next.properties];
  for (const name in before) if (!(name in now)) set(node, name, null);
  for (const name in now) if (now[name] !== before[name]) set(node, name, now[name] ?? null);
  if (next.tag === "input" && node !== document.activeElement) node.value = now.value;
  node.drawn = next;
  mend(node, next.children);
}

function set(node, name, value) {
  if (name === "open" || name === "value") return;
  if (name.startsWith("on")) node[name] = value;
  else if (name === "style") node.style.cssText = value ?? "";
  else if (name === "disabled") node.disabled = value;
  else if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

export function marker(seat) {
  return seat && el(`span.marker.${seat.shape}`, { role: "img", title: seat.title, style: `background: ${seat.colour}` });
}

export function lines(selector, texts) {
  return texts.length > 0 && el(selector, {}, texts.map((text) => el("li", {}, text)));
}

export function toggle(id, content, on, onclick, look = "", more = {}) {
  return el(`button.chip${look}`, { id, onclick, "aria-pressed": on, ...more }, content);
}

export function field(id, label, value, typed, more = {}) {
  const oninput = (event) => typed(event.target.value);
  const onkeydown = (event) => event.key === "Enter" && event.target.blur();
  return el("input", { id, value, oninput, onkeydown, autocomplete: "off", "aria-label": label, ...more });
}

export function searchField(id, value, typed) {
  return field(id, words.search, value, typed, { type: "search", placeholder: words.search, maxLength: 60 });
}

function present(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) present(child, found);
    else if (child || child === 0) found.push(child.tag ? child : `${child}`);
  }
  return found;
}
