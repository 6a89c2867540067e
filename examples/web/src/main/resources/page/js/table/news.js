// The title, the bag, the status and the log. Each has a fixed size, so drawing them moves nothing.

import { openDialog } from '../dialog.js';
import { byId, h, render } from '../dom.js';
import { verdict } from './results.js';
import { isPlaying, me } from './seat.js';

function headline(scene, game) {
  if (scene.type === 'review') return `Move ${scene.moves}`;
  if (scene.over) return verdict(scene);
  if (!scene.you) return 'Watching';
  return me(scene).resigned ? 'You are out' : game.headline(scene);
}

const lines = (scene) => scene.log.map(({ move, text, urgency }) => h('li', { 'data-key': move, class: urgency && 'urgent' }, text));

export function drawNews(scene, game, analysis) {
  const state = headline(scene, game);
  // A theft stays in sight until the player answers it, however many moves follow.
  const urgent = isPlaying(scene) ? scene.log.filter(({ urgency }) => urgency).sort((a, b) => b.urgency - a.urgency) : [];
  const grade = scene.caption && analysis?.moves[scene.moves - 1]?.verdict;
  const news = scene.caption ?? (urgent[0] ?? scene.log[0])?.text ?? 'The tiles are dealt.';
  document.title = `${state} · ${scene.title}`;
  document.body.dataset.game = scene.game;
  document.body.dataset.direction = scene.direction;
  document.body.classList.toggle('yours', isPlaying(scene) && me(scene).due);
  render(byId('title'), scene.title);
  render(byId('bag'), h('b', {}, scene.bag), ' in the bag');
  render(byId('status'), h('strong', {}, state), ' ', h('span', { class: urgent.length > 0 && 'urgent' }, news, grade && [' ', h('b', {}, grade)]));
  render(byId('more-news'), urgent.length > 1 ? `+${urgent.length - 1}` : '⋯');
  document.querySelectorAll('.log').forEach((log) => render(log, lines(scene)));
}

/** A phone has no room for the log beside the game. */
export function showLog(scene) {
  openDialog('moves', 'The latest moves', h('ol', { class: 'log' }, lines(scene)));
}

export function drawConnection(offline, isSaved) {
  document.body.classList.toggle('sending', !isSaved);
  render(byId('offline'), offline && `Reconnecting…${isSaved ? '' : ' What you did will be sent then.'}`);
}
