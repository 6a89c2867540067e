// Mouse, pen and fingers on the board and the hand: taps, drags, pans and pinches.

import { tile } from '../tile.js';

const SLOP = 6;

/**
 * `actions` has `faceOf(source)`, `tap(cell)`, `hover(source, target)` and `drop(source, target, wholeGroup)`.
 * A target has the `cell` under the pointer, or the `action` of the button there, or neither.
 */
export function trackPointers({ board, hand, camera, actions }) {
  const presses = new Map();
  let dragEnded = -Infinity;

  function targetUnder({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    // The test is on the board's frame, so that a tile can be dropped under the zoom buttons too.
    return board.parentElement.contains(element) ? { cell: camera.cellUnder(clientX, clientY) } : { action: element?.dataset.action };
  }

  function press(event, source) {
    if (event.button !== 0) return;
    const face = presses.size === 0 && actions.faceOf(source);
    presses.forEach((other) => (other.moved = true));
    presses.set(event.pointerId, { source, face, x: event.clientX, y: event.clientY, moved: presses.size > 0 });
  }

  function drag(held, event) {
    held.ghost ??= document.body.appendChild(tile(held.face, { class: 'ghost' }));
    held.ghost.style.cssText = `left: ${event.clientX}px; top: ${event.clientY}px`;
    actions.hover(held.source, targetUnder(event));
  }

  function move(event) {
    const held = presses.get(event.pointerId);
    if (!held) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.moved && Math.hypot(x, y) < SLOP) return;
    const other = [...presses.values()].find((each) => each !== held);
    if (other && !held.ghost) {
      const apart = (fromX, fromY) => Math.max(SLOP, Math.hypot(fromX - other.x, fromY - other.y));
      held.face = other.face = undefined;
      camera.zoom(apart(event.clientX, event.clientY) / apart(held.x, held.y));
      camera.pan(x / 2, y / 2);
    } else if (held.face) {
      drag(held, event);
    } else {
      camera.pan(x, y);
    }
    Object.assign(held, { x: event.clientX, y: event.clientY, moved: true });
  }

  function release(event) {
    const held = presses.get(event.pointerId);
    if (!presses.delete(event.pointerId)) return;
    const finished = event.type === 'pointerup';
    if (held.ghost) {
      held.ghost.remove();
      dragEnded = event.timeStamp;
      actions.hover();
      if (finished) actions.drop(held.source, targetUnder(event), event.shiftKey);
    } else if (finished && !held.moved && held.source.cell) {
      actions.tap(held.source.cell);
    }
  }

  board.addEventListener('pointerdown', (event) => press(event, { cell: camera.cellUnder(event.clientX, event.clientY) }));
  hand.addEventListener('pointerdown', (event) => {
    const id = event.target.closest('[data-id]')?.dataset.id;
    if (id) press(event, { id });
  });
  // A tile in the hand is a button, which a drag that ends on it would also click.
  hand.addEventListener('click', (event) => event.timeStamp === dragEnded && event.stopPropagation());
  // A tap can open a dialog, and the click that a browser makes of it would land in there.
  board.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  board.addEventListener('wheel', (event) => {
    event.preventDefault();
    if (event.ctrlKey) camera.zoom(event.deltaY < 0 ? 1.08 : 1 / 1.08);
    else camera.pan(-event.deltaX, -event.deltaY);
  }, { passive: false });
  window.addEventListener('pointermove', move);
  window.addEventListener('pointerup', release);
  window.addEventListener('pointercancel', release);
}
