// A card for each game that the server offers.

import { listGames, startGame } from '../api.js';
import { report } from '../dialog.js';
import { button, h, onAction, render } from '../dom.js';
import { showHelp } from '../help.js';
import { openSettings } from './settings.js';
import { describeSetup, keepSettings, settingsFor } from './setup.js';

const cardOf = (game) => document.querySelector(`[data-game="${game}"]`);

/** For a game that the page has no card of its own for. */
function plainCard(game, { title }) {
  return h('section', { class: 'card paper', 'data-game': game },
    h('h2', {}, title),
    h('p', {}, 'Played as text: the moves are typed.'),
    button('play', `Play ${title}`, { class: 'button primary' }),
    h('p', { class: 'setup' }),
    h('div', { class: 'row' }, button('friend', 'With a friend'), button('settings', 'Settings')));
}

export async function drawCards() {
  for (const [game, offer] of Object.entries(await listGames())) {
    if (!cardOf(game)) document.querySelector('.cards').append(listen(plainCard(game, offer)));
    render(cardOf(game).querySelector('.setup'), describeSetup(game, offer));
  }
}

export function listen(card) {
  const { game } = card.dataset;
  const withOffer = (action) => () => report(listGames().then((games) => action(games[game])));
  const start = (changes) => withOffer((offer) => startGame({ ...settingsFor(game, offer), ...changes }));
  onAction(card, {
    play: start({}),
    friend: start({ rivals: ['person'] }),
    solitaire: start({ rivals: [], rules: {}, clock: 'none' }),
    settings: withOffer((offer) => openSettings(game, offer)),
    help: withOffer((offer) => showHelp(settingsFor(game, offer))),
    forget() {
      keepSettings(game, null);
      report(drawCards());
    },
  });
  return card;
}
