// What outlasts a reload: the open tab, the answers given so far, habits, and a press not yet answered.

const KEY = `companion${location.hash}`;
const MOST_FORMS = 6;

export const kept = {
  page: unique(),
  tab: null,
  chosen: null,
  forms: {}, // by offer: the answers, and the log's mark when they were begun
  habits: {},
  handedOn: {}, // from the last button, for the form after it
  pending: null,
  heard: null, // the news already shown
  sound: false,
};

try {
  Object.assign(kept, JSON.parse(sessionStorage.getItem(KEY)));
} catch {
  // A browser that keeps nothing still plays.
}

export function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

export function begin(offer, mark) {
  if (!(offer in kept.forms)) {
    kept.forms = Object.fromEntries(Object.entries(kept.forms).slice(1 - MOST_FORMS));
    kept.forms[offer] = { since: mark, answers: {}, alone: false };
  }
  return kept.forms[offer];
}

export function forget(offer) {
  delete kept.forms[offer];
  if (kept.chosen === offer) kept.chosen = null;
}

// randomUUID is kept from pages that are not served over HTTPS.
export function unique() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
