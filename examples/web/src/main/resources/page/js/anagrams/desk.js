// The player's desk: the words being taken, the pool, the line being spelled and the buttons.

import { button, h } from '../dom.js';
import { line, row, sourceTile } from '../spelling.js';
import { left } from '../table/clock.js';
import { isPlaying, me } from '../table/seat.js';
import { gap } from '../tile.js';
import { count, list, sentence } from '../words.js';

/** A pool with more places than this gets smaller tiles. */
const ROOMY = 14;

function letter(scene, face, key) {
  const tappable = isPlaying(scene) && { 'data-action': 'letter', 'data-letter': face.letter, 'data-id': face.id, 'data-used': face.used };
  return sourceTile(face, { class: face.fresh && 'fresh', 'data-key': key, ...tappable });
}

function pool(scene, places) {
  return h('div', { id: 'pool', class: ['tiles', places.length > ROOMY && 'dense'], role: 'group', 'aria-label': 'The pool', 'data-key': 'pool' },
    places.map((face, place) => (face ? letter(scene, face, face.id) : gap({ 'data-key': `gap ${place}` }))));
}

function lent(scene) {
  const { lent: faces, chosen } = scene.screen;
  return chosen.length > 0 && h('div', { class: ['lent', `seat-${scene.words[chosen[0]].owner}`], 'data-key': 'lent' },
    row('lent', 'The words being taken', faces.length, faces.map((face, i) => letter(scene, face, i))));
}

function guidance(scene) {
  const { line: faces, taking, canConfirm, points, why, codes } = scene.screen;
  const taken = list(taking.map((id) => scene.words[id].text));
  if (canConfirm) return `${faces.map((face) => face.letter).join('')} ${taken && `takes ${taken}, and `}is worth ${count(points, 'point')}.`;
  if (taken && (faces.length === 0 || codes.includes('drops-letters'))) return `Use all of ${taken} in a longer word.`;
  if (faces.length > 0) return faces.length < Number(scene.rules['min-word']) ? `A word has ${scene.rules['min-word']} letters or more.` : sentence(why);
  if (scene.bag > 0) return `Type or tap a word at any time${scene.words.length > 0 ? ', or tap one to take it' : ''}.`;
  return me(scene).done ? 'You are done, but can still claim a word.' : 'The bag is empty. Say Done when you see no more words.';
}

/** How long until the clock turns the next tile over, if it is running. */
export const nextFlip = (scene) => scene.clock?.flip !== undefined && !scene.clock.paused && `${Math.ceil(left(scene, scene.clock.flip) / 1000)} s`;

function buttons(scene) {
  const { line: faces, chosen, canConfirm, canFlip } = scene.screen;
  const enabledIf = (enabled) => ({ 'aria-disabled': String(!enabled) });
  return h('div', { class: 'row', 'data-key': 'buttons' },
    scene.bag > 0
      ? button('flip', ['Flip', h('small', { id: 'next-flip', role: 'timer' }, nextFlip(scene))], { 'aria-keyshortcuts': 'Space', 'data-repeats': true, ...enabledIf(canFlip) })
      : button('done', 'Done', enabledIf(!me(scene).done)),
    button('hint', 'Hint'),
    button('clear', 'Clear', enabledIf(faces.length + chosen.length > 0)),
    button('confirm', '✓ Claim', { class: 'button primary', ...enabledIf(canConfirm) }));
}

export function desk(scene, places) {
  const playing = isPlaying(scene);
  return h('section', { class: 'desk', 'data-key': 'desk', 'aria-label': 'Your move' },
    playing && lent(scene), pool(scene, places), playing && [line(scene, guidance(scene)), buttons(scene)]);
}
