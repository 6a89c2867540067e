import { isLetter, isShortcut } from '../table/keys.js';
import { shifted } from './grid.js';

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The letters that a key stands for. The server lists those that are more than a change of case, such as é and œ. */
export function lettersFor(key, { alphabet, keys }) {
  if (alphabet.includes(key)) return key;
  return Object.keys(keys).find((letters) => keys[letters].includes(key.toLowerCase())) ?? key.toUpperCase();
}

/** What a key does to the editor, or undefined if it means nothing there. */
export function editFor(event, editor, scene, complain) {
  const { key } = event;
  if (isShortcut(event)) return key.toLowerCase() === 'z' && !event.shiftKey && !event.altKey ? () => editor.undo() : undefined;
  if (key in ARROWS) {
    const [rows, columns] = ARROWS[key];
    const next = shifted(editor.cursor, rows, scene.direction === 'rtl' ? -columns : columns);
    return () => (event.shiftKey ? editor.moveGroup(editor.cursor, next) : editor.steer(next));
  }
  if (isLetter(event)) return () => [...lettersFor(key, scene)].forEach((letter) => editor.type(letter, scene.alphabet));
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
