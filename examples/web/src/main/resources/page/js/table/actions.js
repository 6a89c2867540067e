/** The server takes a burst of 80 messages, so this many can all be sent again at once. */
const MOST = 60;

/**
 * What the player has done that the server has not yet acknowledged. Actions are numbered, and the
 * server takes each number once, so they can be sent again without harm.
 */
export class Actions {
  #waiting;
  #lastId;

  /** Takes what `toJSON` gave before a reload, if anything. */
  constructor({ waiting = [], lastId = 0 } = {}) {
    this.#waiting = waiting;
    this.#lastId = lastId;
  }

  toJSON() {
    return { waiting: this.#waiting, lastId: this.#lastId };
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  get messages() {
    return this.#waiting.map(({ message }) => message);
  }

  /** Says whether there was room. A `whole` action, such as a grid, supersedes the one before it. */
  add(message, whole = false) {
    const last = this.#waiting.at(-1);
    if (whole && last?.whole && !last.sent) last.message = message;
    else if (this.#waiting.length < MOST) this.#waiting.push({ message, whole, id: ++this.#lastId });
    else return false;
    return true;
  }

  /** The messages to send: the new ones, or all of them again. */
  outgoing(again) {
    const actions = this.#waiting.filter(({ sent }) => again || !sent);
    actions.forEach((action) => (action.sent = true));
    return actions.map(({ message, id }) => ({ ...message, id }));
  }

  acknowledge(ack) {
    this.#waiting = this.#waiting.filter(({ id }) => id > ack);
  }

  /**
   * Starts again with a server that has forgotten this window, with some messages ahead of the rest.
   * If it cannot be known which actions landed, only whole ones are safe to repeat. Says whether
   * any was dropped.
   */
  renumber(first, inDoubt) {
    const old = this.#waiting;
    const kept = old.filter(({ whole }) => whole || !inDoubt);
    this.#lastId = 0;
    this.#waiting = [...(inDoubt ? [] : first).map((message) => ({ message })), ...kept]
      .map(({ message, whole }) => ({ message, whole, id: ++this.#lastId }));
    return kept.length < old.length;
  }
}
