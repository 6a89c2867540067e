import { h } from '../dom.js';
import { tileName } from '../tile.js';
import { count, points } from '../words.js';
import { howOut } from './seat.js';

const LABELS = { flourish: 'flourishes', unused: 'unused tiles' };

/** "5 points for letters, 1 for length". The label first would read as a count. */
const itemised = (items) => items.map((item, i) => `${i === 0 ? count(item.points, 'point') : points(item.points)} for ${LABELS[item.label] ?? item.label}`).join(', ');

const leftovers = (subject) => subject.split(' ').map(tileName).join(', ');

/** One player's final score, line by line. */
export function scoreSheet(player, game) {
  const { seat, name, score, lines, resigned } = player;
  const row = ({ subject, isWord, isBonus, items, total }) => h('tr', {},
    h('th', { scope: 'row', class: !isWord && total < 0 && 'leftovers' }, isWord || isBonus ? subject : leftovers(subject)),
    h('td', { class: 'items' }, itemised(items)),
    h('td', {}, points(total)));
  const note = (text) => h('tr', {}, h('td', { colspan: 3, class: 'note' }, text));
  return h('table', { class: ['score-sheet', `seat-${seat}`] },
    h('caption', {}, h('span', {}, h('bdi', {}, name), resigned && ` (${howOut(player)})`), h('b', {}, points(score))),
    h('tbody', {}, lines.map(row)),
    h('tfoot', {}, game.scoreNotes?.(player).map(note)));
}
