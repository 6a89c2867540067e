// A table of any game. The server sends whole scenes; this hands each to the parts that draw it.

import { joinRematch } from '../api.js';
import { openDialog, report, toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { ignoreDoubleTaps } from '../double-tap.js';
import { showHelp } from '../help.js';
import { forgetSeat, noteSeat } from '../memory.js';
import { sentence } from '../words.js';
import { showDefinitions } from './definitions.js';
import { chooseToken, greet, offerSeat } from './joining.js';
import { Link } from './link.js';
import { copyLink } from './links.js';
import { drawMenu, openMenu, resign, resignAbsent } from './menu.js';
import { drawConnection, drawNews, showLog } from './news.js';
import { drawNotice } from './notice.js';
import { drawPlayers } from './players.js';
import { rematchOffer } from './rematch.js';
import { drawResults, showResults } from './results.js';
import { Review } from './review.js';
import { stageFor } from './stages.js';
import { steadily } from './steady.js';

const id = location.pathname.split('/')[2];
const link = new Link(id, chooseToken(id), (message) => {
  receivers[message.type]?.(message);
  table.game?.receivers?.[message.type]?.(message);
  drawConnection(offline, link.isSaved);
});

/** `scene` is the latest one, and `absent` are the players that this one may resign. */
const table = { id, link, review: new Review(link), game: undefined, scene: undefined, absent: [] };

/** The scene on the stage: the latest, or an earlier one of a finished game. */
let shown;
let offline = false;
let resultsOwed = false;

const redraw = steadily(document.body, () => {
  drawPlayers(shown, table.game);
  drawNotice(table);
  table.review.draw(shown, table.scene);
  table.game.draw(shown);
  document.body.dataset.moves = shown.moves;
  drawMenu(table);
  if (resultsOwed) showResults(table);
  else drawResults(table);
  resultsOwed = false;
});

function show(scene) {
  shown = scene;
  drawNews(scene, table.game);
  redraw();
}

const receivers = {
  scene(scene) {
    const before = table.scene;
    table.scene = scene;
    if (!before) {
      table.game = new (stageFor(scene.game))(byId('stage'), link, redraw);
      link.restore = (last) => table.game.restore?.(last) ?? [];
    }
    // Somebody else has moved, come or gone, and may be absent no longer.
    if (table.absent.length > 0 && (scene.ack === before.ack || scene.moves !== before.moves)) link.ask({ type: 'ping' });
    resultsOwed ||= scene.over && !before?.over;
    show(before?.over && table.review.isOpen ? shown : scene);
    if (!before) greet(table);
    else if (!before.rematch && rematchOffer(scene) && !byId('results')) toast(rematchOffer(scene));
    if (scene.you && (scene.over || scene.moves !== before?.moves || !before.you)) noteSeat(id, link.token, { ...scene, played: Date.now() });
  },
  review: show,
  definitions: showDefinitions,
  pong({ absent }) {
    if (absent.join() === table.absent.map(({ seat }) => seat).join()) return;
    table.absent = absent.map((seat) => table.scene.players[seat - 1]);
    redraw();
  },
  refused: ({ message }) => toast(sentence(message)),
  online: () => (offline = false),
  offline() {
    offline = true;
    table.review.forget();
  },
  dismissed({ code, message }) {
    if (['no-such-table', 'bad-token'].includes(code)) forgetSeat(id, link.token);
    offline = false;
    render(byId('status'), h('span', {}, sentence(message)));
    openDialog('dismissed', 'This game cannot be shown',
      h('p', {}, sentence(message)), h('a', { class: 'button primary', href: '/' }, 'All games'));
  },
};

ignoreDoubleTaps();
window.addEventListener('hashchange', () => location.reload());
onAction(document.body, {
  help: () => table.scene && report(showHelp(table.scene)),
  menu: () => table.scene && openMenu(table),
  log: () => table.scene && showLog(shown),
  invite: copyLink,
  copy: copyLink,
  join: () => offerSeat(table),
  resign: () => resign(table),
  absent: ({ seat }) => resignAbsent(table, Number(seat)),
  define: () => link.ask({ type: 'define' }) || toast('There is no connection.'),
  results: () => showResults(table),
  again: () => report(joinRematch(id, link.token)),
});
