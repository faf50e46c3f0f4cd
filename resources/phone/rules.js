// The guide's step, the reference and its search; and the lesson that is due.
import { el, lines, searchField, words } from "./dom.js";

export function rules(shown, { query, topic }, on) {
  const link = ({ id, title, summary }) =>
    el("button.topic", { onclick: () => on.read(id) }, el("b", {}, title), summary && el("small", {}, summary));
  const links = (topics) => topics.length > 0 && el(".chips.pairs", {}, topics.map(link));
  if (topic) {
    const back = el("button.quiet", { id: "back", onclick: () => on.read(null) }, `‹ ${words.back}`);
    return [back, shown?.article && [article(shown.article), links(shown.article.related)]];
  }
  const chapter = ({ title, topics }) =>
    el("details.card", { id: `chapter-${title}` }, el("summary", {}, el("h2", {}, title)), el(".unfolded", {}, links(topics)));
  const { guide, chapters, found } = shown ?? {};
  return [
    searchField("search-rules", query, on.seek),
    found && (found.length > 0 ? found.map(link) : el("p.muted", {}, words.nothing)),
    guide && el("section.card", {}, el("h2", {}, guide.title), lines("ol", guide.steps), lines("ul.warning.spaced", guide.reminders), links(guide.topics)),
    chapters?.map(chapter),
  ];
}

// It folds away on this phone alone; its buttons turn the card for the whole table.
export function lesson({ id, title, picture: name, shows, blocks, rulings, button, back }, on) {
  const next = button && el("button", { id: "card-read", onclick: () => on.cardRead(id) }, button);
  const previous = back && el("button", { id: "card-back", onclick: () => on.cardRead(id, true) }, back);
  const words = [blocks.map(block), rulings.map((ruling) => el("p.muted", {}, ruling))];
  const card = el(".unfolded", {}, picture(name, shows), words, next, previous);
  return el("details.card.lit", { id: "lesson", open: true }, el("summary", {}, el("h2", {}, title)), card);
}

function article({ chapter, title, sections }) {
  const section = ({ caption, blocks }) => el("section.card", {}, el("small", {}, caption), blocks.map(block));
  return [el("div", {}, el("small", {}, chapter), el("h1", {}, title)), sections.map(section)];
}

function block({ kind, text, rows, picture: name }) {
  if (kind === "picture") return [picture(name, text), el("small", {}, text)];
  if (kind === "bullets" || kind === "steps") return lines(kind === "steps" ? "ol" : "ul.bullets", rows.flat());
  if (kind !== "table") return el(kind === "heading" ? "h2" : "p", {}, text);
  const row = (cells, n) => el("tr", {}, cells.map((cell) => el(n ? "td" : "th", {}, cell)));
  return el(".sideways", { tabIndex: 0 }, el("table.prose", {}, el("tbody", {}, rows.map(row))));
}

function picture(name, alt) {
  const theme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
  return el("img", { alt, src: `pictures/${theme}/${encodeURIComponent(name)}` });
}
