// What the end of a game has cost a player, in words.

import { tileName } from '../tile.js';
import { capital, list, points } from '../words.js';

const are = (things, one, many) => things.length > 0 && `${list(things)} ${things.length > 1 ? many : one}`;

function faults({ words, tooShort }) {
  const unknown = words.filter((word) => !tooShort.includes(word));
  return [are(unknown, 'is not a word', 'are not words'), are(tooShort, 'is too short', 'are too short')].filter(Boolean).join(', and ');
}

const CAUSES = {
  invalid: (tiles, loss) => `${faults(loss)}, so ${list(tiles)} came off`,
  piece: (_, { words }) => `The piece with ${list(words)} does not count`,
  lone: (tiles) => `${list(tiles)} stood alone`,
  unlaid: (tiles) => are(tiles, 'was not laid', 'were not laid'),
};

export const describeLoss = (loss) => `${capital(CAUSES[loss.kind](loss.tiles.map(tileName), loss))}: ${points(loss.points)}.`;

/** What the results say above the scores. */
export function describeResult({ record, finisher, players, rules }) {
  if (record) return `The published record for all 100 tiles is ${record}.`;
  return finisher && rules.win === 'first-out' && `${players[finisher - 1].name} went out first, which wins whatever the scores.`;
}
