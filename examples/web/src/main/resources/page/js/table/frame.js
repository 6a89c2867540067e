// What surrounds either game: the title, the players, the status and the log.

import { button, byId, h, render } from '../dom.js';
import { count, list, points, TITLES } from '../words.js';
import { invitation, isLocal } from './joining.js';
import { verdict } from './results.js';

export const me = (scene) => scene.players[scene.you - 1];

/** Whether this window has a seat in a game that is going on now. */
export const isPlaying = (scene) => scene.type === 'scene' && scene.you > 0 && !scene.over && !me(scene).resigned;

export const awaitedNames = (scene) => list(scene.players.filter(({ awaited }) => awaited).map(({ name }) => name));

function note(player, scene) {
  if (player.resigned) return 'resigned';
  if (player.won) return 'winner';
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
    game.detail(player, scene));
}

function headline(scene, game) {
  if (scene.type === 'review') return `Move ${scene.moves}`;
  if (scene.over) return verdict(scene);
  return scene.you ? game.headline(scene) : 'You are watching';
}

export function drawFrame(scene, game) {
  const title = headline(scene, game);
  const yours = isPlaying(scene) && me(scene).awaited;
  const waiting = scene.you > 0 && scene.type === 'scene' && scene.players.some(({ open }) => open);
  document.title = `${title} · ${TITLES[scene.game]}`;
  document.body.dataset.game = scene.game;
  document.body.dataset.moves = scene.moves;
  document.body.classList.toggle('yours', yours);
  render(byId('title'), TITLES[scene.game]);
  render(byId('bag'), h('b', {}, scene.bag), ' in the bag');
  byId('players').classList.toggle('crowded', scene.players.length > 2);
  render(byId('players'), scene.players.map((player) => card(player, scene, game)));
  render(byId('status'), h('strong', {}, title), ' ', h('span', {}, scene.caption ?? scene.log[0]?.text ?? 'The tiles are dealt.'));
  render(byId('invite'), waiting && [
    h('label', {}, 'Send a friend this link', h('input', { readonly: true, value: invitation() })),
    button('invite', 'Copy', { class: 'button small primary' }),
    isLocal() && h('small', {}, 'It works only on this machine. Start the server with --host to play across a network.'),
  ]);
  render(byId('log'), h('ol', {}, scene.log.map(({ move, text }) => h('li', { 'data-key': move }, text))));
}
