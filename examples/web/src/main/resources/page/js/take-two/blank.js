import { openDialog } from '../dialog.js';
import { h, onAction } from '../dom.js';
import { isLetter } from '../table/keys.js';
import { tile } from '../tile.js';
import { lettersFor } from './keyboard.js';

/** Asks what a blank stands for. The answer is empty if the dialog is closed instead. */
export function askBlank(scene) {
  const { alphabet } = scene;
  const dialog = openDialog('blank', 'The blank stands for…',
    h('div', { class: 'tiles choices' }, alphabet.map((letter) =>
      tile({ letter, blank: true }, { 'data-action': 'choose', 'data-letter': letter, 'aria-label': letter }))));
  return new Promise((resolve) => {
    const choose = (letter) => {
      dialog.close();
      resolve(letter);
    };
    onAction(dialog, { choose: ({ letter }) => choose(letter) });
    dialog.addEventListener('keydown', (event) => {
      if (isLetter(event) && alphabet.includes(lettersFor(event.key, scene))) {
        event.stopPropagation();
        choose(lettersFor(event.key, scene));
      }
    });
    dialog.addEventListener('close', () => resolve(''));
  });
}
