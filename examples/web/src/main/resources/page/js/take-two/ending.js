// What the end of a game has cost a player, in words.

import { list, points } from '../words.js';

const CAUSES = {
  invalid: ({ words, tiles }) => `${list(words)} ${words.length > 1 ? 'are not words' : 'is not a word'}, so ${list(tiles)} came off`,
  piece: ({ words }) => `The piece with ${list(words)} does not count`,
  lone: ({ tiles }) => `${list(tiles)} stood alone`,
  unlaid: ({ tiles }) => `${tiles.join(' ')} ${tiles.length > 1 ? 'were' : 'was'} not laid`,
};

export const describeLoss = (loss) => `${CAUSES[loss.kind](loss)}: ${points(loss.points)}.`;

/** What the results say above the scores. */
export function describeResult({ record, finisher, players, rules }) {
  if (record) return `The published record for all 100 tiles is ${record}.`;
  return finisher && rules.win === 'first-out' && `${players[finisher - 1].name} went out first, which wins whatever the scores.`;
}
