import { timing } from '../timing.js';
import { Actions } from './actions.js';
import { Socket } from './socket.js';

const TOO_BIG = 1009;

/** This window's line to a table. Whatever the player does arrives once and in order, or they are told. */
export class Link {
  token;
  /** Gives the messages that would set up again what the player was preparing in a scene. */
  restore = () => [];
  #listener;
  #socket;
  #actions = new Actions();
  #window = '';
  #welcomedAs;
  #scene;
  #resending;
  #online = false;
  #dismissed = false;

  /** The listener gets each message from the server, and `{type: 'online' | 'offline' | 'sending'}`. */
  constructor(table, token, listener) {
    this.token = token;
    this.#listener = listener;
    this.#socket = new Socket(`${location.origin.replace(/^http/, 'ws')}/api/tables/${table}/socket`, {
      opened: () => this.#socket.send({ type: 'hello', token: this.token, window: this.#window }),
      received: (message) => this.#receive(message),
      lost: (code) => this.#lose(code),
    });
    this.#socket.open();
    const ping = () => this.ask({ type: 'ping' }) && this.#socket.expectAnswer();
    setInterval(ping, timing.ping);
    document.addEventListener('visibilitychange', ping);
    window.addEventListener('beforeunload', (event) => this.isSaved || this.#dismissed || event.preventDefault());
    // A page that is kept for the Back button would otherwise seem to be at the table still.
    window.addEventListener('pagehide', () => this.#hangUp());
    window.addEventListener('pageshow', ({ persisted }) => persisted && !this.#dismissed && this.#socket.open());
  }

  /** Whether the server has answered every action. */
  get isSaved() {
    return this.#actions.isEmpty;
  }

  /** Sends a question, which is not kept, and whose answer may take a while. Says whether it went. */
  ask(message) {
    if (this.#online) this.#socket.send(message);
    return this.#online;
  }

  /** Sends an action, now or when the connection is back. See `Actions.add` for `whole`. */
  act(message, whole) {
    if (this.#dismissed || !this.#actions.add(message, whole)) return this.#refuse('there is no connection, so that was not done');
    this.#flush(false);
    this.#listener({ type: 'sending' });
  }

  /** Makes a move, unless that very move is still on its way. */
  move(move, fields) {
    if (!this.#actions.has((message) => message.move === move)) this.act({ type: 'move', move, ...fields });
  }

  /** Comes back in a seat. */
  become(token) {
    this.token = token;
    this.#hangUp();
    this.#socket.open();
  }

  #receive(message) {
    if (message.type === 'welcome') this.#welcomedAs = message.window;
    if (message.type === 'scene') this.#catchUp(message);
    if (message.code === 'too-fast') {
      clearTimeout(this.#resending);
      this.#resending = setTimeout(() => this.#flush(true), 1000);
    }
    if (message.type === 'dismissed') {
      this.#dismissed = true;
      this.#hangUp();
    } else if (!this.#online || !this.isSaved) {
      this.#socket.expectAnswer();
    }
    this.#listener(message);
  }

  #catchUp(scene) {
    if (this.#welcomedAs !== this.#window) this.#startAfresh(scene);
    this.#scene = scene;
    this.#actions.acknowledge(scene.ack);
    if (this.#online) return;
    this.#online = true;
    this.#flush(true);
    this.#listener({ type: 'online' });
  }

  /** The server does not know this window, as after a restart. If the seat has not moved, nothing landed. */
  #startAfresh(scene) {
    const before = this.#scene;
    this.#window = this.#welcomedAs;
    if (before?.you && this.#actions.renumber(this.restore(before), before.yourMoves !== scene.yourMoves)) {
      this.#refuse('the server was restarted: check that your last move was made');
    }
  }

  #flush(again) {
    if (!this.#online || this.isSaved) return;
    this.#actions.outgoing(again).forEach((message) => this.#socket.send(message));
    this.#socket.expectAnswer();
  }

  #lose(code) {
    this.#online = false;
    if (code === TOO_BIG) {
      [this.#window, this.#actions] = ['', new Actions()];
      this.#refuse('that message was too big');
    }
    this.#listener({ type: 'offline' });
  }

  #hangUp() {
    this.#online = false;
    this.#socket.close();
  }

  #refuse(message) {
    this.#listener({ type: 'refused', message });
  }
}
