const PING_MS = 20_000;
const LONGEST_RETRY_MS = 3000;
const TOO_BIG = 1009;

/** The socket to a table, which comes back by itself when it drops. */
export class Link {
  #url;
  #token;
  #listener;
  #socket;
  #lastId = 0;
  #retryMs = 200;
  #answered = true;

  /** The listener gets each message from the server, and `{type: 'offline'}`. */
  constructor(table, token, listener) {
    this.#url = `${location.origin.replace(/^http/, 'ws')}/api/tables/${table}/socket`;
    this.#token = token;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#ping(), PING_MS);
    // A page that is kept for the Back button would otherwise seem to be at the table still.
    window.addEventListener('pagehide', () => this.#close());
    window.addEventListener('pageshow', ({ persisted }) => persisted && this.#retry());
  }

  /** Sends a message and returns its id, or 0 while offline. Nothing is ever sent twice. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return 0;
    this.#socket.send(JSON.stringify({ ...message, id: ++this.#lastId }));
    return this.#lastId;
  }

  /** Comes back in a seat. */
  become(token) {
    this.#token = token;
    this.#close();
    this.#open();
  }

  #open() {
    this.#answered = true;
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => this.send({ type: 'hello', token: this.#token });
    this.#socket.onclose = ({ code }) => {
      if (code === TOO_BIG) this.#listener({ type: 'refused', message: 'that message was too big' });
      this.#retry();
    };
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#answered = true;
      this.#retryMs = 200;
      if (message.type === 'dismissed') this.#close();
      this.#listener(message);
    };
  }

  #close() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #retry() {
    this.#close();
    this.#listener({ type: 'offline' });
    setTimeout(() => this.#socket || this.#open(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  /** A connection can die without closing, as when a phone changes networks. */
  #ping() {
    if (!this.#socket) return;
    if (this.#answered) {
      this.#answered = false;
      this.send({ type: 'ping' });
    } else {
      this.#retry();
    }
  }
}
