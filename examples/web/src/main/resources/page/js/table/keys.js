/**
 * Hands the keys that are meant for the game to a handler, which returns whether it used one.
 * Enter and Space belong to a button that was reached by keyboard, but not to one just clicked.
 */
export function onGameKeys(stage, home, handler) {
  document.addEventListener('keydown', (event) => {
    const pressesButton = ['Enter', ' '].includes(event.key) && event.target.closest('button, a');
    const elsewhere = document.querySelector('dialog[open]') || event.target.closest('input');
    if (!pressesButton && !elsewhere && !event.altKey && handler(event)) event.preventDefault();
  });
  stage.addEventListener('click', (event) => {
    if (event.detail > 0 && !document.querySelector('dialog[open]')) home().focus({ preventScroll: true });
  });
}

export const isLetter = ({ key, ctrlKey, metaKey }) => /^\p{L}$/u.test(key) && !ctrlKey && !metaKey;
