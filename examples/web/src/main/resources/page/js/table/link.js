import { recallInTab, rememberInTab } from '../memory.js';
import { timing } from '../timing.js';
import { Actions } from './actions.js';
import { Socket } from './socket.js';

const TOO_BIG = 1009;

/** This window's connection to a table. Whatever the player does arrives once and in order, even across a reload, or they are told. */
export class Link {
  token;
  /** Gives the messages that would set up again what the player was preparing in a scene. */
  restore = () => [];
  #key;
  #listener;
  #socket;
  #actions = new Actions();
  #window = '';
  #welcomedAs;
  #scene;
  /** What `#progress` was before a reload. */
  #earlier;
  #resending;
  #online = false;
  #dismissed = false;

  /** The listener gets each message from the server, and `{type: 'online' | 'offline' | 'sending'}`. */
  constructor(table, token, listener) {
    this.token = token;
    this.#key = `unsent ${table}`;
    this.#listener = listener;
    const kept = recallInTab(this.#key);
    if (token && kept?.token === token) [this.#window, this.#actions, this.#earlier] = [kept.window, new Actions(kept.actions), kept.progress];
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

  /** The messages of the actions that it has not answered. */
  get waiting() {
    return this.#actions.messages;
  }

  /** What a server that has forgotten this window would need: the seat's count of moves, and what was being prepared. */
  get #progress() {
    return this.#scene?.you ? { moves: this.#scene.yourMoves, prepared: this.restore(this.#scene) } : this.#earlier;
  }

  /** Sends a question, which is not kept, and whose answer may take a while. Says whether it went. */
  ask(message) {
    if (this.#online) this.#socket.send(message);
    return this.#online;
  }

  /** Asks for something on the player's behalf, and tells them if there is no connection. */
  request(type) {
    if (!this.ask({ type })) this.#refuse('there is no connection');
  }

  /** Sends an action, now or when the connection is back. See `Actions.add` for `whole`. */
  act(message, whole) {
    if (this.#dismissed || !this.#actions.add(message, whole)) return this.#refuse('there is no connection, so that was not done');
    this.#flush(false);
    this.#keep();
    this.#listener({ type: 'sending' });
  }

  /** Makes a move, unless that very move is still on its way. */
  move(move, fields) {
    if (!this.waiting.some((message) => message.move === move)) this.act({ type: 'move', move, ...fields });
  }

  /** Comes back in a seat, or with no token to watch. */
  become(token) {
    this.token = token;
    this.#dismissed = false;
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
    const wasOnline = this.#online;
    this.#online = true;
    if (!wasOnline) this.#flush(true);
    this.#keep();
    if (!wasOnline) this.#listener({ type: 'online' });
  }

  /** Not every browser asks before a reload, and a phone may reload a page by itself. */
  #keep() {
    rememberInTab(this.#key, this.isSaved ? null : { token: this.token, window: this.#window, actions: this.#actions, progress: this.#progress });
  }

  /** The server does not know this window, as after a restart. If the seat has not moved, no waiting move was made. */
  #startAfresh(scene) {
    const before = this.#progress;
    this.#window = this.#welcomedAs;
    if (before && this.#actions.renumber(before.prepared, before.moves !== scene.yourMoves)) {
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
      this.#keep();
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
