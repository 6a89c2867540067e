/**
 * Hands the keys that are meant for the game to a handler, which returns whether it used one.
 * Enter and Space belong to a button that was reached by keyboard, but not to one just clicked.
 */
export function onGameKeys(stage, home, handler) {
  document.addEventListener('keydown', (event) => {
    const pressesButton = ['Enter', ' '].includes(event.key) && event.target.closest('button, a');
    const elsewhere = document.querySelector('dialog[open]') || event.target.closest('input');
    if (!pressesButton && !elsewhere && handler(event)) event.preventDefault();
  });
  stage.addEventListener('click', (event) => {
    if (event.detail > 0 && !document.querySelector('dialog[open]')) home().focus({ preventScroll: true });
  });
}

/** AltGr and a Mac's Option type characters, though browsers may report them as Alt, or Ctrl and Alt. */
export function isShortcut(event) {
  const { key, altKey, ctrlKey, metaKey } = event;
  const types = event.getModifierState('AltGraph') || (altKey && /^\P{ASCII}$/u.test(key));
  return metaKey || ((altKey || ctrlKey) && !types);
}

/** A tile may also be a vowel sign, the Ukrainian apostrophe or the Catalan L·L. */
export const isLetter = (event) => /^[\p{L}\p{M}·'’]$/u.test(event.key) && !isShortcut(event);

/** Whether a key writes or edits a word. */
export const isSpelling = (event) => isLetter(event) || (['Enter', 'Backspace', 'Escape'].includes(event.key) && !isShortcut(event));
