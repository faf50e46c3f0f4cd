// The connection to the laptop. It mends itself, and sends an unanswered move again.
import { words } from "./dom.js";

const CALL_EVERY = 4000;
const PATIENCE = 3000;
const LONGEST_WAIT = 3000;
const TOO_LONG = 1009;

export class Line {
  pending = null;
  #socket = null;
  #wait = 250;
  #timer = null;
  #silence = null;
  #ended = false;

  constructor(on) {
    this.on = on;
    this.#connect();
    setInterval(() => this.#call(), CALL_EVERY);
    // A phone that wakes still believes in a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#call());
    addEventListener("online", () => this.#call());
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  play(press) {
    // randomUUID is kept from pages that are not served over HTTPS.
    const submission = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.pending = { type: "play", submission, ...press };
    this.send(this.pending);
    this.#expectAnswer();
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    this.#expectAnswer();
    socket.onopen = () => {
      const languages = navigator.languages.slice(0, 8);
      this.send({ type: "hello", token: location.hash.slice(1, 65), languages });
      this.on.open();
      if (this.pending) this.send(this.pending);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === TOO_LONG) {
        this.pending = null;
        this.on.refused(words.too_long);
      }
      this.#drop(words.behind);
    };
  }

  #hear(message) {
    clearTimeout(this.#silence);
    this.#silence = null;
    if (message.submission === this.pending?.submission) this.pending = null;
    if (message.type === "view") {
      this.#wait = 250;
      this.on.view(message);
    } else if (message.type === "played") {
      this.on.played();
    } else if (message.type === "refused") {
      this.on.refused(message.words);
    } else if (message.type === "bye") {
      this.#ended = !message.retry;
      this.#wait = LONGEST_WAIT;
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
    if (this.#ended) return;
    this.#timer = setTimeout(() => this.#connect(), this.#wait);
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }
}
