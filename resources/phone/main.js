// Holds the last view and what is open, and draws the page from them.
import { alert, allowSound, calls, chime } from "./alerts.js";
import { board } from "./board.js";
import { el, fill, toggle, words } from "./dom.js";
import { dock, form, moreOffers, offers, questionsIn } from "./form.js";
import { Line } from "./line.js";
import { begin, forget, kept, save } from "./memory.js";
import { notice, request, takeBack } from "./notices.js";
import { lesson, rules } from "./rules.js";
import { header, log, own, result, scoreboard } from "./table.js";

// Buttons that a move has just brought under the thumb wait this long, or for a tap elsewhere.
const SETTLING = 900;

const main = document.getElementById("main");
const showing = { number: 0, more: false, query: "", topic: null };
let view = null;
let live = false;
let told = null;
let searches = {};
let settling = null;
let intent = null; // a press, or the answer that may make one, awaiting the next view
let unfolding = false; // selects what the last tap may bring, to be scrolled into sight
let switched = false; // the last tap turned a switch on, which may bring questions

const line = new Line({
  open: sayWhatShows,
  view: receive,
  played(sent, { next, thrown, handed_in, showing: coming }) {
    if (thrown) Object.assign(begin(sent.offer, sent.seen).answers, thrown);
    else if (!handed_in && sent.offer) forget(sent.offer);
    if (!thrown) kept.handedOn = next ?? {};
    showing.more = false;
    settle();
    // The view that follows is already the right one, unless a tap has come between.
    if (coming !== showing.number + 1) return sayWhatShows();
    showing.number = coming;
    save();
  },
  refused(reason) {
    told = { lines: [reason] };
    save();
    draw();
  },
  behind(reason) {
    [live, intent] = [false, null];
    fill("status", reason, kept.pending && ` ${words.sending}`);
    draw();
  },
});
fill("status", words.connecting);
addEventListener("hashchange", () => location.reload());
addEventListener("click", () => kept.sound && allowSound());

function sayWhatShows() {
  showing.number += 1;
  const { chosen, forms, habits, handedOn } = kept;
  line.send({ type: "showing", ...showing, tab: tab(), chosen, forms, habits, handed_on: handedOn });
  save();
  draw();
}

function receive(next) {
  // An outdated view would put back what a quick finger has just changed.
  if (next.showing !== showing.number) return;
  const [before, wanted] = [view, intent];
  [view, live, intent] = [next, true, null];
  fill("status");
  alert(before, view, kept.sound);
  hearNews();
  view.lapsed.forEach(forget);
  if (before && before.moment !== view.moment) kept.chosen = null;
  if (kept.chosen !== view.form?.offer) kept.chosen = null;
  const opened = before?.form?.offer !== view.form?.offer;
  if (opened) searches = {};
  const browsing = view.form?.parts.length === 0 && before?.mark === view.mark && !before.offers.some(({ seldom }) => seldom);
  if ((opened && !browsing && tab() === "play") || (view.result && !before?.result)) main.scrollTo(0, 0);
  if (view.lesson && view.lesson.id !== before?.lesson?.id && readingTheCard()) main.scrollTo(0, 0);
  if (before && shape(before) !== shape(view) && (before.mark !== view.mark || before.showing === view.showing)) settle();
  if (told?.confirm && before.mark !== view.mark) told = null;
  if (wanted?.mark === view.mark && wanted.offer === view.form?.offer) press(wanted.button ?? view.form.automatic);
  if (view.lapsed.length > 0 || (!before && !view.you)) sayWhatShows();
  save();
  draw();
  if (unfolding) main.querySelector(unfolding)?.scrollIntoView({ block: "nearest" });
  if (switched && !opened && view.form) showNewQuestions(before.form, view.form);
  unfolding = switched = false;
}

// The next card starts at its title, but a player at work in the form below is left there.
function readingTheCard() {
  const card = document.getElementById("lesson");
  return card?.open && card.getBoundingClientRect().bottom > main.getBoundingClientRect().top;
}

// Left under the buttons, they would be played with answers that nobody saw.
function showNewQuestions(before, now) {
  const known = questionsIn(before.parts).map(({ id }) => id);
  const added = questionsIn(now.parts).filter(({ id }) => !known.includes(id));
  for (const { id } of added.reverse()) document.getElementById(`ask-${id}`).scrollIntoView({ block: "nearest" });
}

function shape({ form, request }) {
  return JSON.stringify([form?.offer, form?.buttons.map(({ id, ready, meaning }) => [id, ready, meaning]), request?.id]);
}

function hearNews() {
  const fresh = view.news.filter(({ id }) => kept.heard && !kept.heard.includes(id));
  if (fresh.length > 0) told = { lines: fresh.flatMap(({ lines }) => lines) };
  kept.heard = view.news.map(({ id }) => id);
}

function settle(time = SETTLING) {
  clearTimeout(settling);
  settling = time > 0 ? setTimeout(() => (settle(0), draw()), time) : null;
}

function submit(message) {
  if (!live || kept.pending) return;
  told = null;
  line.submit({ seen: view.mark, ...message });
  draw();
}

function press(id) {
  const { offer, buttons } = view.form;
  if (view.showing !== showing.number) {
    // The button is pressed as the last answer leaves it.
    intent = { mark: view.mark, offer, button: id };
    return;
  }
  const button = buttons.find((each) => each.id === id);
  if (!button?.ready) return;
  const { answers = {}, alone = false } = kept.forms[offer] ?? {};
  submit({ type: "play", offer, button: id, meaning: button.meaning, alone, answers: { ...kept.habits, ...kept.handedOn, ...answers } });
}

function tell(lines, confirm) {
  told = lines && { lines, confirm };
  draw();
}

// A tap of the player's own ends the wait, and whatever was told.
function change(action) {
  return (...values) => {
    [told, intent] = [null, null];
    const hasty = settling !== null;
    settle(0);
    action(...values);
    if (hasty) intent = null;
    sayWhatShows();
  };
}

const on = {
  // A second tap on the open decision closes it.
  choose: change((id) => {
    kept.chosen = id === kept.chosen ? null : id;
    showing.more = false;
  }),
  more: change(() => {
    showing.more = !showing.more;
    unfolding = showing.more && "#more-offers";
  }),
  alone: change((value) => (begin(view.form.offer, view.mark).alone = value)),
  cardRead: (lesson, back = false) => line.send({ type: "card_read", lesson, back }),
  seek: change((query) => (showing.query = query)),
  read: change((topic) => {
    showing.topic = topic;
    delete view.rules;
    main.scrollTo(0, 0);
  }),
  answer: change((question, value, settles = false) => {
    const { offer } = view.form;
    question.answer = begin(offer, view.mark).answers[question.id] = value;
    if (question.habit) kept.habits[question.id] = value;
    // Somebody else's move must not close the form in which the player is at work.
    kept.chosen = offer;
    unfolding = settles && question.kind === "pick" && ".waiting";
    switched = question.kind === "switch" && value;
    if (settles) intent = { mark: view.mark, offer };
  }),
  given: (id) => kept.forms[view.form.offer]?.answers[id],
  search(id, typed) {
    if (typed === undefined) return searches[id] ?? "";
    searches[id] = typed;
    if (typed === "") document.activeElement.blur();
    return draw();
  },
};

function undoButton() {
  const { label, move } = view.take_back;
  return takeBack(view.take_back, () => tell([move], { label, action: () => submit({ type: "take_back" }) }));
}

function tabs() {
  return [...(view && !view.you ? [] : ["play"]), "table", "board", "log", "rules"];
}

function tab() {
  return tabs().includes(kept.tab) ? kept.tab : tabs()[0];
}

const PAGES = {
  play: () => [
    view.lesson && lesson(view.lesson, on),
    offers(view, kept.chosen !== null, on),
    view.form && form(view.form, on),
    view.may_reply && el("p.muted", { id: "may-reply" }, view.may_reply),
    moreOffers(view, showing, on),
    own(view, tell),
    view.take_back && undoButton(),
    log(view.log.slice(0, 3)),
  ],
  table: () => [!view.you && view.lesson && lesson(view.lesson, on), scoreboard(view, tell)],
  board: () => board(view.board ?? [], tell),
  log: () => [view.take_back && undoButton(), log(view.log)],
  rules: () => rules(view.rules, showing, on),
};

function tabButton(name) {
  const turnTo = change(() => {
    kept.tab = name;
    main.scrollTo(0, 0);
  });
  return toggle(`tab-${name}`, words[name], name === tab(), turnTo, name === "play" && name !== tab() && calls(view) ? ".calls" : "");
}

function switchSound() {
  kept.sound = !kept.sound;
  if (kept.sound) {
    allowSound();
    chime();
  }
  save();
  draw();
}

function draw() {
  if (!view) return;
  const waiting = !live || kept.pending !== null || settling !== null;
  const vote = (agreed) => submit({ type: "vote", request: view.request.id, agreed });
  document.body.classList.toggle("behind", !live);
  main.setAttribute("aria-busy", !live || kept.pending !== null || view.showing !== showing.number);
  fill("header", header(view, kept.sound, switchSound));
  fill("main", view.result && result(view.result), PAGES[tab()]());
  fill("notice", view.request && request(view.request, vote, waiting), told && notice(told, () => tell(null)));
  fill("dock", tab() === "play" && view.form && dock(view.form, press, waiting));
  fill("tabs", tabs().map(tabButton));
}
