import { toast } from '../dialog.js';
import { button, h, onAction, render } from '../dom.js';
import { awaitedNames, isPlaying, me } from '../table/seat.js';

/** A game that has no stage of its own: its position and its moves are text, as in a record. */
export class Plain {
  #stage;

  /** A hint is typed in for the player, and not played. */
  receivers = {
    advice: ({ hints: [best] }) => {
      toast(best?.reason ?? 'There is no hint.');
      if (best) this.#stage.querySelector('form')?.move.setRangeText(best.label, 0, 200);
    },
  };

  constructor(stage, link) {
    this.#stage = stage;
    onAction(stage, { hint: () => link.ask({ type: 'advise' }) });
    stage.addEventListener('submit', (event) => {
      event.preventDefault();
      link.move(new FormData(event.target).get('move'));
      event.target.reset();
    });
  }

  headline(scene) {
    return me(scene).awaited ? 'Your move' : `Waiting for ${awaitedNames(scene)}`;
  }

  detail() {
    return false;
  }

  draw(scene) {
    render(this.#stage,
      h('pre', { id: 'position', class: 'paper', tabindex: 0 }, scene.text),
      isPlaying(scene) && h('form', { class: 'row' },
        h('input', { name: 'move', required: true, maxlength: 200, autocomplete: 'off', autocapitalize: 'none', 'aria-label': 'Your move', placeholder: 'Your move' }),
        button('hint', 'Hint'),
        h('button', { class: 'button primary' }, 'Play')));
  }
}
