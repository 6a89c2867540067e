import { button, h } from '../dom.js';
import { me } from '../table/seat.js';

function isSetUp({ place, word, keys = '' }, { screen }) {
  const line = screen.line.map(({ letter }) => letter).join('');
  return screen.canConfirm && place === screen.place && word === screen.word && keys === line;
}

/** The best few moves. A phone has room for the reason only of the one that is set up. */
export function hints(scene, advice) {
  const card = (hint, index) => button('hint', [h('b', {}, hint.label), ' ', h('span', {}, hint.reason)], {
    class: ['hint', isSetUp(hint, scene) && 'set-up'],
    title: hint.reason,
    'data-key': index,
    'data-index': index,
  });
  return h('section', { id: 'hints', 'data-key': 'hints', 'aria-label': 'Hints' },
    advice?.hints.length ? advice.hints.map(card) : h('p', {}, me(scene).awaited ? 'Thinking…' : 'Hints come on your turn.'));
}
