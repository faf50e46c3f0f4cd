// Holds the last view and the open form, and draws the page from them.
import { el, fill, words } from "./dom.js";
import { actions, dock, form, toggle } from "./form.js";
import { Line } from "./line.js";
import { Memory } from "./memory.js";
import { guide, header, log, own, scoreboard } from "./table.js";

// A button whose meaning has just changed ignores the second half of a double tap.
const DOUBLE_TAP = 350;

const main = document.getElementById("main");
let view = null;
let played = false; // the Play tab stays through a moment with nothing to do
let unfolding = false; // the last answer may bring further questions, to be scrolled into sight
let live = false;
let pressed = null; // the action whose button was last pressed
let pressedAt = -DOUBLE_TAP;
const memory = new Memory();
let draft = { type: "draft", number: 1, action: null, answers: memory.answers(null) };

const line = new Line({
  open: () => line.send(draft),
  view: receive,
  played: () => {
    memory.forget(pressed);
    // Unless a quick finger has already opened the next form.
    if (draft.action === null || draft.action === pressed) redraft(null);
  },
  refused: (reason) => {
    tell(reason);
    draw();
  },
  behind: (reason) => {
    live = false;
    fill("status", reason);
    draw();
  },
});
fill("status", words.connecting);
addEventListener("hashchange", () => location.reload());

function receive(next) {
  // An answer to an older draft would put back what a quick finger has just changed.
  if (next.draft !== draft.number) return;
  if (next.turn?.yours && view && !view.turn?.yours && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(120);
  }
  memory.keepOnly(next.moment, next.actions.map(({ id }) => id));
  const opened = next.form?.action ?? null;
  const moved = view !== null && view.moment !== next.moment;
  if ((view?.form?.action ?? null) !== opened && (memory.tab ?? "play") === "play") main.scrollTo(0, 0);
  view = next;
  live = true;
  fill("status");
  if (draft.action !== null && (draft.action !== opened || moved)) redraft(null);
  else if (draft.action === null && memory.has(opened)) redraft(opened);
  else draw();
  if (unfolding) [...main.querySelectorAll(".run")].at(-1)?.scrollIntoView({ block: "nearest" });
  unfolding = false;
}

function redraft(action) {
  draft = { type: "draft", number: draft.number + 1, action, answers: memory.answers(action) };
  line.send(draft);
  draw();
}

function answer(question, value) {
  question.value = value;
  unfolding = question.kind !== "amount" && value !== "";
  tell(null);
  memory.note(view.form.action, question, value);
  redraft(view.form.action);
}

function press(deed) {
  if (performance.now() - pressedAt < DOUBLE_TAP) return;
  pressedAt = performance.now();
  pressed = view.form.action;
  tell(null);
  line.play({ seen: view.revision, action: view.form.action, answers: draft.answers, deed: deed.id });
  draw();
}

function tell(text) {
  fill("notice", text && [el("p", {}, text), el("button", { onclick: () => tell(null) }, words.close)]);
}

function play() {
  // A second tap on the open action closes it.
  const open = (id) => redraft(id === view.form?.action ? null : id);
  return [
    actions(view, open),
    view.form && form(view.form, answer),
    !view.form?.questions.length && own(view, tell),
    log(view.log.slice(0, 3)),
  ];
}

function tabButton(name, shown) {
  const turnTo = () => {
    memory.turnTo(name);
    tell(null);
    draw();
    main.scrollTo(0, 0);
  };
  const node = toggle(`tab-${name}`, words[name], name === shown, turnTo);
  const awaited = view.turn?.yours || view.form?.deeds.some((deed) => deed.main && !deed.objections.length);
  node.classList.toggle("calls", name === "play" && name !== shown && Boolean(awaited));
  return node;
}

function draw() {
  if (!view) return;
  const pages = {
    ...((view.actions.length > 0 || (played && !view.result)) && { play }),
    table: () => scoreboard(view, tell),
    guide: () => guide(view),
    log: () => log(view.log),
  };
  played = "play" in pages;
  const shown = memory.tab in pages ? memory.tab : Object.keys(pages)[0];
  const ready = live && !line.pending && view.draft === draft.number;
  const focused = document.activeElement?.id;
  document.body.classList.toggle("behind", !live);
  fill("header", header(view));
  fill("main", pages[shown]());
  fill("dock", shown === "play" && view.form && dock(view.form, press, ready));
  fill("tabs", Object.keys(pages).map((name) => tabButton(name, shown)));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
