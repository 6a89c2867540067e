import { confirm, openDialog, report } from '../dialog.js';
import { button, byId, h, render } from '../dom.js';
import { drawNotices } from '../notices.js';
import { linkField } from './links.js';
import { hasFreeSeat, isPlaying } from './seat.js';

const RESIGNING = 'A player who resigns moves no more, and cannot win.';

export function openMenu(table) {
  openDialog('menu', 'This game', h('div', { class: 'stack' }), h('footer', { id: 'credits' }));
  report(drawNotices(byId('credits'))); // A guest may never see the front page.
  drawMenu(table);
  table.link.ask({ type: 'ping' }); // The answer says who is absent.
}

/** Brings the menu up to date, if it is open. */
export function drawMenu({ scene, absent }) {
  if (!byId('menu')) return;
  const link = (href, label, attributes) => h('a', { class: 'button', href, 'data-key': href, ...attributes }, label);
  render(byId('menu').querySelector('.stack'),
    linkField('Link for watchers', 'watch', 'copy'),
    button('help', 'How to play, and the house rules'),
    scene.defines && button('define', 'What the words mean'),
    link('/', 'All games'),
    scene.you > 0 && hasFreeSeat(scene) && link('#another', 'Take another seat, in a new tab', { target: '_blank' }),
    isPlaying(scene) && button('resign', 'Resign'),
    absent.map(({ seat, name, open }) => button('absent', open ? `Play without ${name}, who has not joined` : `Resign for ${name}, who is absent`, { 'data-seat': seat, 'data-key': seat })));
}

export function resign({ link }) {
  byId('menu')?.close();
  confirm('Resign?', RESIGNING, 'Resign', () => link.move('resign'));
}

export function resignAbsent({ scene, link }, seat) {
  byId('menu')?.close();
  const { name, open } = scene.players[seat - 1];
  const goOn = () => link.act({ type: 'resign-absent', seat });
  if (open) confirm(`Play without ${name}?`, 'Their seat resigns, and nobody can take it afterwards.', 'Close the seat', goOn);
  else confirm(`Resign for ${name}?`, `${RESIGNING} They will see that you did it.`, 'Resign for them', goOn);
}
