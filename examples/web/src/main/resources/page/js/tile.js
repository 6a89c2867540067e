import { h } from './dom.js';
import { count } from './words.js';

export function describe({ letter, value, blank }) {
  if (blank) return letter ? `blank as ${letter}` : 'blank';
  return value === undefined ? letter : `${letter}, ${count(value, 'point')}`;
}

/** A tile in words, from the way that a record writes it: "?X" is a blank as X, and "[CH]" is CH. */
export function tileName(text) {
  const letter = text.replace(/[?[\]]/g, '');
  return text.startsWith('?') ? `a blank${letter && ` (${letter})`}` : letter;
}

/** A tile with its value in the corner: a button if it has an action, and otherwise a picture. */
export function tile(face, attributes = {}) {
  const isButton = 'data-action' in attributes;
  return h(
    isButton ? 'button' : 'span',
    {
      role: !isButton && 'img',
      'aria-label': describe(face),
      'data-value': !face.blank && face.value,
      ...attributes,
      class: ['tile', face.blank && 'blank', face.letter.length > 1 && 'long', attributes.class].flat(Infinity),
    },
    face.letter,
  );
}

/** The place of a tile that is not there. */
export const gap = (attributes = {}) => h('span', { class: 'gap', ...attributes });
