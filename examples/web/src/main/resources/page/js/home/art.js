// The tiles that decorate the front page.

import { byId, h, render } from '../dom.js';
import { gap, tile } from '../tile.js';

const VALUES = { C: 3, D: 2, G: 2, H: 4, K: 5, W: 4 };

function spell(text) {
  return [...text].map((character) => {
    const letter = character.toUpperCase();
    return letter === '.' ? gap() : tile({ letter, value: VALUES[letter] ?? 1 }, { class: letter !== character && 'gold' });
  });
}

export function drawArt() {
  const row = (text) => h('div', { class: 'tiles' }, spell(text));
  render(byId('logo'), h('span', { class: 'tiles', 'aria-hidden': 'true' }, spell('TILEwright')));
  render(byId('inkwell-art'), row('RATE'), h('span', { class: 'arrow' }, '↓'), row('wATER'));
  render(byId('take-two-art'), row('TAKE'), row('w..A'), row('o..R'));
  render(byId('anagrams-art'), row('CAT.RED'), h('span', { class: 'arrow' }, '↓'), row('traced'));
}
