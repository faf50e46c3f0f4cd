// The strip above the buttons: a refusal, some arithmetic, news of an undo, or a question to answer.
import { el, words } from "./dom.js";

export function notice({ lines, confirm }, close) {
  const buttons = confirm
    ? [el("button", { onclick: close }, words.cancel), el("button.main", { id: "confirm", onclick: confirm.action }, confirm.label)]
    : el("button", { id: "close", onclick: close }, words.close);
  return strip(lines, buttons);
}

export function request({ lines, yours, asked }, vote, disabled) {
  const button = (id, agreed) => el(agreed ? "button.main" : "button", { id, disabled, onclick: () => vote(agreed) }, words[id]);
  return strip(lines, [yours && button("withdraw", false), asked && [button("refuse", false), button("agree", true)]]);
}

export function takeBack({ label, move }, onclick) {
  return el("button.topic.undo", { id: "take-back", onclick }, el("b", {}, `↶ ${label}`), el("small", {}, move));
}

function strip([first, ...others], buttons) {
  const text = el(".text", { tabIndex: 0 }, el("b", {}, first), others.map((line) => el("p", {}, line)));
  return el(".strip", {}, text, el(".buttons", {}, buttons));
}
