// Take Two's moves, other than laying tiles. A call or a stuck carries the number of draws so far,
// so the referee refuses one that arrives after the next draw.

import { confirm, openDialog } from '../dialog.js';
import { h, onAction } from '../dom.js';
import { tile } from '../tile.js';
import { tileText } from './grid.js';

export const call = (link, { draws }) => link.move(`call ${draws}`);

export function sayStuck(link, { draws, bag, players, you }) {
  const stuck = () => link.move(`stuck ${draws}`);
  if (bag > 0) return stuck();
  const othersBuild = players.some((player) => player.seat !== you && !player.stuck && !player.resigned);
  const when = othersBuild ? 'the game ends as soon as the others are stuck too' : 'this ends the game';
  confirm('Give up building?', `The bag is empty, so ${when}. Tiles outside your crossword count against you.`, 'I am stuck', stuck);
}

/** Unlike `link.move`, this lets a second tile of the same letter follow the first. */
export function dump(link, editor, face) {
  editor.hand.leaving = face.id;
  editor.release();
  link.act({ type: 'move', move: `dump ${tileText(face)}` });
}

/** A hand less the tiles whose dump is still on its way. The server would refuse a grid that had one. */
export function kept(link, hand) {
  const left = [...hand];
  for (const { move } of link.waiting) {
    const at = left.findIndex((face) => move === `dump ${tileText(face)}`);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** Dumps the tile that is chosen in the hand, or else asks which. */
export function chooseDump(editor, scene, onChosen) {
  if (editor.picked?.id) return onChosen(editor.faceOf(editor.picked));
  const faces = editor.spare;
  const dialog = openDialog('dump', 'Dump which tile?',
    h('p', {}, `It goes back in the bag, and you draw ${scene.rules.dump}.`),
    h('div', { class: 'tiles choices' }, faces.map((face, index) => tile(face, { 'data-action': 'choose', 'data-index': index }))));
  onAction(dialog, {
    choose({ index }) {
      dialog.close();
      onChosen(faces[index]);
    },
  });
}
