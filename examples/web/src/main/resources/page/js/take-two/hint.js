import { openDialog, toast } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { list } from '../words.js';

/** Names the words of the layout that the server found, and offers to lay it. */
export function offerHint({ words, grid }, lay) {
  if (words.length === 0) return toast('No way was found to lay more. It may be time to say Stuck.');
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
