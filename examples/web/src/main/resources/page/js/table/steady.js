/** A browser makes the click of a tap just after the finger lifts. */
const CLICK_MS = 80;

/**
 * Makes a function that draws, but never while a finger or a mouse button is down on an element, so
 * that nothing moves under it. It then draws once, when the last one lifts.
 */
export function steadily(element, draw) {
  const down = new Set();
  let held = false;
  let owed = false;

  function settle() {
    if (down.size > 0) return;
    held = false;
    if (owed) request();
  }

  function lift({ pointerId }) {
    if (down.delete(pointerId)) setTimeout(settle, CLICK_MS);
  }

  function request() {
    owed = held;
    if (!held) draw();
  }

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear(); // In case the lifting of an earlier one went unseen.
    down.add(event.pointerId);
    held = true;
  });
  window.addEventListener('pointerup', lift);
  window.addEventListener('pointercancel', lift);
  window.addEventListener('pointermove', (event) => event.pointerType === 'mouse' && event.buttons === 0 && lift(event));
  window.addEventListener('click', settle);
  return request;
}
