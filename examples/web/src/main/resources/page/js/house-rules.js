// House rules in words. The server describes each one, and judges its values.

import { capital } from './words.js';

const LEXICONS = { 'english-1': 'Every English word', 'english-family-1': 'Family words (first edition)', 'english-family-2': 'Family words: none offensive' };

export const lexiconName = (name) => LEXICONS[name] ?? capital(name);

export const valueName = (value) => capital(value.replaceAll('-', ' '));

/** A description and a value for the word list and for each rule. `offer` is the server's entry for the game. */
export function describeRules(offer, lexicon, rules) {
  return [['The words.', lexiconName(lexicon)], ...offer.houseRules.map(({ name, description }) => [description, valueName(rules[name])])];
}
