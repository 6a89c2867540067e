import { openDialog, toast } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { list } from '../words.js';

function lastResort(scene, player) {
  if (scene.canCall && player.invalid.length === 0) return `Every tile is in. ${scene.callEnds ? 'Press Finish to end the game.' : 'Call it!'}`;
  return `No way was found to lay more. It may be time to ${scene.canDump ? 'dump a tile, or ' : ''}say Stuck.`;
}

/** Names the words of the layout that the server found, and offers to lay it. */
export function offerHint({ words, grid }, scene, lay) {
  if (words.length === 0) return toast(lastResort(scene, scene.players[scene.you - 1]));
  const dialog = openDialog('hint', 'A hint',
    h('p', {}, `You could make ${list(words)}.`),
    h('div', { class: 'row' }, button('lay', 'Lay it for me'), button('try', 'Let me try', { class: 'button primary', autofocus: true })));
  onAction(dialog, {
    try: () => dialog.close(),
    lay() {
      dialog.close();
      lay(grid);
    },
  });
}
