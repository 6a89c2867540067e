import { timing } from '../timing.js';

const LONGEST_RETRY_MS = 3000;
const LONGEST_SILENCE_MS = 30_000;

/**
 * A WebSocket that comes back by itself. A connection can die without closing, as when a phone
 * changes networks, so one that stays silent when an answer is expected is replaced too.
 */
export class Socket {
  #url;
  #listener;
  #socket;
  #watchdog;
  #retryTimer;
  #failures = 0;
  #silences = 0;

  /** The listener has `opened()`, `received(message)` and `lost(code)`. */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
  }

  open() {
    this.close();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => this.#listener.opened();
    this.#socket.onclose = ({ code }) => this.#retry(code);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#rest();
      this.#failures = 0;
      if (message.type === 'pong') this.#silences = 0;
      this.#listener.received(message);
    };
    this.expectAnswer();
  }

  send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** Each silence doubles the next wait, so that a network that is only slow gets through. */
  expectAnswer() {
    this.#watchdog ??= setTimeout(() => {
      this.#silences++;
      this.#retry();
    }, Math.min(timing.silence * 2 ** this.#silences, LONGEST_SILENCE_MS));
  }

  close() {
    this.#rest();
    clearTimeout(this.#retryTimer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #rest() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #retry(code) {
    this.close();
    this.#retryTimer = setTimeout(() => this.open(), Math.min(timing.retry * 2 ** this.#failures++, LONGEST_RETRY_MS));
    this.#listener.lost(code);
  }
}
