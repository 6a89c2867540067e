import { byId, h, render } from '../dom.js';
import { count, points } from '../words.js';
import { clockOf } from './clock.js';
import { howOut } from './seat.js';

function note(player, scene) {
  if (player.resigned) return howOut(player);
  if (player.won) return scene.ending === 'draw' ? 'drew' : 'winner';
  if (player.open) return 'not joined';
  if (player.seat === scene.you) return 'you';
  if (player.kind !== 'person') return 'bot';
  return !player.online && scene.type === 'scene' && !scene.over && 'offline';
}

function card(player, scene, game) {
  const tag = note(player, scene);
  return h('li',
    {
      class: ['player', `seat-${player.seat}`, player.awaited && 'awaited', player.resigned && 'resigned', player.seat === scene.you && 'you'],
      'data-key': player.seat,
    },
    h('div', { class: 'who' },
      h('span', { class: 'initial', 'aria-hidden': 'true' }, [...player.name][0]),
      h('span', { class: 'name' }, h('bdi', {}, player.name), tag && h('small', {}, tag)),
      h('b', { class: 'score', role: 'img', 'aria-label': count(player.score, 'point') }, points(player.score))),
    clockOf(player, scene),
    game.detail(player, scene));
}

export function drawPlayers(scene, game) {
  byId('players').classList.toggle('crowded', scene.players.length > 2);
  render(byId('players'), scene.players.map((player) => card(player, scene, game)));
}
