// Draws the form that the laptop describes. It knows no rule: each answer goes back for a preview.
import { el, lines, marker, words } from "./dom.js";

const LONG_LIST = 8;

export function actions(view, open) {
  const chip = ({ id, title, urgent }) => {
    const node = toggle(`action-${id}`, title, id === view.form?.action, () => open(id));
    node.classList.toggle("urgent", urgent);
    return node;
  };
  return view.actions.length > 0 && el(".chips.actions", {}, view.actions.map(chip));
}

export function form({ sides, bar, questions, notes, deeds }, answer) {
  const kinds = { pick, amount, switch: onOff, extra: onOff };
  const draw = (question) => kinds[question.kind](question, (value) => answer(question, value));
  const lead = leading(deeds);
  const others = deeds
    .filter((deed) => deed !== lead)
    .map((deed) => ({ ...deed, advice: deed.advice.filter((line) => !lead.advice.includes(line)) }))
    .filter((deed) => preview(deed).some(Boolean));
  const parts = [
    sides.length > 0 && el(bar.length > 0 ? ".sides.facing" : ".sides", {}, sides.map(side)),
    ...runs(questions).map((run) => el(`.run.of-${run[0].kind}`, {}, run.map(draw))),
    lines("ul.notes", notes),
    ...others.map((deed) => el(".preview.other", {}, el("b", {}, deed.label), preview(deed))),
  ];
  return parts.some(Boolean) && el("section.form", {}, parts);
}

// The buttons, and what the main one would do, never scroll away.
export function dock({ bar, deeds }, press, ready) {
  const button = (deed) => {
    const refused = deed.objections.length > 0;
    // While an answer is on its way the button waits without blinking.
    const look = `button${deed.main ? ".main" : ""}${refused ? ".refused" : ""}`;
    return el(look, { id: `deed-${deed.id}`, disabled: refused || !ready, onclick: () => press(deed) }, deed.label);
  };
  return [
    bar.length > 0 && shares(bar),
    deeds.length > 0 && [el(".preview", { tabIndex: 0 }, preview(leading(deeds))), el(".deeds", {}, deeds.map(button))],
  ];
}

export function toggle(id, text, on, onclick) {
  const node = el("button.chip", { id, onclick }, text);
  node.setAttribute("aria-pressed", on);
  return node;
}

function leading(deeds) {
  return deeds.find((deed) => deed.main) ?? deeds.at(-1);
}

function preview({ objections, consequences, advice, early }) {
  if (objections.length > 0) return [lines(early ? "ul.early" : "ul.objections", objections)];
  // On a short screen the end may be out of sight, so warnings come first.
  return [lines("ul.advice", advice), lines("ul", consequences.filter((line) => !advice.includes(line)))];
}

// Neighbours of a kind share their rows.
function runs(questions) {
  const all = [];
  for (const question of [...questions].sort((a, b) => (a.kind === "extra") - (b.kind === "extra"))) {
    if (all.at(-1)?.[0].kind === question.kind) all.at(-1).push(question);
    else all.push([question]);
  }
  return all;
}

function side({ seat, name, figure, caption, dice, ready }) {
  const die = (hit) => {
    const node = el(hit ? "i.die.hit" : "i.die", { title: hit ? words.hit : words.miss });
    node.setAttribute("role", "img");
    return node;
  };
  return el(
    ready ? ".side.lit" : ".side",
    {},
    el("b", {}, `${figure}`),
    el(
      "div",
      {},
      el("h2", {}, seat && marker(seat), el("span", {}, name)),
      el("small", {}, caption, ready && el("em", {}, ` · ${words.ready}`)),
    ),
    dice.length > 0 && el(".dice", {}, dice.map(die)),
  );
}

function shares(bar) {
  const stretch = ([, fraction]) => {
    const node = el("i");
    node.style.width = `${100 * fraction}%`;
    return node;
  };
  return el(".shares", {}, el("p", {}, bar.map(([label]) => el("span", {}, label))), el(".bar", {}, bar.map(stretch)));
}

function pick({ id, label, options, seats, value }, answer) {
  if (options.length === 1) {
    return el("p.lone", {}, el("small", {}, label), seats[value] && marker(seats[value]), options[0][1]);
  }
  const chip = (choose) => ([key, text]) =>
    toggle(`${id}-${key}`, [seats[key] && marker(seats[key]), text], key === value, () => answer(choose ?? key));
  const chosen = options.filter(([key]) => key === value);
  let chips = options.map(chip());
  if (options.length > LONG_LIST) {
    // A long list folds to what was chosen, which unfolds it again.
    const sorted = [...options].sort(([, a], [, b]) => a.localeCompare(b));
    chips = chosen.length > 0 ? chosen.map(chip("")) : sorted.map(chip());
  }
  const look = options.length > LONG_LIST ? (chosen.length > 0 ? ".chips.folded" : ".chips.list") : ".chips";
  return el("fieldset", {}, el("legend", {}, label), el(look, {}, chips));
}

function amount({ id, label, hint, value, least, most, spent }, answer) {
  const step = (sign, name, next) => {
    const disabled = next < least || next > most;
    const node = el(`button.step.${name}`, { id: `${id}-${name}`, disabled, onclick: () => answer(next) }, sign);
    node.setAttribute("aria-label", words[name].replace("{name}", () => label));
    return node;
  };
  return el(
    `.amount${spent ? ".spent" : ""}${value > 0 ? ".some" : ""}`,
    {},
    el("span", {}, label),
    step("−", "less", value - 1),
    el("p", {}, el("output", {}, `${value}`), hint && el("small", {}, hint)),
    step("+", "more", value + 1),
  );
}

function onOff({ id, label, value }, answer) {
  return toggle(id, label, value, () => answer(!value));
}
