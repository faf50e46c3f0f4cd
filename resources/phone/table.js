// What every guest sees: the header, the scoreboard, the result and the log.
import { figure, figures } from "./displays.js";
import { el, lines, marker, words } from "./dom.js";

export function header(view, sound, switchSound) {
  const who = view.you ? [marker(view.you), el("b", {}, view.standings.find(({ yours }) => yours).name)] : el("b", {}, words.spectator);
  const { steps, now } = view.phases;
  const turn = view.turn && el(view.turn.yours ? "p.turn.yours" : "p.turn", {}, view.turn.words);
  const bell = { id: "sound", onclick: switchSound, "aria-label": words.sound, "aria-pressed": sound };
  return [
    el(".who", {}, el("p.you", {}, who), turn ?? el("p.turn", {}, view.title)),
    el("h1", {}, view.moment),
    view.you && el("button", bell, "♪"),
    el(".phases", {}, steps.map((title, n) => el(n === now ? "i.now" : "i", { title }))),
  ];
}

export function scoreboard(view, explain) {
  const marked = view.standings.filter(({ badges }) => badges.length > 0);
  const badges = ({ seat, badges }) => el(".marked", {}, marker(seat), lines("ul.badges", badges));
  return [
    view.figures.length > 0 && el("section.card", {}, figures(view.figures, explain)),
    el("section.card.scores", {}, scores(view.standings, explain)),
    marked.length > 0 && el("section.card", {}, marked.map(badges)),
  ];
}

// A column for each seat, so that the whole table is on one screen.
function scores(standings, explain) {
  const labels = new Set(standings.flatMap((standing) => standing.figures.map(({ label }) => label)));
  const cell = (tag, standing, ...children) => el(standing.acting ? `${tag}.acting` : tag, {}, children);
  const head = (standing) => cell("th", standing, marker(standing.seat), el("span", {}, standing.name));
  const value = (label) => (standing) => {
    const found = standing.figures.find((each) => each.label === label);
    return cell("td", standing, found ? figure(found, explain) : "–");
  };
  const row = (label) => el("tr", {}, el("th", { scope: "row" }, label), standings.map(value(label)));
  return el(
    `table.of-${standings.length}`,
    {},
    el("thead", {}, el("tr", {}, el("td", {}), standings.map(head))),
    el("tbody", {}, [...labels].map(row)),
  );
}

export function own(view, explain) {
  const standing = view.standings.find(({ yours }) => yours);
  return standing && el("section.card", { id: "own" }, figures(standing.figures, explain), lines("ul.badges", standing.badges));
}

export function log(entries) {
  const entry = ({ number, seat, headline, details }) =>
    el(".entry", { id: `entry-${number}` }, el("h2", {}, marker(seat), el("span", {}, headline)), lines("ul.muted", details));
  return el("section.log", { id: "log" }, entries.length > 0 ? entries.map(entry) : el("p.muted", {}, words.empty));
}

export function result({ reason, ranking }) {
  const placing = ({ place, seat, score }) =>
    el(place === 1 ? "h2.winner" : "h2", {}, `${place}`, marker(seat), el("span", {}, seat.title), el("b.score", {}, score));
  return el("section.card.lit", { id: "result" }, ranking.map(placing), el("p", {}, reason));
}
