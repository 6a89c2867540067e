import { notation } from './grid.js';

/** Keeps the server up with the editor's grid. A lay names the whole grid, so a repeat does no harm. */
export class Sync {
  #link;
  #editor;
  #awaited = 0;
  #owed = false;

  constructor(link, editor) {
    this.#link = link;
    this.#editor = editor;
  }

  /** Whether the server has answered every change. */
  get isSettled() {
    return !this.#awaited && !this.#owed;
  }

  send() {
    this.#awaited = this.#link.send({ type: 'move', move: `lay ${notation(this.#editor.grid)}` });
    this.#owed = !this.#awaited;
  }

  /** The last change may not have arrived, so the next scene sends it again. */
  doubt() {
    this.#owed = !this.isSettled;
  }

  /** The server's grid is the truth, unless a change is still on its way there. */
  receive(ack, grid) {
    if (this.#owed) return this.send();
    if (ack >= this.#awaited) this.#awaited = 0;
    if (this.isSettled) this.#editor.grid = grid;
  }
}
