import { startGame } from '../api.js';
import { openDialog, toast } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { count, list, points } from '../words.js';

export function verdict({ players, you, record }) {
  const winners = players.filter(({ won }) => won);
  if (winners.length === 0) return 'The game is over';
  if (players.length === 1) {
    return players[0].score > (record ?? Infinity) ? 'A new record!' : count(players[0].score, 'point');
  }
  if (winners.length > 1) return `${list(winners.map(({ name }) => name))} share the win`;
  return winners[0].seat === you ? 'You win!' : `${winners[0].name} wins`;
}

function scoreSheet({ seat, name, score, lines, resigned }) {
  const row = ({ subject, isWord, items, total }) => h('tr', {},
    h('th', { scope: 'row', class: !isWord && 'leftovers' }, subject),
    h('td', { class: 'items' }, items.map((item) => `${item.label}\u00a0${points(item.points)}`).join(', ')),
    h('td', {}, points(total)));
  return h('table', { class: ['score-sheet', `seat-${seat}`] },
    h('caption', {}, h('span', {}, h('bdi', {}, name), resigned && ' (resigned)'), h('b', {}, points(score))),
    h('tbody', {}, lines.map(row)));
}

export function playAgain({ game, players, you, lexicon, rules }) {
  const rivals = players.filter(({ seat }) => seat !== (you || 1)).map(({ kind }) => kind);
  startGame({ game, rivals, lexicon, rules }).catch((error) => toast(error.message));
}

export function showResults(id, scene, review) {
  document.querySelectorAll('dialog').forEach((open) => open.close());
  const ranked = [...scene.players].sort((a, b) => a.resigned - b.resigned || b.score - a.score);
  const dialog = openDialog('results', verdict(scene),
    scene.record && h('p', {}, `The published record for all 100 tiles is ${scene.record}.`),
    h('div', { class: 'score-sheets', tabindex: 0, role: 'group', 'aria-label': 'Scores' }, ranked.map(scoreSheet)),
    h('div', { class: 'row' },
      button('step-through', 'Step through'),
      h('a', { class: 'button', href: `/api/tables/${id}/record`, download: true }, 'Save the record'),
      button('again', 'Play again', { class: 'button primary' })));
  // Not a button: the player may be in the middle of pressing Enter.
  dialog.querySelector('.score-sheets').focus();
  onAction(dialog, {
    'step-through'() {
      dialog.close();
      review.start();
    },
  });
}
