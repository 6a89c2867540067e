// The clocks. A scene says what they showed when it was sent, and the page counts down from there.

import { h } from '../dom.js';

const LOW_MS = 10_000;

let current;
let arrived;
let stopped;

/** Takes the clocks of the latest scene. */
export function setClock({ clock }) {
  [current, arrived, stopped] = [clock, performance.now(), undefined];
}

/** With no connection the server may be down, and then no time is charged. */
export const stopClock = () => (stopped ??= performance.now());

/** What is left now of a time that the latest scene gave in milliseconds. */
export const left = (scene, ms) => Math.max(0, scene.clock.paused ? ms : ms - ((stopped ?? performance.now()) - arrived));

function face(seat) {
  const { running, left: own } = current.seats[seat - 1];
  const now = (ms) => left({ clock: current }, ms);
  const ms = Math.min(running ? now(own) : own, now(current.total ?? Infinity));
  const seconds = Math.ceil(ms / 1000);
  const moving = !current.paused && !stopped && (running || own === current.total);
  return {
    text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${current.paused ? ' paused' : ''}`,
    className: ['clock', moving && 'running', moving && ms < LOW_MS && 'low'].filter(Boolean).join(' '),
  };
}

/** A player's clock, if there is one. */
export function clockOf({ seat, resigned }, scene) {
  if (!scene.clock || resigned || current?.seats[seat - 1].left === undefined) return false;
  const { text, className } = face(seat);
  return h('span', { class: className, role: 'timer', 'aria-label': 'Time left', 'data-seat': seat }, text);
}

setInterval(() => current && document.querySelectorAll('.clock').forEach((element) => {
  const { text, className } = face(element.dataset.seat);
  if (element.firstChild.data !== text) element.firstChild.data = text;
  element.className = className;
}), 200);
