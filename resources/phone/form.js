// Draws the form that the laptop describes. It knows no rule: each answer goes back for a preview.
import { bar, sides } from "./displays.js";
import { el, lines, marker, named, toggle, words } from "./dom.js";
import { QUESTIONS } from "./questions.js";

export function offers({ offers, form }, chosen, on) {
  const open = ({ id }) => id === form?.offer;
  const chip = (offer) => offerChip(offer, open(offer), on);
  // Rows of spaces fold away for a form with questions, unless that opened by itself.
  const folded = chosen && form?.parts.length > 0;
  const placed = offers.filter(({ in_row }) => in_row);
  const shown = (offer) => (folded && placed.length > 0 ? open(offer) : !offer.in_row && (!offer.seldom || open(offer)));
  const row = (title) => {
    const space = (offer) => offerChip(offer, open(offer), on, ...offer.in_row.slice(1));
    return el(".spaces", {}, el("small", {}, title), el(".chips", {}, placed.filter(({ in_row }) => in_row[0] === title).map(space)));
  };
  const rows = [...new Set(placed.map(({ in_row }) => in_row[0]))].map(row);
  const unfolded = rows.length > 0 && !folded;
  const back = folded && rows.length > 0 && el("button.chip.quiet", { id: "unfold", onclick: () => on.choose(null) }, `‹ ${words.back}`);
  return offers.some((offer) => !offer.seldom || open(offer)) && el(".chips.offers", { id: "offers" }, back, unfolded && rows, offers.filter(shown).map(chip));
}

// What is seldom needed comes after the form, and so takes none of its room.
export function moreOffers({ offers, more, form }, showing, on) {
  const listed = offers.filter(({ id, seldom }) => seldom && id !== form?.offer);
  const unfold = toggle("more", words.others, showing.more, on.more, ".quiet");
  return more && el(".chips", { id: "more-offers" }, unfold, listed.map((offer) => offerChip(offer, false, on)));
}

function offerChip({ id, label, when, after }, open, on, short = label, tag = after) {
  const face = el("span", {}, short, tag && el("small", {}, tag));
  return toggle(`offer-${id}`, face, open, () => on.choose(id), `.offer.${when}`, { "aria-label": short === label ? null : label });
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
    const cell = (part, n) => {
      if (!headers[n]) return draw(part);
      if (part.kind in QUESTIONS) return draw({ ...part, caption: headers[n], hint: null });
      return part.kind === "note" && part.text ? el(".question.read", {}, el("small.label", {}, headers[n]), draw(part)) : draw(part);
    };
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
  const stuck = !buttons.some(({ ready }) => ready);
  const refusals = stuck ? buttons.flatMap(({ why }) => why) : [];
  const missing = stuck && questionsIn(parts).find((question) => question.waiting);
  const button = ({ id, label, ready, handed_in }) => {
    if (handed_in) return el("button.given", { id: `button-${id}`, disabled: true }, label);
    if (missing && id === leading) return needed(label, missing);
    return el(id === leading ? "button.main" : "button", { id: `button-${id}`, disabled: !ready || waiting, onclick: () => press(id) }, label);
  };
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

// What holds the main button back may be screens away, so the button names it and leads there.
function needed(label, question) {
  const onclick = () => document.getElementById(`ask-${question.id}`).scrollIntoView({ block: "start" });
  return el("button", { id: "needed", onclick }, label, el("small", {}, named("needed", question.label)));
}

export function questionsIn(parts) {
  return parts.flatMap((part) => (part.kind in QUESTIONS ? [part] : questionsIn(part.parts ?? [])));
}

function lastBar(parts) {
  return parts.findLast(({ kind }) => kind === "bar");
}
