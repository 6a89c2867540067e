// The games that this browser has a seat in: first those that go on, then the finished ones.

import { summarise } from '../api.js';
import { button, byId, h, render } from '../dom.js';
import { forgetSeat, noteSeat, seats } from '../memory.js';
import { list, points } from '../words.js';

const AT_FIRST = 3;
const MORE = 10;

let wanted = AT_FIRST;

/** What the server said of each seat that was looked up: nothing, or why it cannot be shown. */
const answers = new Map();
const keyOf = ({ id, token }) => `${id} ${token}`;

function state({ players, you, over, rematch }) {
  const names = (test) => list(players.filter(test).map(({ name }) => name));
  if (!over) return players[you - 1].awaited ? 'Your move' : `Waiting for ${names(({ awaited }) => awaited)}`;
  if (rematch && !seats().some(({ id }) => id === rematch.id)) return 'Rematch offered';
  if (players.length === 1 || !players.some(({ won }) => won)) return 'Finished';
  return players[you - 1].won ? 'You won' : `${names(({ won }) => won)} won`;
}

function row(seat) {
  const { id, title, you, over, played, players } = seat;
  const problem = answers.get(keyOf(seat));
  const when = played && new Date(played);
  return h('li', { 'data-key': keyOf(seat) },
    h('a', { href: `/t/${id}${you ? `#seat=${you}` : ''}`, class: !over && players?.[you - 1].awaited && 'yours' },
      h('b', {}, title ?? 'A game'),
      h('span', { class: 'state' }, players && state(seat)),
      when && h('time', { datetime: when.toISOString() }, when.toLocaleString(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })),
      h('span', { class: 'scores' }, problem ?? players?.map(({ seat: number, name, score }, i) =>
        [i > 0 && ' · ', h('bdi', {}, number === you ? 'You' : name), ` ${points(score)}`]))));
}

async function lookUp({ id, token }) {
  answers.set(keyOf({ id, token }), undefined);
  try {
    noteSeat(id, token, await summarise(id, token));
  } catch ({ code, message }) {
    if (['no-such-table', 'bad-token'].includes(code)) forgetSeat(id, token);
    else if (code === 'needs-words') answers.set(keyOf({ id, token }), message);
  }
  draw();
}

function draw() {
  const all = seats().sort((a, b) => Boolean(a.over) - Boolean(b.over) || (b.played ?? 0) - (a.played ?? 0));
  const shown = all.slice(0, wanted);
  render(byId('recent'), all.length > 0 && [
    h('h2', {}, 'Your games'),
    h('ol', {}, shown.map(row)),
    all.length > wanted && button('more', `${all.length - wanted} more`, { class: 'link' }),
  ]);
  shown.filter((seat) => !answers.has(keyOf(seat))).forEach(lookUp);
}

export function listRecent() {
  answers.clear();
  draw();
}

export function listMore() {
  wanted += MORE;
  draw();
}
