// A table of either game. The server sends whole scenes; this hands each to the parts that draw it.

import { openDialog, showHelp, toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { Inkwell } from '../inkwell/game.js';
import { browserToken, forgetSeat, noteSeat, tabToken } from '../memory.js';
import { TakeTwo } from '../take-two/game.js';
import { list, sentence, TITLES } from '../words.js';
import { drawFrame } from './frame.js';
import { copyInvitation, offerSeat } from './joining.js';
import { Link } from './link.js';
import { openMenu } from './menu.js';
import { playAgain, showResults } from './results.js';
import { Review } from './review.js';

const GAMES = { inkwell: Inkwell, 'take-two': TakeTwo };

const id = location.pathname.split('/')[2];
const invited = location.hash === '#join';
const link = new Link(id, tabToken(id) ?? (invited ? undefined : browserToken(id)), (message) => {
  receivers[message.type]?.(message);
  game?.receivers[message.type]?.(message);
});
const review = new Review(link);
let scene;
let game;

function draw(shown) {
  game.draw(shown);
  drawFrame(shown, game);
  review.draw(shown, scene);
}

const receivers = {
  scene(next) {
    const previous = scene;
    scene = next;
    byId('offline').textContent = '';
    game ??= new GAMES[scene.game](byId('stage'), link);
    if (!previous && !scene.you) offerSeat(id, scene, (token) => link.become(token));
    if (!previous?.over || !review.isOpen) draw(scene);
    if (scene.over && !previous?.over) showResults(id, scene, review);
    const rivals = list(scene.players.filter(({ seat }) => seat !== scene.you).map(({ name }) => name));
    if (scene.moves !== previous?.moves || scene.you !== previous.you) {
      noteSeat(id, { game: scene.game, rivals, over: scene.over });
    }
  },
  review: draw,
  refused: ({ message }) => toast(sentence(message)),
  offline() {
    byId('offline').textContent = 'Reconnecting…';
    review.forget();
  },
  dismissed({ code, message }) {
    if (code === 'no-such-table') forgetSeat(id);
    byId('offline').textContent = '';
    render(byId('status'), sentence(message));
    openDialog('dismissed', TITLES[scene?.game] ?? 'Tilewright',
      h('p', {}, sentence(message)), h('a', { class: 'button primary', href: '/' }, 'Start a game'));
  },
};

onAction(document.body, {
  help: () => scene && showHelp(scene.game),
  menu: () => scene && openMenu(scene, link),
  invite: copyInvitation,
  results: () => showResults(id, scene, review),
  again: () => playAgain(scene),
});
