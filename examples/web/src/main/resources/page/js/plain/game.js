import { toast } from '../dialog.js';
import { button, h, onAction, render } from '../dom.js';
import { isPlaying, me } from '../table/seat.js';
import { list } from '../words.js';

/** The first lines of a view's text, which are for programs. */
const HEADER = /^((tilewright-view|game|players|tiles|lexicon) .*\n)+/;

/** A game that has no stage of its own: its position and its moves are text, as in a record. */
export class Plain {
  #stage;
  /** The move last sent, and how many this player had made before it. */
  #sent;
  #scene;

  /** A hint is typed in for the player, and not played. */
  receivers = {
    advice: ({ hints: [best] }) => {
      toast(best?.reason ?? 'There is no hint.');
      if (best) this.#type(best.label);
    },
  };

  constructor(stage, link) {
    this.#stage = stage;
    onAction(stage, { hint: () => link.request('advise'), verb: ({ verb }) => this.#type(`${verb} `) });
    stage.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#sent = { text: this.#box.value, after: this.#scene.yourMoves };
      link.move(this.#sent.text.trim());
    });
  }

  get #box() {
    return this.#stage.querySelector('input');
  }

  #type(text) {
    if (!this.#box) return;
    this.#box.value = text;
    this.#box.focus();
  }

  headline(scene) {
    return me(scene).due ? 'Your move' : `${list(scene.players.filter(({ due }) => due).map(({ name }) => name))} to move`;
  }

  detail() {
    return false;
  }

  draw(scene) {
    this.#scene = scene;
    const seats = scene.players.map(({ seat, name }) => [seat > 1 && ', ', `${seat} is `, h('bdi', {}, name)]);
    render(this.#stage,
      h('div', { class: 'position paper', tabindex: 0 }, h('p', { id: 'seats' }, 'Seat ', seats, '.'), h('pre', { id: 'position' }, scene.text.replace(HEADER, ''))),
      isPlaying(scene) && h('form', { class: 'stack' },
        scene.verbs.length > 0 && h('p', { id: 'verbs' }, 'A move begins with',
          scene.verbs.map((verb) => button('verb', verb, { class: 'button small', 'data-key': verb, 'data-verb': verb }))),
        h('div', { class: 'row' },
          h('input', { name: 'move', required: true, maxlength: 200, autocomplete: 'off', autocapitalize: 'none', 'aria-label': 'Your move', placeholder: 'Type a move' }),
          button('hint', 'Hint'),
          h('button', { class: 'button primary' }, 'Play'))));
    // A move leaves the box only once it is accepted, so that a refused one can be mended.
    if (scene.yourMoves > this.#sent?.after) {
      if (this.#box?.value === this.#sent.text) this.#box.value = '';
      this.#sent = undefined;
    }
  }
}
