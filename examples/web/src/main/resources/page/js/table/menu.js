import { openDialog } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { CHOICES, LEXICONS, ruleName } from '../house-rules.js';
import { isPlaying } from './frame.js';

function confirmResignation(question, resign) {
  const dialog = openDialog('confirm', question,
    h('p', {}, 'A player who resigns moves no more, and cannot win.'),
    h('div', { class: 'row' }, button('no', 'Play on'), button('yes', 'Resign', { class: 'button primary' })));
  onAction(dialog, {
    no: () => dialog.close(),
    yes() {
      resign();
      dialog.close();
    },
  });
}

export function openMenu(scene, link) {
  const isHost = scene.you === scene.host && !scene.over;
  const guests = scene.players.filter(({ kind, seat, resigned }) => kind === 'person' && seat !== scene.you && !resigned);
  const rules = [
    ['Words', LEXICONS[scene.lexicon]],
    ...Object.entries(scene.rules).map(([rule, value]) => [ruleName(rule), CHOICES[rule]?.[value] ?? value]),
  ];
  const dialog = openDialog('menu', 'This game',
    h('dl', { class: 'facts' }, rules.map(([name, value]) => [h('dt', {}, name), h('dd', {}, value)])),
    h('div', { class: 'stack' },
      isPlaying(scene) && button('resign', 'Resign'),
      isHost && guests.map(({ seat, name }) => button('absent', `Resign for ${name}, who is absent`, { 'data-seat': seat })),
      h('a', { class: 'button', href: '/' }, 'All games')));
  const ask = (question, message) => {
    dialog.close();
    confirmResignation(question, () => link.send(message));
  };
  onAction(dialog, {
    resign: () => ask('Resign?', { type: 'move', move: 'resign' }),
    absent: ({ seat }) => ask(`Resign for ${scene.players[seat - 1].name}?`, { type: 'resign-absent', seat: Number(seat) }),
  });
}
