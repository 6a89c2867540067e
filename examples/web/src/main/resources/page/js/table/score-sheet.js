import { h } from '../dom.js';
import { points } from '../words.js';
import { howOut } from './seat.js';

/** One player's final score, line by line. */
export function scoreSheet(player, game) {
  const { seat, name, score, lines, resigned } = player;
  const row = ({ subject, isWord, items, total }) => h('tr', {},
    h('th', { scope: 'row', class: !isWord && total < 0 && 'leftovers' }, subject),
    h('td', { class: 'items' }, items.map((item) => `${item.label}\u00a0${points(item.points)}`).join(', ')),
    h('td', {}, points(total)));
  const note = (text) => h('tr', {}, h('td', { colspan: 3, class: 'note' }, text));
  return h('table', { class: ['score-sheet', `seat-${seat}`] },
    h('caption', {}, h('span', {}, h('bdi', {}, name), resigned && ` (${howOut(player)})`), h('b', {}, points(score))),
    h('tbody', {}, lines.map(row)),
    h('tfoot', {}, game.scoreNotes?.(player).map(note)));
}
