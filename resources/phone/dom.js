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
  document.getElementById(id).replaceChildren(...present(children));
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
  return children.flat().filter((child) => child !== null && child !== undefined && child !== false);
}
