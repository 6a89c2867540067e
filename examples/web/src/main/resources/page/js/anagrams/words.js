// The words on the table, in a row for each player who has any.

import { h } from '../dom.js';
import { wordCard } from '../spelling.js';
import { count } from '../words.js';

function card(scene, word) {
  const { id, worth, fresh } = word;
  const chosen = Boolean(scene.screen?.taking.includes(id));
  return wordCard(scene, word, { label: [count(worth, 'point')], chosen, fresh }, h('b', { class: 'about' }, worth));
}

function owned(scene, { seat, name }) {
  const cards = scene.words.filter(({ owner }) => owner === seat).map((word) => card(scene, word));
  return cards.length > 0 && h('section', { class: ['owned', `seat-${seat}`], 'data-key': seat },
    h('h3', {}, seat === scene.you ? 'Your words' : [h('bdi', {}, name), '’s words']), cards);
}

export function words(scene) {
  return h('section', { id: 'page', class: 'paper', 'data-key': 'page', 'aria-label': 'The words on the table' },
    h('div', { class: 'words' },
      scene.words.length === 0 && h('p', { class: 'empty' }, 'No words yet. Be the first to spell one from the tiles that turn over.'),
      scene.players.map((player) => owned(scene, player))));
}
