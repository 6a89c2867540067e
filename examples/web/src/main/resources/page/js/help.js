// How to play, under the house rules in force.

import { listGames } from './api.js';
import { openDialog } from './dialog.js';
import { h } from './dom.js';
import { describeRules } from './house-rules.js';

/**
 * A game's own page of help, if it has one. In it, `data-rule="rack"` stands for a rule's value, and
 * `data-if="pass free"` and `data-unless="dump no"` keep an element only under some rules.
 */
async function instructions(game, rules) {
  const response = await fetch(`/help/${game}.html`);
  if (!response.ok) return h('p', {}, 'Type each move as a game record writes it, without the seat.');
  const { body } = new DOMParser().parseFromString(await response.text(), 'text/html');
  const holds = (condition) => rules[condition.split(' ')[0]] === condition.split(' ')[1];
  body.querySelectorAll('[data-if]').forEach((element) => holds(element.dataset.if) || element.remove());
  body.querySelectorAll('[data-unless]').forEach((element) => holds(element.dataset.unless) && element.remove());
  body.querySelectorAll('[data-rule]').forEach((element) => (element.textContent = rules[element.dataset.rule]));
  return [...body.childNodes];
}

/** Takes a scene, or the settings for a new game. */
export async function showHelp({ game, lexicon, rules: chosen }) {
  const offer = (await listGames())[game];
  const rules = { ...offer.rules, ...chosen };
  openDialog('help', `How to play ${offer.title}`,
    await instructions(game, rules),
    h('h3', {}, 'House rules'),
    h('dl', { class: 'facts' }, describeRules(offer, lexicon ?? offer.lexicons[0], rules).map(([name, value]) => [h('dt', {}, name), h('dd', {}, value)])));
}
