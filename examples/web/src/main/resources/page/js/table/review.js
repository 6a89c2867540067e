import { button, byId, h, onAction, render } from '../dom.js';
import { rematchButton } from './rematch.js';

/** The bar that steps through a finished game. The server draws each step. */
export class Review {
  isOpen = false;
  #link;
  #bar = byId('review');
  #wanted = 0;
  #last = 0;
  #asking = false;

  constructor(link) {
    this.#link = link;
    onAction(this.#bar, { back: () => this.#go(this.#wanted - 1), forward: () => this.#go(this.#wanted + 1) });
    this.#bar.addEventListener('input', (event) => this.#go(event.target.valueAsNumber));
  }

  start(step) {
    this.#go(step);
    this.#bar.querySelector('input').focus();
  }

  draw(shown, latest) {
    if (!latest.over) return;
    this.#last = latest.moves;
    this.#asking = false;
    if (!this.isOpen) this.#wanted = shown.moves;
    render(this.#bar,
      button('back', '‹', { 'aria-label': 'Previous move', 'data-repeats': true }),
      h('input', { type: 'range', min: 0, max: this.#last, 'aria-label': 'Move' }),
      button('forward', '›', { 'aria-label': 'Next move', 'data-repeats': true }),
      button('results', 'Scores'),
      rematchButton(latest));
    this.#bar.querySelector('input').value = this.#wanted;
    if (shown.moves !== this.#wanted) this.#go(this.#wanted);
  }

  /** After a dropped connection, the step that was asked for will never come. */
  forget() {
    this.#asking = false;
  }

  /** One step is asked for at a time, however fast the slider moves. */
  #go(step) {
    this.isOpen = true;
    this.#wanted = Math.max(0, Math.min(step, this.#last));
    if (this.#asking) return;
    this.#asking = true;
    setTimeout(() => (this.#asking = this.#link.ask({ type: 'review', step: this.#wanted })), 30);
  }
}
