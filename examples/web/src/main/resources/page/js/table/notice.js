// One line above the game, for what concerns the table itself: a free seat, an absent player or a draw on offer.

import { button, byId, h, render } from '../dom.js';
import { count, list } from '../words.js';
import { isLocal, linkField } from './links.js';
import { hasFreeSeat, isPlaying, nameOf, whyOut } from './seat.js';

const small = { class: 'button small primary' };

/** How long before the others may remove a silent player that player is warned. */
export const WARNING_SECONDS = 60;

function warning(seconds) {
  return [
    h('p', { id: 'warning', role: 'alert' }, 'Are you still there? ', seconds > 0 ? `In ${count(seconds, 'second')} the` : 'The', ' others may go on without you.'),
    button('here', 'I am here', small),
  ];
}

function offeredDraw(scene) {
  const { wantDraw, you } = scene;
  if (wantDraw.includes(you)) return [h('p', {}, 'You have offered a draw.'), button('decline-draw', 'Withdraw', { class: 'button small' })];
  return [
    h('p', { role: 'alert' }, h('bdi', {}, list(wantDraw.map((seat) => nameOf(scene, seat)))), wantDraw.length > 1 ? ' offer' : ' offers', ' a draw.'),
    button('decline-draw', 'Decline', { class: 'button small' }),
    button('accept-draw', 'Accept', small),
  ];
}

function notice({ scene, attendance: { absent, absentIn } }) {
  if (scene.over) return false;
  if (whyOut(scene)) return h('p', {}, whyOut(scene));
  if (isPlaying(scene) && absentIn < WARNING_SECONDS) return warning(absentIn);
  const away = absent.map((seat) => scene.players[seat - 1]).find(({ open }) => !open);
  if (away) return [h('p', {}, h('bdi', {}, away.name), ' seems to have left.'), button('absent', 'Go on without them', { ...small, 'data-seat': away.seat })];
  if (isPlaying(scene) && scene.wantDraw?.length > 0) return offeredDraw(scene);
  if (!hasFreeSeat(scene)) return false;
  if (!scene.you) return [h('p', {}, 'A seat is free.'), button('join', 'Join', small)];
  return h('div', { id: 'invite', 'data-key': 'invite' },
    linkField('Send a friend this link', 'join', 'invite'),
    isLocal() && h('small', {}, 'It works only on this machine: see the server’s ', h('code', {}, '--host'), '.'));
}

export const drawNotice = (table) => render(byId('notice'), notice(table));
