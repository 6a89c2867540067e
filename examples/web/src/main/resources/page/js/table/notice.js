// One line above the game, for what concerns the table itself: a free seat, or an absent player.

import { button, byId, h, render } from '../dom.js';
import { isLocal, linkField } from './links.js';
import { hasFreeSeat, resignedForMe } from './seat.js';

const small = { class: 'button small primary' };

function notice({ scene, absent }) {
  if (scene.over) return false;
  if (resignedForMe(scene)) return h('p', {}, resignedForMe(scene));
  const away = absent.find(({ open }) => !open);
  if (away) return [h('p', {}, h('bdi', {}, away.name), ' seems to have left.'), button('absent', 'Go on without them', { ...small, 'data-seat': away.seat })];
  if (!hasFreeSeat(scene)) return false;
  if (!scene.you) return [h('p', {}, 'A seat is free.'), button('join', 'Join', small)];
  return h('div', { id: 'invite', 'data-key': 'invite' },
    linkField('Send a friend this link', 'join', 'invite'),
    isLocal() && h('small', {}, 'It works only on this machine: see the server’s ', h('code', {}, '--host'), '.'));
}

export const drawNotice = (table) => render(byId('notice'), notice(table));
