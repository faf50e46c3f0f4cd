// Tells a player of their turn. An iPhone does not vibrate, so there is a sound, and the tab's title.
import { words } from "./dom.js";

const PAGE_FIRST = 50; // milliseconds: a new title has the browser redraw its own bars

let audio = null;

// A browser makes sounds only after a tap has allowed them.
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  if (audio === null) return;
  [660, 880].forEach((pitch, n) => {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + 0.14 * n];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
}

export function calls(view) {
  return Boolean(view.turn?.yours || view.request?.asked || view.offers.some(({ when }) => when === "reply"));
}

export function alert(before, view, sound) {
  const title = view.turn?.yours ? `● ${view.turn.words}` : calls(view) ? `● ${words.title}` : words.title;
  setTimeout(() => document.title === title || (document.title = title), PAGE_FIRST);
  const turn = view.turn?.yours && !before?.turn?.yours;
  if (before === null || !(turn || (calls(view) && !calls(before)))) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  if (sound) chime();
}
