// What outlasts a reload: the open tab, the answers given so far and the player's habits.

export class Memory {
  #key = `companion${location.hash}`;
  #kept = { tab: null, moment: null, habits: {}, forms: {} };

  constructor() {
    try {
      Object.assign(this.#kept, JSON.parse(sessionStorage.getItem(this.#key)));
    } catch {
      // A browser that keeps nothing still plays.
    }
  }

  get tab() {
    return this.#kept.tab;
  }

  turnTo(tab) {
    this.#kept.tab = tab;
    this.#save();
  }

  has(action) {
    return action in this.#kept.forms;
  }

  answers(action) {
    return { ...this.#kept.habits, ...this.#kept.forms[action] };
  }

  note(action, { id, habit }, value) {
    (habit ? this.#kept.habits : (this.#kept.forms[action] ??= {}))[id] = value;
    this.#save();
  }

  forget(action) {
    delete this.#kept.forms[action];
    this.#save();
  }

  // A basket outlives a look at the cards, but not its phase.
  keepOnly(moment, actions) {
    const open = ([action]) => moment === this.#kept.moment && actions.includes(action);
    this.#kept.forms = Object.fromEntries(Object.entries(this.#kept.forms).filter(open));
    this.#kept.moment = moment;
    this.#save();
  }

  #save() {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#kept));
    } catch {
      // As above.
    }
  }
}
