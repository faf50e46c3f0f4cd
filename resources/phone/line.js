// The connection to the laptop. It mends itself, and sends an unanswered press again.
import { words } from "./dom.js";
import { kept, save, unique } from "./memory.js";

const CALL_EVERY = 4000;
const PATIENCE = 5000;
const LONGEST_WAIT = 3000;
const WHEN_TURNED_AWAY = 10000; // the laptop may go back to this game
const TOO_LONG = 1009;

export class Line {
  #socket = null;
  #wait = 250;
  #timer = null;
  #silence = null;

  constructor(on) {
    this.on = on;
    this.#connect();
    setInterval(() => this.#call(), CALL_EVERY);
    // A phone that wakes still believes in a socket that died while it slept.
    const wake = () => (this.#socket ? this.#call() : this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || wake());
    addEventListener("online", wake);
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  submit(message) {
    kept.pending = { submission: unique(), ...message };
    save();
    this.send(kept.pending);
    this.#expectAnswer();
  }

  #connect() {
    clearTimeout(this.#timer);
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    this.#expectAnswer();
    socket.onopen = () => {
      const languages = navigator.languages.slice(0, 8);
      this.send({ type: "hello", token: location.hash.slice(1, 65), page: kept.page, languages });
      if (kept.pending) this.send(kept.pending);
      this.on.open();
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === TOO_LONG) {
        Object.assign(kept, { pending: null, forms: {} });
        this.on.refused(words.too_long);
      }
      this.#drop(words.behind);
    };
  }

  #hear(message) {
    clearTimeout(this.#silence);
    this.#silence = null;
    const sent = kept.pending;
    // A message that the laptop could not read comes back without its id.
    const answered = sent && (message.submission ?? sent.submission) === sent.submission;
    if (message.type === "view") {
      this.#wait = 250;
      this.on.view(message);
    } else if (message.type === "played" && answered) {
      kept.pending = null;
      this.on.played(sent, message);
    } else if (message.type === "refused") {
      if (answered) kept.pending = null;
      this.on.refused(message.words);
    } else if (message.type === "bye") {
      this.#wait = message.retry ? LONGEST_WAIT : WHEN_TURNED_AWAY;
      this.#drop(message.words);
    }
  }

  #call() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#drop(words.behind), PATIENCE);
  }

  #drop(reason) {
    clearTimeout(this.#silence);
    clearTimeout(this.#timer);
    this.#silence = null;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.on.behind(reason);
    this.#timer = setTimeout(() => this.#connect(), this.#wait);
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
