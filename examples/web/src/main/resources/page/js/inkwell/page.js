// The page: every word that has been written, in its place.

import { button, h } from '../dom.js';
import { isPlaying } from '../table/seat.js';
import { tile } from '../tile.js';
import { count } from '../words.js';

const RISKS = { now: 'at risk', soon: 'exposed' };

/** The attributes of something that can be tapped, if the scene is one to play in. */
export const tappable = (scene, on, index) => (isPlaying(scene) ? { 'data-action': 'tap', 'data-on': on, 'data-index': index } : {});

function word({ id, text, tiles, owner, flourishes, worth, wasYours }, scene, risk) {
  const playing = isPlaying(scene);
  const name = owner === scene.you ? 'You' : scene.players[owner - 1].name;
  const lost = playing && wasYours;
  const warning = RISKS[risk?.level];
  const label = [text, owner === scene.you ? 'yours' : `${name}'s`, count(worth, 'point'),
    flourishes > 0 && count(flourishes, 'flourish', 'flourishes'), lost && 'taken from you', warning && risk.summary];
  return h(playing ? 'button' : 'div',
    {
      class: ['word', `seat-${owner}`, (id === scene.freshWord || lost) && 'fresh'],
      style: `--length: ${tiles.length}`,
      role: !playing && 'img',
      title: risk?.summary,
      'data-key': id,
      'aria-label': label.filter(Boolean).join(', '),
      'aria-pressed': playing && String(scene.screen.word === id),
      ...tappable(scene, 'word', id),
    },
    h('span', { class: 'tiles', 'data-key': text }, tiles.map((face) => tile(face))),
    h('span', { class: 'about' },
      h('bdi', { class: 'owner' }, name),
      flourishes > 0 && h('span', { class: 'flourishes' }, flourishes > 3 ? `✦×${flourishes}` : '✦'.repeat(flourishes)),
      h('b', { class: 'worth' }, worth)),
    h('span', { class: 'tags' },
      lost && h('span', { class: 'lost' }, 'was yours'),
      warning && h('span', { class: ['risk', risk.level] }, warning)));
}

export function page(scene, aids, risks) {
  const toggle = (aid, label) => button(aid, label, { class: 'switch', 'aria-pressed': String(aids[aid]) });
  return h('section', { id: 'page', class: 'paper', 'data-key': 'page', 'aria-labelledby': 'page-title' },
    h('header', {},
      h('h2', { id: 'page-title' }, 'The page'),
      isPlaying(scene) && [toggle('hints', 'Hints'), toggle('risks', 'Words at risk')]),
    h('div', { class: 'words' },
      scene.page.length === 0 && h('p', { class: 'empty' }, 'Nothing is written yet. Gather letters from the inkwell, and spell the first word.'),
      scene.page.map((each) => word(each, scene, risks?.[each.id]))));
}
