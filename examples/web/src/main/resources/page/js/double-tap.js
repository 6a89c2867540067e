// The second half of a double tap would land on whatever the first put in the button's place.

import { timing } from './timing.js';

const SAME_SPOT = 40;

let last;
let slipped = false;

/** Says that a click or key has done something that must not be done twice by accident. */
export function notePress({ timeStamp, clientX, clientY }) {
  last = { timeStamp, clientX, clientY };
}

const isSoon = (event) => last && event.timeStamp - last.timeStamp < timing.doubleTap;

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps() {
  window.addEventListener('pointerdown', (event) => {
    slipped = isSoon(event) && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT;
    if (slipped) swallow(event);
    else last = undefined;
  }, true);
  window.addEventListener('keydown', (event) => {
    slipped = false;
    if (['Enter', ' '].includes(event.key) && isSoon(event)) swallow(event);
    else last = undefined;
  }, true);
  window.addEventListener('click', (event) => {
    if (slipped && event.detail > 0) swallow(event);
    else if (event.target.closest(':is(.button, .hint):not([data-repeats], [aria-disabled=true])')) notePress(event);
  }, true);
}
