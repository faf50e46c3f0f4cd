// Draws the form that the laptop describes. It knows no rule: each answer goes back for a preview.
import { el, lines, words } from "./dom.js";

const MOST_CHIPS = 8;

export function actions(view, open) {
  const chip = ({ id, title }) => toggle(`action-${id}`, title, id === view.form?.action, () => open(id));
  return (view.actions.length > 1 || !view.form) && el(".chips.actions", {}, view.actions.map(chip));
}

export function form({ questions, notes, deeds }, { answer, press, ready }) {
  const kinds = { pick, amount, switch: onOff };
  return el(
    "section.card.form",
    {},
    lines("ul.notes", notes),
    questions.map((question) => kinds[question.kind](question, (value) => answer(question, value))),
    deeds.map((deed) => button(deed, press, ready)),
  );
}

function pick({ id, label, options, value }, answer) {
  if (options.length > MOST_CHIPS) {
    const option = ([key, text]) => el("option", { value: key, selected: key === value }, text);
    const none = el("option", { disabled: true, selected: value === null }, words.choose);
    const list = el("select", { id, onchange: () => answer(list.value) }, none, options.map(option));
    return el("label.question", {}, el("small", {}, label), list);
  }
  const chip = ([key, text], n) => toggle(`${id}-${n}`, text, key === value, () => answer(key));
  return el("fieldset.question", {}, el("legend", {}, label), el(".chips", {}, options.map(chip)));
}

function amount({ id, label, hint, value, least, most }, answer) {
  const step = (sign, name, next) => {
    const disabled = next < least || next > most;
    const node = el("button.step", { id: `${id}-${name}`, disabled, onclick: () => answer(next) }, sign);
    node.setAttribute("aria-label", words[name].replace("{name}", () => label));
    return node;
  };
  return el(
    ".amount",
    {},
    el("span", {}, label, hint && el("small", {}, hint)),
    step("−", "less", value - 1),
    el("output", {}, `${value}`),
    step("+", "more", value + 1),
  );
}

function onOff({ id, label, hint, value }, answer) {
  const box = el("input", { id, type: "checkbox", checked: value, onchange: () => answer(box.checked) });
  return el("label.switch", {}, box, el("span", {}, label, hint && el("small", {}, hint)));
}

function button(deed, press, ready) {
  const refused = deed.objections.length > 0;
  const disabled = refused || !ready;
  return el(
    ".deed",
    {},
    lines("ul.objections", deed.objections),
    lines("ul.preview", deed.consequences),
    lines("ul.advice", deed.advice),
    el(deed.main ? "button.main" : "button", { id: `deed-${deed.id}`, disabled, onclick: () => press(deed) }, deed.label),
  );
}

export function toggle(id, text, on, onclick) {
  const node = el("button.chip", { id, onclick }, text);
  node.setAttribute("aria-pressed", on);
  return node;
}
