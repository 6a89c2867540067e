// The player's desk: the inkwell, the line being spelled, the rack and the buttons.

import { button, h } from '../dom.js';
import { isPlaying } from '../table/seat.js';
import { describe, gap, tile } from '../tile.js';
import { guidance } from './guidance.js';
import { tappable } from './page.js';

function group(id, label, size, ...children) {
  return h('div', { id, class: 'tiles', style: `--length: ${size}`, role: 'group', 'aria-label': label, 'data-key': id }, children);
}

function inkwell(scene) {
  const places = scene.inkwell.map((face, place) => (!face ? gap({ 'data-key': place }) : tile(face, {
    class: place === scene.freshPlace && 'fresh',
    'data-key': place,
    'aria-pressed': isPlaying(scene) && String(scene.screen.place === place),
    ...tappable(scene, 'inkwell', place),
  })));
  return group('inkwell', 'The inkwell', places.length, places);
}

function letters(scene, faces) {
  return faces.map((face) => tile(face, {
    class: face.used && 'used',
    'data-key': face.index,
    'aria-label': describe(face) + (face.used ? ', in the line' : ''),
    ...tappable(scene, 'letter', face.index),
  }));
}

function lineTile(scene, face, position) {
  const lacking = face.lacking && { class: 'lacking', 'aria-label': `${face.letter}, which you lack` };
  return tile(face, { ...lacking, ...tappable(scene, 'line', position) });
}

function controls(scene, risks) {
  const { place, word, line, rack, lent, canConfirm, canPass } = scene.screen;
  const owner = word !== undefined && scene.page[word].owner;
  const chosen = place !== undefined || word !== undefined || line.length > 0;
  return [
    h('div', { class: ['line', canConfirm && line.length > 0 && 'legal'], 'data-key': 'line' },
      group('line', 'The word being spelled', line.length, line.map((face, i) => lineTile(scene, face, i)))),
    h('p', { id: 'guidance', class: [canConfirm && 'legal', line.some(({ lacking }) => lacking) && 'illegal'], role: 'status' }, guidance(scene, risks)),
    h('div', { class: 'sources', 'data-key': 'sources' },
      owner && h('div', { class: ['lent', `seat-${owner}`], 'data-key': 'lent' },
        group('lent', 'The word being taken', lent.length, letters(scene, lent))),
      group('rack', 'Your rack', scene.rackSize, letters(scene, rack),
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
