import { isLetter } from '../table/keys.js';
import { shifted } from './grid.js';

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** What a key does to the editor, or undefined if it means nothing there. */
export function editFor(event, editor, complain) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey) return key === 'z' ? () => editor.undo() : undefined;
  if (key in ARROWS) {
    const next = shifted(editor.cursor, ...ARROWS[key]);
    return () => (event.shiftKey ? editor.moveGroup(editor.cursor, next) : editor.point(next));
  }
  if (isLetter(event)) return () => editor.type(key.toUpperCase()) || complain(`You have no ${key.toUpperCase()} to lay.`);
  return {
    ' ': () => editor.turn(),
    Backspace: () => editor.backspace(),
    Delete: () => editor.lift(editor.cursor),
    Escape: () => editor.release(),
    '?'() {
      const blank = editor.spare.find((face) => face.blank);
      editor.point(editor.cursor);
      return blank ? editor.tapHand(blank.id) : complain('You have no blank to lay.');
    },
  }[key];
}
