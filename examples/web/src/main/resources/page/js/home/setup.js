// The settings that Play uses: the ones last used, which its card states.

import { button } from '../dom.js';
import { lexiconName } from '../house-rules.js';
import { recall, remember } from '../memory.js';
import { capital, list } from '../words.js';

const SUCCESSORS = { 'english-family-1': 'english-family-2' };

export const standard = (game, offer) => ({ game, rivals: [offer.bots[0] ?? 'person'], lexicon: offer.lexicons[0], clock: 'none', rules: {} });

export const keepSettings = (game, settings) => remember(`settings ${game}`, settings);

/** A list that the server no longer offers gives way to its next edition, or to the default. */
export function settingsFor(game, offer) {
  const last = recall(`settings ${game}`) ?? standard(game, offer);
  const lexicon = [last.lexicon, SUCCESSORS[last.lexicon]].find((name) => offer.lexicons.includes(name));
  return { ...last, lexicon: lexicon ?? offer.lexicons[0], clock: last.clock in offer.clocks ? last.clock : 'none' };
}

export const rivalName = (kind) => (kind === 'person' ? 'A friend, by link' : `${capital(kind)} bot`);

export function describeSetup(game, offer) {
  const { rivals, lexicon, clock, rules } = settingsFor(game, offer);
  const changes = [
    clock !== 'none' && offer.clocks[clock],
    lexicon !== offer.lexicons[0] && lexiconName(lexicon),
    Object.keys(rules).length > 0 && `House rules: ${Object.entries(rules).map((rule) => rule.join(' ').replaceAll('-', ' ')).join(', ')}`,
  ].filter(Boolean);
  const against = rivals.length === 0 ? 'Alone' : `Against ${list(rivals.map((kind) => (kind === 'person' ? 'a friend' : `the ${kind} bot`)))}`;
  const isStandard = changes.length === 0 && rivals.join() === standard(game, offer).rivals.join();
  return [`${[against, ...changes].join('. ')}.`, !isStandard && button('forget', 'Reset', { class: 'link' })];
}
