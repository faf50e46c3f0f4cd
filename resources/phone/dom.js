// Everything is built from nodes and text, never from markup, so a name stays a name.

export const words = JSON.parse(document.documentElement.dataset.words);

export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag || "div"), properties);
  node.classList.add(...classes);
  node.append(...present(children));
  return node;
}

export function fill(id, ...children) {
  mend(document.getElementById(id), present(children).map((c) => (c instanceof Node ? c : new Text(c))));
}

// Changes only what differs: a button replaced under a finger would lose the tap.
function mend(parent, wanted) {
  wanted.forEach((next, n) => {
    const old = parent.childNodes[n];
    if (!old) parent.append(next);
    else if (old.nodeName !== next.nodeName || old.id !== next.id) old.replaceWith(next);
    else if (old instanceof Text) old.data === next.data || (old.data = next.data);
    else copy(next, old);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function copy(next, old) {
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    if (name === "style") old.style.cssText = next.style.cssText;
    else if (!next.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== next.getAttribute(name)) old.setAttribute(name, next.getAttribute(name));
  }
  old.onclick = next.onclick;
  mend(old, [...next.childNodes]);
}

export function marker(seat) {
  const node = el(`span.marker.${seat.shape}`);
  node.style.background = seat.colour;
  return node;
}

export function lines(selector, texts) {
  return texts.length > 0 && el(selector, {}, texts.map((text) => el("li", {}, text)));
}

function present(children) {
  return children.flat(Infinity).filter((child) => ![null, undefined, false, ""].includes(child));
}
