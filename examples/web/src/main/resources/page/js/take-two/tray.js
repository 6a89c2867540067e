// Under the board: the tiles still to be laid, a line of guidance, and the buttons.

import { button, byId, h, render } from '../dom.js';
import { me } from '../table/seat.js';
import { describe, tile } from '../tile.js';
import { count, list, sentence } from '../words.js';
import { describeLoss } from './ending.js';

/** The most tiles that the guidance has room to name. */
const FEW = 6;

function drawHand(rack, scene, editor, dragged) {
  if (scene.phase === 'dealt') {
    return rack.draw(Array.from({ length: scene.dealSize }, () => ({})), () => h('span', { class: 'tile face-down', role: 'img', 'aria-label': 'face down' }));
  }
  rack.draw(editor.hand.places, (face) => tile(face, {
    class: [face.id === dragged && 'used', face.fresh && 'new'],
    'data-key': face.id,
    'data-action': 'hand',
    'data-id': face.id,
    'aria-label': describe(face) + (face.fresh ? ', new' : ''),
    'aria-pressed': String(editor.picked?.id === face.id),
  }));
}

/** What was removed, and the pieces that are left to choose from. */
function pieces({ pieces: all, losses, awaited }, chosen) {
  const option = (piece) => button(
    'piece',
    [h('bdi', {}, piece.words.slice(0, 2).join(', '), piece.words.length > 2 && '…'), `: ${count(piece.score, 'point')}`],
    { class: 'button small', 'data-key': piece.cells[0], 'data-cell': piece.cells[0], 'aria-pressed': String(piece === chosen) },
  );
  return [
    losses.filter(({ kind }) => kind === 'invalid' || !awaited).map((loss) => h('p', {}, describeLoss(loss))),
    awaited && all.map(option),
  ];
}

function aboutRuns(invalid, rules) {
  const [unknown, short] = [false, true].map((tooShort) => list(invalid.filter((run) => run.tooShort === tooShort).map(({ text }) => text)));
  return [unknown && `Not in the word list: ${unknown}.`, short && `Too short: ${short}. A word has ${rules['min-word']} letters or more.`].filter(Boolean).join(' ');
}

function guidance(scene, editor) {
  const { ready, stuck, invalid, awaited } = me(scene);
  if (scene.phase === 'dealt') return ready ? 'The tiles turn over when all are ready.' : 'Your tiles are face down.';
  if (scene.phase === 'settling') return awaited ? 'Only one piece counts, and every other tile costs its value. Keep which?' : 'The others are choosing their pieces.';
  if (editor.grouping) return 'Move a tile, and all that are joined to it go along.';
  if (editor.picked?.cell) return 'Tap a square to move it, or tap it again to take it back.';
  if (editor.picked) return editor.cursorShown ? 'Enter lays it at the cursor.' : 'Tap a square for it.';
  if (invalid.length > 0) return aboutRuns(invalid, scene.rules);
  if (scene.canCall) return scene.callEnds ? 'Every tile is in, and a call ends the game.' : 'Every tile is in. Call it!';
  if (stuck) return `You are stuck. ${scene.bag > 0 ? 'Everybody draws' : 'The game ends'} when the others are too.`;
  if (Object.keys(editor.grid).length === 0) return 'Drag tiles to the grid, or tap a square and spell.';
  if (editor.spare.length > FEW) return `You have ${editor.spare.length} tiles still to place.`;
  return sentence(scene.why);
}

function buttons(scene, editor, overDump) {
  const { ready, stuck, awaited } = me(scene);
  const primary = (action, label, enabled) => button(action, label, { class: 'button primary', 'data-key': 'main', 'aria-disabled': String(!enabled) });
  if (scene.phase === 'dealt') return primary('ready', 'Ready', !ready);
  if (scene.phase === 'settling') return primary('keep', 'Keep it', awaited);
  return [
    button('undo', 'Undo', { 'aria-disabled': String(!editor.canUndo), 'data-repeats': true }),
    button('hint', 'Hint'),
    'canDump' in scene && button('dump', 'Dump', { class: ['button', overDump && 'over'], 'aria-disabled': String(!scene.canDump) }),
    button('stuck', 'Stuck', { 'aria-disabled': String(stuck) }),
    primary('call', scene.callEnds ? 'Finish!' : scene.call, scene.canCall),
  ];
}

export function drawTray(rack, scene, editor, { chosen, dragged, overDump }) {
  const settling = scene.phase === 'settling';
  byId('hand').hidden = settling;
  byId('pieces').hidden = !settling;
  render(byId('guidance'), guidance(scene, editor));
  byId('guidance').className = me(scene).invalid.length > 0 && !settling ? 'illegal' : scene.canCall ? 'legal' : '';
  render(byId('buttons'), buttons(scene, editor, overDump));
  if (settling) render(byId('pieces'), pieces(me(scene), chosen));
  else drawHand(rack, scene, editor, dragged);
}
