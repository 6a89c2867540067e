// The player's desk: the inkwell, the line being spelled, the rack and the buttons.

import { button, h } from '../dom.js';
import { isPlaying, me } from '../table/frame.js';
import { describe, gap, tile } from '../tile.js';
import { count, sentence } from '../words.js';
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

function guidance(scene, risks) {
  const { place, word, line, points, why, canConfirm } = scene.screen;
  if (points !== undefined) return `${line.map(({ letter }) => letter).join('')} is worth ${count(points, 'point')}.`;
  if (why) return sentence(why);
  if (canConfirm) return `Tap ${scene.inkwell[place].letter} again to take it.`;
  if (risks?.[word]) return risks[word].summary;
  if (word !== undefined) return `Use all of ${scene.page[word].text} and at least one letter of your own.`;
  if (!me(scene).awaited) return 'You can get a word ready while you wait.';
  const lastToPlay = scene.players.findLast(({ resigned }) => !resigned).seat === scene.you;
  if (scene.quiet && lastToPlay) return 'If you pass now, the game ends.';
  return 'Take a letter, spell a word, or tap a word to take it.';
}

function controls(scene, risks) {
  const { place, word, line, rack, lent, canConfirm, canPass } = scene.screen;
  const owner = word !== undefined && scene.page[word].owner;
  const chosen = place !== undefined || word !== undefined || line.length > 0;
  return [
    h('div', { class: ['line', canConfirm && line.length > 0 && 'legal'], 'data-key': 'line' },
      group('line', 'The word being spelled', line.length, line.map((face, i) => tile(face, tappable(scene, 'line', i))))),
    h('p', { id: 'guidance', class: canConfirm && 'legal', role: 'status' }, guidance(scene, risks)),
    h('div', { class: 'sources', 'data-key': 'sources' },
      owner && h('div', { class: ['lent', `seat-${owner}`], 'data-key': 'lent' },
        group('lent', 'The word being taken', lent.length, letters(scene, lent))),
      group('rack', 'Your rack', scene.rackSize, letters(scene, rack),
        Array.from({ length: scene.rackSize - rack.length }, () => gap()))),
    h('div', { class: 'row', 'data-key': 'buttons' },
      button('pass', 'Pass', { 'aria-disabled': String(!canPass) }),
      button('clear', 'Clear', { 'aria-disabled': String(!chosen) }),
      button('confirm', place === undefined ? '✓ Write' : '✓ Take', { class: 'button primary', 'aria-disabled': String(!canConfirm) })),
  ];
}

export function desk(scene, risks) {
  return h('section', { class: 'desk', 'data-key': 'desk', 'aria-label': 'Your move' },
    inkwell(scene), isPlaying(scene) && controls(scene, risks));
}
