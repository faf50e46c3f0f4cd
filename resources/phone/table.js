// What every guest sees: the header, the scoreboard, the guide and the log.
import { el, lines, marker, words } from "./dom.js";

export function header(view) {
  const who = view.you ? [marker(view.you), el("b", {}, view.you.title)] : el("b", {}, words.spectator);
  const { steps, current } = view.phases;
  const turn = view.turn && el(view.turn.yours ? "p.turn.yours" : "p.turn", {}, view.turn.words);
  return [
    el(".who", {}, who, turn ?? el("p.turn", {}, view.title)),
    el("h1", {}, view.moment),
    el(".phases", {}, steps.map((title, n) => el(n === current ? "i.now" : "i", { title }))),
  ];
}

export function scoreboard(view, explain) {
  const marked = view.standings.filter(({ badges }) => badges.length > 0);
  const badges = ({ seat, badges }) => el(".marked", {}, marker(seat), lines("ul.badges", badges));
  return [
    view.result && result(view.result),
    view.figures.length > 0 && el("section.card", {}, figures(view.figures, explain)),
    el("section.card.scores", {}, scores(view.standings, explain)),
    marked.length > 0 && el("section.card", {}, marked.map(badges)),
  ];
}

// A column for each seat, so that the whole table is on one screen.
function scores(standings, explain) {
  const labels = new Set(standings.flatMap((standing) => standing.figures.map(({ label }) => label)));
  const cell = (tag, standing, ...children) => el(standing.acting ? `${tag}.acting` : tag, {}, children);
  const head = (standing) => {
    const { seat } = standing;
    return cell("th", standing, marker(seat), el("span", { title: seat.title }, standing.name));
  };
  const value = (label) => (standing) => {
    const found = standing.figures.find((each) => each.label === label);
    return cell("td", standing, found ? figure(found, explain) : "–");
  };
  const row = (label) => el("tr", {}, el("th", { scope: "row" }, label), standings.map(value(label)));
  return el(
    `table.of-${standings.length}`,
    {},
    el("thead", {}, el("tr", {}, el("td"), standings.map(head))),
    el("tbody", {}, [...labels].map(row)),
  );
}

export function own(view, explain) {
  const standing = view.standings.find(({ yours }) => yours);
  return standing && el("section.card", {}, figures(standing.figures, explain), lines("ul.badges", standing.badges));
}

export function guide(view) {
  const { title, steps, reminders } = view.guide;
  return el("section.card", {}, el("h2", {}, title), lines("ol", steps), lines("ul.advice", reminders));
}

export function log(entries) {
  if (entries.length === 0) return el("p.muted", {}, words.empty);
  return entries.map((entry) =>
    el(
      "section.entry",
      {},
      el("h2", {}, entry.seat && marker(entry.seat), el("span", {}, entry.headline)),
      lines("ul.muted", entry.details),
    ),
  );
}

function figures(all, explain) {
  return el(".figures", {}, all.map((each) => figure(each, explain, el("small", {}, each.label))));
}

function figure({ label, value, sum }, explain, caption) {
  const shown = el(value.length > 5 ? "b.long" : "b", {}, value);
  if (sum.length === 0) return el(".figure", {}, shown, caption);
  return el("button.figure", { onclick: () => explain([`${label} ${value}`, ...sum].join("\n")) }, shown, caption);
}

function result({ reason, ranking }) {
  const placing = ({ place, seat, score }) =>
    el("h2", {}, `${place}`, marker(seat), el("span", {}, seat.title), el("b.score", {}, score));
  return el("section.card.lit", {}, ranking.map(placing), el("p", {}, reason));
}
