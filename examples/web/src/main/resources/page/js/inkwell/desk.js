// The player's desk: the inkwell, the line being spelled, the rack and the buttons.

import { button, h } from '../dom.js';
import { line, row, sourceTile, tappable } from '../spelling.js';
import { isPlaying } from '../table/seat.js';
import { gap, tile } from '../tile.js';
import { guidance } from './guidance.js';

function inkwell(scene) {
  const places = scene.inkwell.map((face, place) => (!face ? gap({ 'data-key': place }) : tile(face, {
    class: place === scene.freshPlace && 'fresh',
    'data-key': place,
    'aria-pressed': isPlaying(scene) && String(scene.screen.place === place),
    ...tappable(scene, 'inkwell', place),
  })));
  return row('inkwell', 'The inkwell', places.length, places);
}

const letters = (scene, faces) => faces.map((face) => sourceTile(face, { 'data-key': face.index, ...tappable(scene, 'letter', face.index) }));

function controls(scene, risks) {
  const { place, word, rack, lent, canConfirm, canPass } = scene.screen;
  const owner = word !== undefined && scene.page[word].owner;
  const chosen = place !== undefined || word !== undefined || scene.screen.line.length > 0;
  return [
    line(scene, guidance(scene, risks)),
    h('div', { class: 'sources', 'data-key': 'sources' },
      owner && h('div', { class: ['lent', `seat-${owner}`], 'data-key': 'lent' },
        row('lent', 'The word being taken', lent.length, letters(scene, lent))),
      row('rack', 'Your rack', scene.rackSize, letters(scene, rack),
        Array.from({ length: scene.rackSize - rack.length }, () => gap()))),
    h('div', { class: 'row', 'data-key': 'buttons' },
      button('pass', 'Pass', { 'aria-keyshortcuts': 0, 'aria-disabled': String(!canPass) }),
      button('clear', 'Clear', { 'aria-disabled': String(!chosen) }),
      button('confirm', place === undefined ? '✓ Write' : '✓ Take', { class: 'button primary', 'aria-disabled': String(!canConfirm) })),
  ];
}

export function desk(scene, risks) {
  return h('section', { class: 'desk', 'data-key': 'desk', 'aria-label': 'Your move' },
    inkwell(scene), isPlaying(scene) && controls(scene, risks));
}
