import { openDialog } from '../dialog.js';
import { button, byId, h, onAction, render } from '../dom.js';
import { noteArrival } from '../double-tap.js';
import { count, list, points } from '../words.js';
import { analysisOf } from './analysis.js';
import { rematchButton, rematchOffer } from './rematch.js';
import { scoreSheet } from './score-sheet.js';
import { howOut, whyOut } from './seat.js';

export function verdict({ players, you, record, ending }) {
  const winners = players.filter(({ won }) => won);
  if (winners.length === 0) return 'The game is over';
  if (ending === 'draw') return 'Drawn by agreement';
  if (players.length === 1) {
    return players[0].score > (record ?? Infinity) ? 'A new record!' : count(players[0].score, 'point');
  }
  if (winners.length > 1) return `${list(winners.map(({ name }) => name))} share the win`;
  return winners[0].seat === you ? 'You win!' : `${winners[0].name} wins`;
}

function totals(ranked, { ending }) {
  return h('table', { class: 'totals', 'aria-label': 'Totals' }, h('tbody', {}, ranked.map((player) =>
    h('tr', { class: `seat-${player.seat}` },
      h('th', { scope: 'row' }, h('bdi', {}, player.name)),
      h('td', {}, player.won && (ending === 'draw' ? 'drew' : 'winner'), player.resigned && howOut(player)),
      h('td', {}, points(player.score))))));
}

/** Brings the results up to date, if they are open: a rematch may have been offered. */
export function drawResults(table) {
  const { id, scene, game } = table;
  if (!byId('results')) return;
  const ranked = [...scene.players].sort((a, b) => b.won - a.won || a.resigned - b.resigned || b.score - a.score);
  render(byId('results').querySelector('.stack'),
    h('div', { class: 'score-sheets', tabindex: 0, role: 'group', 'aria-label': 'Scores' },
      [whyOut(scene), scene.ending === 'stop' && 'Time was up, so the scores decided as they stood.', game.resultNote?.(scene)].filter(Boolean).map((note) => h('p', {}, note)),
      ranked.length > 1 && totals(ranked, scene),
      analysisOf(table),
      ranked.map((player) => scoreSheet(player, game))),
    h('p', { id: 'rematch', role: 'status' }, rematchOffer(scene)),
    h('div', { class: 'row' },
      button('step-through', 'Step through'),
      h('a', { class: 'button', href: `/api/tables/${id}/record`, download: true }, 'Save the record'),
      scene.defines && button('define', 'Meanings'),
      rematchButton(scene)));
}

export function showResults(table) {
  document.querySelectorAll('dialog').forEach((open) => open.close());
  const dialog = openDialog('results', verdict(table.scene), h('div', { class: 'stack' }));
  drawResults(table);
  noteArrival(dialog);
  // Not a button: the player may be in the middle of pressing Enter.
  dialog.querySelector('.score-sheets').focus();
  onAction(dialog, {
    'step-through'({ step = 0 }) {
      dialog.close();
      table.review.start(Number(step));
    },
  });
}
