// What Inkwell and Anagrams draw alike: words that can be taken, and the line being spelled.

import { h } from './dom.js';
import { isPlaying } from './table/seat.js';
import { describe, tile } from './tile.js';

/** The attributes of something that can be tapped, if the scene is one to play in. */
export const tappable = (scene, on, index) => (isPlaying(scene) ? { 'data-action': 'tap', 'data-on': on, 'data-index': index } : {});

/** A row of the desk, whose tiles shrink until `size` of them fit. */
export function row(id, label, size, ...children) {
  return h('div', { id, class: 'tiles', style: `--length: ${size}`, role: 'group', 'aria-label': label, 'data-key': id }, children);
}

/** A tile to spell with, which fades while it is in the line. */
export function sourceTile(face, attributes) {
  return tile(face, { 'aria-label': describe(face) + (face.used ? ', in the line' : ''), ...attributes, class: [face.used && 'used', attributes.class] });
}

/** The word being spelled, and a sentence about it. */
export function line(scene, guidance) {
  const { line: faces, canConfirm } = scene.screen;
  const tiles = faces.map((face, position) => tile(face, {
    ...(face.lacking && { class: 'lacking', 'aria-label': `${face.letter}, which is lacking` }),
    ...tappable(scene, 'line', position),
  }));
  return [
    h('div', { class: ['line', canConfirm && faces.length > 0 && 'legal'], 'data-key': 'line' }, row('line', 'The word being spelled', faces.length, tiles)),
    h('p', { id: 'guidance', class: [canConfirm && 'legal', faces.some(({ lacking }) => lacking) && 'illegal'], role: 'status' }, guidance),
  ];
}

/** A word on the table, with some notes under its tiles. A player can tap it. */
export function wordCard(scene, { id, text, tiles, owner }, { label, chosen, fresh, title }, ...notes) {
  const playing = isPlaying(scene);
  const whose = owner === scene.you ? 'yours' : `${scene.players[owner - 1].name}'s`;
  return h(playing ? 'button' : 'div',
    {
      class: ['word', `seat-${owner}`, fresh && 'fresh'],
      style: `--length: ${tiles.length}`,
      role: !playing && 'img',
      title,
      'data-key': id,
      'aria-label': [text, whose, ...label].filter(Boolean).join(', '),
      'aria-pressed': playing && String(chosen),
      ...tappable(scene, 'word', id),
    },
    h('span', { class: 'tiles', 'data-key': text }, tiles.map((face) => tile(face))),
    notes);
}
