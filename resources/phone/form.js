// Draws the form that the laptop describes. It knows no rule: each answer goes back for a preview.
import { bar, sides } from "./displays.js";
import { el, lines, marker, toggle, words } from "./dom.js";
import { QUESTIONS } from "./questions.js";

export function offers(view, on) {
  const chips = offerChips(view, on, false);
  return chips.length > 0 && el(".chips.offers", { id: "offers" }, chips);
}

// What is seldom needed comes after the form, and so takes none of its room.
export function moreOffers(view, showing, on) {
  const more = toggle("more", words.others, showing.more, on.more, ".quiet");
  return view.more && el(".chips", { id: "more-offers" }, more, offerChips(view, on, true));
}

function offerChips({ offers, form }, on, underMore) {
  const chip = ({ id, label, when, after }) => {
    const content = el("span", {}, label, after && el("small", {}, after));
    return toggle(`offer-${id}`, content, id === form?.offer, () => on.choose(id), `.offer.${when}`);
  };
  return offers.filter(({ id, seldom }) => Boolean(seldom && id !== form?.offer) === underMore).map(chip);
}

export function form({ offer, hint, parts, alone }, on) {
  const draw = (part) => {
    if (part.kind in QUESTIONS) return QUESTIONS[part.kind](part, on);
    if (part.kind === "note") return part.text && el(`p.note.${part.tone}`, {}, part.text);
    if (part.kind === "sides") return sides(part.sides);
    if (part.kind === "bar") return bar(part.stretches);
    if (part.kind === "sheet") return el(".sheet", {}, part.parts.map((each) => line(each, part.headers)));
    return line(part, []);
  };
  // A phone has no room for columns: a figure takes its header along.
  const line = (group, headers) => {
    if (group.kind !== "line") return draw(group);
    const cell = (part, n) =>
      part.kind === "note" && part.text && headers[n]
        ? el(".question.read", {}, el("small.label", {}, headers[n]), draw(part))
        : draw(part);
    const title = group.label && el("h2", {}, marker(group.seat), el("span", {}, group.label));
    return el(title ? ".line.titled" : ".line", {}, title, group.parts.map(cell));
  };
  const docked = lastBar(parts);
  const content = [
    hint && el("p.note.muted", {}, hint),
    parts.filter((part) => part !== docked).map(draw),
    alone !== null && el(".question.of-switch.wide", {}, toggle("alone", words.alone, alone, () => on.alone(!alone), ".switch")),
  ];
  return content.flat().some(Boolean) && el("section.form", { id: `form-${offer}` }, content);
}

// The buttons, what the main one would do, and a budget or the odds never scroll away.
export function dock({ parts, buttons, leading, effects, advice, objections }, press, waiting) {
  const button = ({ id, label, ready }) =>
    el(id === leading ? "button.main" : "button", { id: `button-${id}`, disabled: !ready || waiting, onclick: () => press(id) }, label);
  const refusals = buttons.some(({ ready }) => ready) ? [] : buttons.flatMap(({ why }) => why);
  const docked = lastBar(parts);
  return [
    docked && bar(docked.stretches),
    el(
      ".preview",
      { id: "preview", tabIndex: 0 },
      // On a short screen the end may be out of sight, so warnings come first.
      lines("ul.danger", [...new Set([...objections, ...refusals])]),
      lines("ul.warning", advice),
      lines("ul", effects.filter((line) => !advice.includes(line))),
    ),
    buttons.length > 0 && el(".buttons", { id: "buttons" }, buttons.map(button)),
  ];
}

function lastBar(parts) {
  return parts.findLast(({ kind }) => kind === "bar");
}
