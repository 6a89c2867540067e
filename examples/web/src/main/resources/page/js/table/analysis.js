// The review of a finished game: a graph of the scores, a summary, and each move's grade.

import { h, svg } from '../dom.js';
import { points } from '../words.js';

const [WIDTH, HEIGHT] = [600, 120];

/** A line for each player, with a dot on each mistake. The picture stretches, so its labels are outside it. */
function graph(moves, players) {
  const all = moves.flatMap(({ scores }) => scores);
  const [low, high] = [all.reduce((a, b) => Math.min(a, b), 0), all.reduce((a, b) => Math.max(a, b), 1)];
  const y = (score) => (HEIGHT * (high - score) / (high - low)).toFixed(1);
  const point = (i, seat) => `${(WIDTH * (i + 1) / moves.length).toFixed(1)},${y(moves[i].scores[seat - 1])}`;
  return h('figure', { class: 'graph' },
    h('div', { class: 'axis', 'aria-hidden': 'true' }, h('span', {}, points(high)), h('span', {}, points(low))),
    svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'none', role: 'img', 'aria-label': 'The scores after each move' },
      svg('path', { class: 'zero', d: `M0,${y(0)}H${WIDTH}` }),
      players.map(({ seat }) => svg('polyline', { class: `seat-${seat}`, points: `0,${y(0)} ${moves.map((_, i) => point(i, seat)).join(' ')}` })),
      moves.map(({ seat, grade }, i) => ['mistake', 'blunder'].includes(grade) && svg('path', { class: ['dot', `seat-${seat}`], d: `M${point(i, seat)}h0` }))));
}

function moveRow({ seat, move, grade, verdict }, i, players) {
  return grade && h('li', { class: `seat-${seat}` },
    h('button', { type: 'button', 'data-action': 'step-through', 'data-step': i + 1 },
      h('span', {}, `${i + 1}. `, h('bdi', {}, players[seat - 1].name), ': ', h('bdi', {}, move)),
      h('span', { class: ['grade', grade] }, verdict)));
}

export function analysisOf({ scene: { players, moves: made }, analysis }) {
  if (made < 2 || analysis?.moves.length === 0) return false;
  if (!analysis) return h('section', { id: 'analysis' }, h('p', {}, 'Reviewing the game…'));
  const { moves, summary } = analysis;
  const rows = moves.map((move, i) => moveRow(move, i, players)).filter(Boolean);
  return h('section', { id: 'analysis' },
    graph(moves, players),
    summary.map((sentence) => h('p', {}, sentence)),
    rows.length > 0 && h('details', { open: document.querySelector('#analysis details')?.open },
      h('summary', {}, 'Each move, with its grade'), h('ol', {}, rows)));
}
