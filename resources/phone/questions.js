// One control for each kind of question. `on.answer` is told whether the tap settles the question.
import { el, field, marker, named, searchField, toggle, words } from "./dom.js";

const MOST_VALUES = 21; // of an amount laid out as chips
const FEW_VALUES = 13; // of one that would else be typed
const LONG_LABEL = 22;

export const QUESTIONS = { pick, several, sequence, amount, switch: onOff, words: text, dice, fact };

function asked(question, look, ...content) {
  const { id, kind, label, caption, hint, trouble, waiting } = question;
  return el(
    `.question.of-${kind}${look}${waiting ? ".waiting" : ""}`,
    { id: `ask-${id}`, role: "group", "aria-label": label },
    el("small.label", {}, caption ?? label),
    content,
    trouble ? el("small.danger", {}, trouble) : hint && el("small.hint", {}, hint),
  );
}

function face({ seat, label, tag }) {
  return [marker(seat), el("span", {}, label, tag && el("small", {}, tag))];
}

function fold(text) {
  const plain = text.toLowerCase().replaceAll("œ", "oe").normalize("NFKD").replace(/\p{M}/gu, "");
  return plain.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

// Few options are chips; many are a list to search.
function options(question, on, chosen, tapped) {
  const { id, searched } = question;
  const sought = searched ? fold(on.search(id)) : [];
  const found = question.options.filter((option) => sought.every((word) => option.found.includes(word)));
  const chip = (option) => {
    const tap = () => {
      if (sought.length > 0) on.search(id, "");
      tapped(option.id);
    };
    const count = chosen.filter((each) => each === option.id).length;
    return toggle(`${id}=${option.id}`, [face(option), count > 1 && el("b", {}, `×${count}`)], chosen.includes(option.id), tap, ".option");
  };
  const wordy = question.options.some(({ label }) => label.length > LONG_LABEL) && question.options.length > 2;
  return [
    searched && searchField(`search-${id}`, on.search(id), (typed) => on.search(id, typed)),
    el(searched ? ".chips.list" : wordy ? ".chips.pairs" : ".chips", { id: `options-${id}` }, found.map(chip)),
    found.length === 0 && sought.length > 0 && el("small", {}, words.nothing),
  ];
}

function meaning(chosen) {
  return chosen.length === 1 && chosen[0].hint && el("p.small", {}, chosen[0].hint);
}

function pick(question, on) {
  const { id, answer, chosen, optional, searched } = question;
  if (question.options.length === 1 && chosen.length === 1 && !optional) {
    return asked(question, ".lone", el("b", {}, face(chosen[0])), meaning(chosen));
  }
  if (searched && chosen.length === 1 && answer) {
    // A long list folds to what was chosen, which unfolds it again.
    const folded = toggle(`chosen-${id}`, face(chosen[0]), true, () => on.answer(question, ""), ".folded");
    return asked(question, "", folded, meaning(chosen));
  }
  const tapped = (option) => on.answer(question, optional && option === answer ? "" : option, true);
  return asked(question, "", options(question, on, [answer], tapped), meaning(chosen));
}

function picks(question, on) {
  const ids = question.answer ?? [];
  const distinct = question.chosen.filter(({ id }, n) => question.chosen.findIndex((o) => o.id === id) === n);
  const chip = ({ id, seat, label }) => {
    const count = ids.filter((each) => each === id).length;
    const onclick = () => on.answer(question, ids.filter((_, n) => n !== ids.lastIndexOf(id)));
    const content = [marker(seat), count > 1 ? `${label} ×${count}` : label];
    return el("button.chip.picked", { onclick, "aria-label": named("remove", label) }, content);
  };
  // They come after the options, which so stay under the thumb.
  return ids.length > 0 && el(".chips.picks", { id: `picks-${question.id}` }, distinct.map(chip));
}

function several(question, on) {
  const ids = question.answer ?? [];
  const tapped = (id) => on.answer(question, ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id], !ids.includes(id));
  return asked(question, "", options(question, on, ids, tapped), question.searched && picks(question, on));
}

function sequence(question, on) {
  const ids = question.answer ?? [];
  const tapped = (id) => on.answer(question, [...ids, id], true);
  return asked(question, "", ids.length < question.most && options(question, on, ids, tapped), picks(question, on));
}

// Values past `allowed` keep their places, so that nothing moves under the thumb.
function values(question, on, least, most, look = "", allowed = most) {
  const chip = (n) =>
    toggle(`${question.id}=${n}`, `${n}`, n === question.answer, () => on.answer(question, n, true), ".option", { disabled: n > allowed });
  return el(`.chips.values${look}`, {}, Array.from({ length: most - least + 1 }, (_, n) => chip(least + n)));
}

function typed(question, on, more) {
  const shown = on.given(question.id) ?? question.answer ?? "";
  const word = question.options.some(({ id }) => id === shown);
  return field(`type-${question.id}`, question.label, word ? "" : shown, (text) => on.answer(question, text), more);
}

function figureField(question, on, inputMode) {
  const { least, most } = question;
  // A wide range tells nothing, and would be cut in a narrow field.
  const placeholder = least > -10 && most < 100 ? `${least} – ${most}` : "?";
  // A phone's keypad has no minus.
  return typed(question, on, { inputMode: least < 0 ? "text" : inputMode, maxLength: 12, placeholder });
}

function amount(question, on) {
  const { id, label, answer, least } = question;
  const most = Math.max(least, Math.min(question.most, question.allowed ?? Infinity));
  if (question.most - least < (question.look === "chips" ? MOST_VALUES : question.typed ? FEW_VALUES : 0)) {
    return asked(question, "", values(question, on, least, question.most, "", most));
  }
  if (question.typed) return asked(question, "", figureField(question, on, "numeric"));
  const step = (sign, name, next, disabled) =>
    el(`button.step.${name}`, { id: `${id}-${name}`, disabled, onclick: () => on.answer(question, next), "aria-label": named(name, label) }, sign);
  const stepper = el(
    ".stepper",
    {},
    step("−", "less", answer - 1, answer <= least),
    el("output", {}, `${answer}`),
    step("+", "more", answer + 1, answer >= most),
  );
  return asked(question, answer ? ".stepped.some" : ".stepped", stepper);
}

function onOff(question, on) {
  const { id, label, answer, hint } = question;
  const chip = toggle(`switch-${id}`, label, answer, () => on.answer(question, !answer), ".switch");
  return el(".question.of-switch", { id: `ask-${id}` }, chip, answer && hint && el("small.hint", {}, hint));
}

function text(question, on) {
  return asked(question, "", typed(question, on, { maxLength: question.most }));
}

function dice(question, on) {
  return asked(question, "", values(question, on, 1, 6, ".faces"));
}

function fact(question, on) {
  const { least, most, answer, guess, decimal } = question;
  const few = most - least < FEW_VALUES && !decimal;
  return asked(
    question,
    "",
    few ? values(question, on, least, most) : figureField(question, on, decimal ? "decimal" : "numeric"),
    question.options.length > 0 && options(question, on, [answer], (id) => on.answer(question, id)),
    guess && el("small", {}, named("guess", guess)),
  );
}
