import { isLetter } from '../table/keys.js';
import { shifted } from './grid.js';

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The letter that a key stands for: é is E in French, ñ is Ñ in Spanish, and i is İ in Turkish. */
export function letterFor(key, alphabet) {
  const upper = key.toLocaleUpperCase(alphabet.includes('İ') ? 'tr' : 'en');
  return alphabet.includes(upper) ? upper : upper.normalize('NFD').replace(/\p{M}/gu, '');
}

/** What a key does to the editor, or undefined if it means nothing there. */
export function editFor(event, editor, alphabet, complain) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) return key.toLowerCase() === 'z' && !event.shiftKey ? () => editor.undo() : undefined;
  if (key in ARROWS) {
    const next = shifted(editor.cursor, ...ARROWS[key]);
    return () => (event.shiftKey ? editor.moveGroup(editor.cursor, next) : editor.steer(next));
  }
  if (isLetter(event)) {
    const letter = letterFor(key, alphabet);
    return () => editor.type(letter, alphabet) || complain(`You have no ${letter} to lay.`);
  }
  if (['Enter', ' '].includes(key) && editor.picked?.id) return () => editor.reveal() || editor.layPicked();
  // While the cursor is hidden, a key that would take a tile away only shows where it is.
  return {
    ' ': () => editor.turn(),
    Backspace: () => editor.reveal() || editor.backspace(),
    Delete: () => editor.reveal() || editor.lift(editor.cursor),
    Escape: () => editor.release(),
    '?'() {
      const blank = editor.spare.find((face) => face.blank);
      editor.point(editor.cursor);
      return blank ? editor.tapHand(blank.id) : complain('You have no blank to lay.');
    },
  }[key];
}
