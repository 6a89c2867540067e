// The page: every word that has been written, in its place.

import { button, h } from '../dom.js';
import { wordCard } from '../spelling.js';
import { isPlaying } from '../table/seat.js';
import { count } from '../words.js';

const RISKS = { now: 'at risk', soon: 'exposed' };

function word(written, scene, risk) {
  const { id, owner, flourishes, worth, wasYours } = written;
  const name = owner === scene.you ? 'You' : scene.players[owner - 1].name;
  const lost = isPlaying(scene) && wasYours;
  const warning = RISKS[risk?.level];
  const label = [count(worth, 'point'), flourishes > 0 && count(flourishes, 'flourish', 'flourishes'), lost && 'taken from you', warning && risk.summary];
  return wordCard(scene, written, { label, chosen: scene.screen?.word === id, fresh: id === scene.freshWord || lost, title: risk?.summary },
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
