// A game's board, from the tracks, grids, bars and figures that the laptop describes.
import { bar, figures, sides } from "./displays.js";
import { el, lines, marker } from "./dom.js";

export function board(panels, explain) {
  const cell = ({ text, seats, tone, sum }) => {
    const content = [seats.map(marker), text && el("span", {}, text)];
    if (sum.length === 0) return el(`.cell.${tone}`, {}, content);
    return el(`button.cell.${tone}`, { onclick: () => explain([text, ...sum]) }, content);
  };
  const track = ({ label, cells, current }) => [
    label && el("small", {}, label),
    el(".track", {}, cells.map((each, n) => el(".space", { "aria-current": n === current }, cell(each)))),
  ];
  const row = (tag) => (cells) => el("tr", {}, cells.map((each, n) => el(n ? tag : "th", {}, cell(each))));
  const grid = ([headers, ...rows]) =>
    el("table.grid", {}, headers.length > 0 && el("thead", {}, row("th")(headers)), el("tbody", {}, rows.map(row("td"))));
  return panels.map((panel) => {
    const content = [
      figures(panel.figures, explain),
      sides(panel.sides),
      bar(panel.bar),
      panel.tracks.map(track),
      panel.grid && grid(panel.grid),
      lines("ul.muted.spaced", panel.notes),
    ];
    const [id, title] = [`panel-${panel.title}`, el("h2", {}, panel.title)];
    if (!panel.summary) return el("section.card", { id }, title, content);
    return el("details.card", { id }, el("summary", {}, title, cell(panel.summary)), el(".unfolded", {}, content));
  });
}
