import { startGame } from '../api.js';
import { showHelp, toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { recall, remember, seats } from '../memory.js';
import { TITLES } from '../words.js';
import { drawArt } from './art.js';
import { openSettings, settingsFor } from './settings.js';

const report = (promise) => promise.catch((error) => toast(error.message));

for (const card of document.querySelectorAll('[data-game]')) {
  const { game } = card.dataset;
  const start = (changes) => report(startGame({ ...settingsFor(game), ...changes }));
  onAction(card, {
    play: () => start({}),
    friend: () => start({ rivals: ['person'] }),
    solitaire: () => start({ rivals: [], rules: {} }),
    settings: () => report(openSettings(game)),
    help: () => report(showHelp(game)),
  });
}

function listRecent() {
  const unfinished = seats().filter((seat) => seat.game && !seat.over).slice(0, 4);
  render(
    byId('recent'),
    unfinished.length > 0 && h('h2', {}, 'Carry on'),
    unfinished.map(({ id, game, rivals }) =>
      h('a', { class: 'button', href: `/t/${id}` }, `${TITLES[game]} ${rivals ? `with ${rivals}` : 'alone'}`)),
  );
}

byId('name').value = recall('name') ?? '';
byId('name').addEventListener('input', (event) => remember('name', event.target.value));
window.addEventListener('pageshow', listRecent);
drawArt();
