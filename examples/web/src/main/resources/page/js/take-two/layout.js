import { button, h } from '../dom.js';

/** The parts of the stage, empty. */
export function layout() {
  const tool = (action, symbol, label) => button(action, symbol, { class: 'button small', 'aria-label': label, title: label, 'data-repeats': true });
  return [
    h('div', { class: 'board-frame' },
      h('div', { id: 'board', tabindex: 0, role: 'application', 'aria-label': 'The crossword. Arrows move, letters lay tiles, and Space turns.' }),
      h('p', { id: 'whose' }),
      h('div', { class: 'zoom' },
        tool('group', 'Group', 'Move a whole group of tiles'), tool('closer', '+', 'Zoom in'), tool('further', '−', 'Zoom out'), tool('fit', 'Fit', 'Fit the whole grid')),
      h('div', { id: 'shout', 'aria-hidden': 'true' })),
    h('p', { id: 'cursor', class: 'unseen', role: 'status' }),
    h('section', { id: 'tray', 'aria-label': 'Your move' },
      h('div', { id: 'hand', class: 'tiles', role: 'group', 'aria-label': 'Your tiles', 'data-action': 'return' }),
      h('div', { id: 'pieces', role: 'group', 'aria-label': 'Your pieces' }),
      h('p', { id: 'guidance', role: 'status' }),
      h('div', { id: 'buttons', class: 'row' })),
  ];
}
