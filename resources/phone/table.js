// What every guest sees: the header, the scoreboard, the guide and the log.
import { el, lines, marker, words } from "./dom.js";

export function header(view) {
  const who = view.you ? [marker(view.you), el("b", {}, view.you.title)] : el("b", {}, words.spectator);
  const { steps, current } = view.phases;
  return [
    el(".who", {}, who, el("span.game", {}, view.title)),
    el("h1", {}, view.moment),
    el(".phases", {}, steps.map((title, n) => el(n === current ? "i.now" : "i", { title }))),
    view.turn && el(view.turn.yours ? "p.turn.yours" : "p.turn", {}, view.turn.words),
  ];
}

export function scoreboard(view, explain) {
  return [
    view.result && result(view.result),
    view.standings.map((standing) => seatCard(standing, explain)),
    view.figures.length > 0 && el("section.card", {}, figures(view.figures, explain)),
  ].flat();
}

function seatCard(standing, explain) {
  return el(
    standing.acting ? "section.card.lit" : "section.card",
    {},
    el("h2", {}, marker(standing.seat), el("span", {}, standing.seat.title)),
    figures(standing.figures, explain),
    lines("ul.badges", standing.badges),
  );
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
  const one = ({ label, value, sum }) =>
    el(
      sum.length > 0 ? "button.figure" : ".figure",
      { onclick: () => sum.length > 0 && explain([`${label} ${value}`, ...sum].join("\n")) },
      el("b", {}, value),
      el("small", {}, label),
    );
  return el(".figures", {}, all.map(one));
}

function result({ reason, ranking }) {
  const placing = ({ place, seat, score }) =>
    el("h2", {}, `${place}`, marker(seat), el("span", {}, seat.title), el("b.score", {}, score));
  return el("section.card.lit", {}, ranking.map(placing), el("p", {}, reason));
}
