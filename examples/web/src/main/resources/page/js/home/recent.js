// The games that this browser has a seat in: first those that go on or offer a rematch, then the finished ones.

import { glance, summarise, withdraw } from '../api.js';
import { report } from '../dialog.js';
import { button, byId, h, render } from '../dom.js';
import { forgetSeat, noteSeat, seats } from '../memory.js';
import { list, points } from '../words.js';

const AT_FIRST = 3;
const MORE = 10;

let wanted = AT_FIRST;

/** The latest word on every game that the server keeps, by id, once it has come. */
let glances;

/** For each seat that was looked up: nothing, or the error that says why it cannot be shown. */
const problems = new Map();
const keyOf = ({ id, token }) => `${id} ${token}`;

const isOffered = ({ offer }) => Boolean(offer) && !seats().some(({ id }) => id === offer);

function state(seat) {
  const { players, you, over } = seat;
  const names = (test) => list(players.filter(test).map(({ name }) => name));
  if (!over) return players[you - 1].awaited ? 'Your move' : `Waiting for ${names(({ awaited }) => awaited)}`;
  if (isOffered(seat)) return 'Rematch offered';
  if (seat.ending === 'draw') return 'Drawn';
  if (players.length === 1 || !players.some(({ won }) => won)) return 'Finished';
  return players[you - 1].won ? 'You won' : `${names(({ won }) => won)} won`;
}

function row(seat) {
  const { id, token, title, you, over, unanswered, played, players } = seat;
  const problem = problems.get(keyOf(seat))?.message;
  const when = played && new Date(played);
  return h('li', { 'data-key': keyOf(seat) },
    h('a', { href: `/t/${id}${you ? `#seat=${you}` : ''}`, class: (isOffered(seat) || (!over && players?.[you - 1].awaited)) && 'yours' },
      h('b', {}, title ?? 'A game'),
      h('span', { class: 'state' }, players && state(seat)),
      when && h('time', { datetime: when.toISOString() }, when.toLocaleString(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })),
      h('span', { class: 'scores' }, problem ?? players?.map(({ seat: number, name, score }, i) =>
        [i > 0 && ' · ', h('bdi', {}, number === you ? 'You' : name), ` ${points(score)}`]))),
    (over || unanswered) && button('remove', over ? 'Remove' : 'Withdraw', { class: 'link remove', 'data-id': id, 'data-token': token }));
}

async function lookUp({ id, token }) {
  problems.set(keyOf({ id, token }), undefined);
  try {
    noteSeat(id, token, await summarise(id, token));
  } catch (error) {
    if (['bad-token', 'needs-words', 'needs-game'].includes(error.code)) problems.set(keyOf({ id, token }), error);
  }
  draw();
}

/** A seat that this server does not know is left out, but not forgotten: another database may have it. */
const isKnown = (seat) => (!glances || seat.id in glances) && problems.get(keyOf(seat))?.code !== 'bad-token';

function draw() {
  const rank = (seat) => (isOffered(seat) ? 0 : seat.over ? 2 : 1);
  const all = seats().filter(isKnown).map((seat) => ({ ...seat, ...glances?.[seat.id] }))
    .sort((a, b) => rank(a) - rank(b) || (b.played ?? 0) - (a.played ?? 0));
  const shown = all.slice(0, Math.max(wanted, all.filter(isOffered).length));
  render(byId('recent'), all.length > 0 && [
    h('h2', {}, 'Your games'),
    h('ol', {}, shown.map(row)),
    all.length > shown.length && button('more', `${all.length - shown.length} more`, { class: 'link' }),
  ]);
  if (glances) shown.filter((seat) => !problems.has(keyOf(seat))).forEach(lookUp);
}

async function refresh() {
  glances = undefined;
  problems.clear();
  draw();
  if (seats().length > 0) glances = await glance(seats().map(({ id }) => id));
  draw();
}

export const listRecent = () => report(refresh());

export function listMore() {
  wanted += MORE;
  draw();
}

/** Takes a finished game off the list, or withdraws an invitation, which fails if it has just been taken. */
export async function remove({ id, token }) {
  const isOver = glances?.[id]?.over ?? seats().some((seat) => seat.id === id && seat.over);
  try {
    if (!isOver) await withdraw(id, token);
    forgetSeat(id, token);
  } finally {
    listRecent();
  }
}
