// A table of any game. The server sends whole scenes; this hands each to the parts that draw it.

import { joinRematch } from '../api.js';
import { confirm, openDialog, report, toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { ignoreDoubleTaps } from '../double-tap.js';
import { showHelp } from '../help.js';
import { noteSeat } from '../memory.js';
import { sentence } from '../words.js';
import { setClock, stopClock } from './clock.js';
import { showDefinitions } from './definitions.js';
import { chooseToken, dropToken, greet, offerSeat } from './joining.js';
import { Link } from './link.js';
import { copyLink } from './links.js';
import { drawMenu, offerDraw, openMenu, removeAbsent, reopen, resign } from './menu.js';
import { drawConnection, drawNews, showLog } from './news.js';
import { drawNotice, WARNING_SECONDS } from './notice.js';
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

/** `scene` is the latest one, and `attendance` is what the latest pong said of who is away. */
const table = { id, link, review: new Review(link), game: undefined, scene: undefined, attendance: { absent: [] } };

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
  drawNews(scene, table.game, table.analysis);
  redraw();
}

function askForAnalysis() {
  if (table.scene?.over && !table.analysis) link.ask({ type: 'analyse' });
}

const receivers = {
  scene(scene) {
    const before = table.scene;
    table.scene = scene;
    setClock(scene);
    if (!before) {
      table.game = new (stageFor(scene.game))(byId('stage'), link, redraw);
      link.restore = (last) => table.game.restore?.(last) ?? [];
    }
    // A scene that answers no action of ours means that somebody has moved, come or gone, and may be absent no longer.
    const isOthers = scene.ack === before?.ack || scene.moves !== before?.moves;
    if (byId('warning') || (isOthers && (table.attendance.absent.length > 0 || byId('menu')))) link.ask({ type: 'ping' });
    if (!before?.over) askForAnalysis();
    resultsOwed ||= scene.over && !before?.over;
    show(before?.over && table.review.isOpen ? shown : scene);
    if (!before) greet(table);
    else if (!before.rematch && rematchOffer(scene) && !byId('results')) toast(rematchOffer(scene));
    if (scene.you && (scene.over || scene.moves !== before?.moves || !before.you)) noteSeat(id, link.token, { ...scene, played: Date.now() });
  },
  review: show,
  analysis(analysis) {
    table.analysis = analysis;
    show(shown);
  },
  definitions: showDefinitions,
  pong(attendance) {
    const gist = ({ absent, absentIn }) => [absent, absentIn < WARNING_SECONDS && absentIn].join(';');
    const isNew = gist(attendance) !== gist(table.attendance);
    table.attendance = attendance;
    if (isNew) redraw();
  },
  refused: ({ message }) => toast(sentence(message)),
  online() {
    offline = false;
    askForAnalysis();
  },
  offline() {
    offline = true;
    stopClock();
    table.review.forget();
  },
  dismissed({ code, message }) {
    if (code === 'bad-token' && dropToken(table)) return;
    offline = false;
    render(byId('status'), h('span', {}, sentence(message)));
    openDialog('dismissed', 'This game cannot be shown',
      h('p', {}, sentence(message)),
      code === 'bad-token' && h('a', { class: 'button', href: '#another' }, 'Take a free seat, or watch'),
      h('a', { class: 'button primary', href: '/' }, 'All games'));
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
  absent: ({ seat }) => removeAbsent(table, Number(seat)),
  reopen: ({ seat }) => reopen(table, Number(seat)),
  'offer-draw': () => offerDraw(table),
  'accept-draw': () => confirm('Agree to a draw?', 'Once everybody agrees, the game is over and all share the win.', 'Agree', () => offerDraw(table)),
  'decline-draw': () => link.act({ type: 'decline-draw' }),
  here: () => link.act({ type: 'here' }),
  define: () => link.request('define'),
  results: () => showResults(table),
  again: () => report(joinRematch(id, link.token)),
});
