// Under the board: the tiles still to be laid, a line of guidance, and the buttons.

import { button, h } from '../dom.js';
import { me } from '../table/frame.js';
import { tile } from '../tile.js';
import { count, list, sentence } from '../words.js';

export function handTiles(scene, editor, dragged) {
  if (scene.phase === 'dealt') {
    return Array.from({ length: scene.dealSize }, () => h('span', { class: 'tile face-down', role: 'img', 'aria-label': 'face down' }));
  }
  return editor.spare.map((face) => tile(face, {
    class: face.id === dragged && 'used',
    'data-key': face.id,
    'data-action': 'hand',
    'data-id': face.id,
    'aria-pressed': String(editor.picked?.id === face.id),
  }));
}

export function guidance(scene, editor) {
  const { ready, stuck, invalid, awaited } = me(scene);
  if (scene.phase === 'dealt') return ready ? 'The tiles turn over when all are ready.' : 'Your tiles are face down.';
  if (scene.phase === 'settling') return awaited ? 'Only one piece counts. Keep which?' : 'The others are choosing their pieces.';
  if (editor.picked?.cell) return 'Tap a square to move it, or tap it again to take it back.';
  if (editor.picked) return 'Tap a square for it.';
  if (invalid.length > 0) return `Not in the word list: ${list(invalid.map(({ text }) => text))}.`;
  if (scene.canCall) return scene.bag > 0 ? 'Every tile is in. Call it!' : 'Every tile is in, and a call ends the game.';
  if (stuck) return 'You are stuck. Everybody draws when the others are too.';
  return Object.keys(editor.grid).length > 0 ? sentence(scene.why) : 'Drag tiles to the grid, or tap a square and spell.';
}

export function buttons(scene, editor, chosen) {
  const { ready, stuck, awaited, pieces } = me(scene);
  const primary = (action, label, enabled) => button(action, label, { class: 'button primary', 'data-key': 'main', 'aria-disabled': String(!enabled) });
  if (scene.phase === 'dealt') return primary('ready', 'Ready', !ready);
  if (scene.phase === 'settling') {
    const option = (piece) => button(
      'piece',
      `${piece.words.slice(0, 2).join(', ')}${piece.words.length > 2 ? '…' : ''}: ${count(piece.score, 'point')}`,
      { 'data-key': piece.cells[0], 'data-cell': piece.cells[0], 'aria-pressed': String(piece === chosen) },
    );
    return awaited && [pieces.map(option), primary('keep', 'Keep it', true)];
  }
  return [
    button('undo', 'Undo', { 'aria-disabled': String(!editor.canUndo) }),
    button('hint', 'Hint'),
    button('stuck', 'Stuck', { 'aria-disabled': String(stuck) }),
    primary('call', scene.bag > 0 ? 'Take two!' : 'Finish!', scene.canCall),
  ];
}
