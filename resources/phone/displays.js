// What forms and boards both show: figures, bars, and the sides of a battle.
import { el, marker, words } from "./dom.js";

export function figures(all, explain) {
  return all.length > 0 && el(".figures", {}, all.map((each) => figure(each, explain, el("small", {}, each.label))));
}

export function figure({ label, value, sum }, explain, caption) {
  const shown = el(value.length > 5 ? "b.long" : "b", {}, value);
  // One column would break such a word in two.
  const kind = /\p{L}{11}/u.test(value) ? ".figure.wide" : ".figure";
  if (sum.length === 0) return el(kind, {}, shown, caption);
  return el(`button${kind}`, { onclick: () => explain([`${label} ${value}`, ...sum]) }, shown, caption);
}

export function bar(stretches) {
  const stretch = ({ part, tone }) => el(`i.${tone}`, { style: `width: ${100 * part}%` });
  const labels = stretches.map(({ label, tone }) => el(`span.${tone}`, {}, label));
  return stretches.length > 0 && el(".shares", {}, el("p", {}, labels), el(".bar", {}, stretches.map(stretch)));
}

export function sides(all) {
  return all.length > 0 && el(all.length === 2 ? ".sides.facing" : ".sides", {}, all.map(side));
}

function side({ seat, name, figure, caption, dice, ready }) {
  const die = (hit) => el(hit ? "i.die.hit" : "i.die", { title: hit ? words.hit : words.miss, role: "img" });
  return el(
    ready ? ".side.lit" : ".side",
    {},
    el("b", {}, `${figure}`),
    el(
      "div",
      {},
      el("h2", {}, marker(seat), el("span", {}, name), ready && el("em", {}, "✓")),
      el("small", {}, caption),
    ),
    dice.length > 0 && el(".dice", {}, dice.map(die)),
  );
}
