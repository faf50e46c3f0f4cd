// Holds what the page remembers: the last view, the open tab and the answers given so far.
import { el, fill, words } from "./dom.js";
import { actions, form, toggle } from "./form.js";
import { Line } from "./line.js";
import { guide, header, log, scoreboard } from "./table.js";

// A button whose meaning has just changed ignores the second half of a double tap.
const DOUBLE_TAP = 350;

let view = null;
let tab = null;
let live = false;
let pressed = null; // the action whose button was last pressed
let pressedAt = -DOUBLE_TAP;
const kept = new Map(); // by action: a basket outlives a look at the cards
let draft = { type: "draft", number: 0, action: null, answers: {} };

const line = new Line({
  open: () => line.send(draft),
  view: receive,
  played: () => {
    kept.delete(pressed);
    // Unless a quick finger has already opened the next form.
    if (draft.action === null || draft.action === pressed) redraft(null, {});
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
  for (const action of kept.keys()) {
    if (!next.actions.some(({ id }) => id === action)) kept.delete(action);
  }
  if (view?.form?.action !== next.form?.action && (tab ?? "play") === "play") scrollTo(0, 0);
  view = next;
  live = true;
  fill("status");
  const opened = next.form?.action ?? null;
  if (draft.action !== null && draft.action !== opened) redraft(null, {});
  else if (draft.action === null && kept.has(opened)) redraft(opened, kept.get(opened));
  else draw();
}

function redraft(action, answers) {
  draft = { type: "draft", number: draft.number + 1, action, answers };
  line.send(draft);
  draw();
}

function answer(question, value) {
  question.value = value;
  tell(null);
  const { action } = view.form;
  kept.set(action, { ...kept.get(action), [question.id]: value });
  redraft(action, kept.get(action));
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
  const ready = live && !line.pending && view.draft === draft.number;
  return [
    actions(view, (id) => redraft(id, kept.get(id) ?? {})),
    view.form && form(view.form, { answer, press, ready }),
    log(view.log.slice(0, 3)),
  ].flat();
}

function draw() {
  if (!view) return;
  const pages = {
    ...(view.actions.length > 0 && { play }),
    table: () => scoreboard(view, tell),
    guide: () => guide(view),
    log: () => log(view.log),
  };
  const shown = tab in pages ? tab : Object.keys(pages)[0];
  const focused = document.activeElement?.id;
  const turnTo = (name) => () => {
    tab = name;
    draw();
    scrollTo(0, 0);
  };
  document.body.classList.toggle("behind", !live);
  fill("header", header(view));
  fill("main", pages[shown]());
  fill("tabs", Object.keys(pages).map((name) => toggle(`tab-${name}`, words[name], name === shown, turnTo(name))));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
