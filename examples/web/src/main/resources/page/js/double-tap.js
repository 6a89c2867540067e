// The second half of a double tap would land on whatever the first put in the button's place.

import { timing } from './timing.js';

const SAME_SPOT = 40;

let last;
let arrival;
let slipped = false;

/** Says that a click or key has done something that must not be done twice by accident. */
export function notePress({ timeStamp, clientX, clientY }) {
  last = { timeStamp, clientX, clientY };
}

/** Says that an element has just appeared unasked, where a finger may be on its way to something else. */
export function noteArrival(element) {
  arrival = { timeStamp: performance.now(), element };
}

const isSoonAfter = (earlier, event) => earlier && event.timeStamp - earlier.timeStamp < timing.doubleTap;

function isSlip(event) {
  if (isSoonAfter(arrival, event) && arrival.element.contains(event.target)) return true;
  return isSoonAfter(last, event) && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT;
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps() {
  window.addEventListener('pointerdown', (event) => {
    slipped = isSlip(event);
    if (slipped) swallow(event);
    else last = undefined;
  }, true);
  window.addEventListener('keydown', (event) => {
    slipped = false;
    if (['Enter', ' '].includes(event.key) && isSoonAfter(last, event)) swallow(event);
    else last = undefined;
  }, true);
  window.addEventListener('click', (event) => {
    if (slipped && event.detail > 0) swallow(event);
    else if (event.target.closest(':is(.button, .hint, .remove, dialog button):not([data-repeats], [aria-disabled=true])')) notePress(event);
  }, true);
}
