import { confirm, openDialog, report } from '../dialog.js';
import { button, byId, h, render } from '../dom.js';
import { drawNotices } from '../notices.js';
import { linkField } from './links.js';
import { hasFreeSeat, isPlaying, nameOf } from './seat.js';

export function openMenu(table) {
  openDialog('menu', 'This game', h('div', { class: 'stack' }), h('footer', { id: 'credits' }));
  report(drawNotices(byId('credits'))); // A guest may never see the front page.
  drawMenu(table);
  table.link.ask({ type: 'ping' }); // The answer says who is absent.
}

/** Brings the menu up to date, if it is open. */
export function drawMenu({ scene, link: { token }, attendance }) {
  if (!byId('menu')) return;
  const link = (href, label, attributes) => h('a', { class: 'button', href, 'data-key': href, ...attributes }, label);
  const away = attendance.absent.map((seat) => scene.players[seat - 1]);
  const about = (seat, action, label) => button(action, label, { 'data-seat': seat, 'data-key': `${action} ${seat}` });
  render(byId('menu').querySelector('.stack'),
    linkField('Link for watchers', 'watch', 'copy'),
    scene.you > 0 && h('div', { id: 'private' },
      linkField('Your private link', `key=${token}`, 'copy'),
      h('small', {}, 'It plays your seat from any browser. Keep it, in case this one forgets.')),
    button('help', 'How to play, and the house rules'),
    scene.defines && button('define', 'What the words mean'),
    link('/', 'All games'),
    scene.you > 0 && hasFreeSeat(scene) && link('#another', 'Take another seat, in a new tab', { target: '_blank' }),
    isPlaying(scene) && scene.wantDraw?.length === 0 && button('offer-draw', 'Offer a draw'),
    isPlaying(scene) && button('resign', 'Resign'),
    away.map(({ seat, name, open }) => [
      !open && about(seat, 'reopen', `Reopen the seat of ${name}`),
      about(seat, 'absent', `Play without ${name}, who ${open ? 'has not joined' : 'is absent'}`),
    ]));
}

export function resign({ link }) {
  byId('menu')?.close();
  confirm('Resign?', 'A player who resigns moves no more, and cannot win.', 'Resign', () => link.move('resign'));
}

export function offerDraw({ link }) {
  byId('menu')?.close();
  link.act({ type: 'offer-draw' });
}

export function reopen({ scene, link }, seat) {
  byId('menu')?.close();
  confirm(`Reopen the seat of ${nameOf(scene, seat)}?`,
    'This is for a player who has lost their seat. Their old link stops working, and whoever opens your invitation plays on in their place.',
    'Reopen it', () => link.act({ type: 'reopen', seat }));
}

export function removeAbsent({ scene, link }, seat) {
  byId('menu')?.close();
  const { name, open } = scene.players[seat - 1];
  const goOn = () => link.act({ type: 'resign-absent', seat });
  if (open) confirm(`Play without ${name}?`, 'Their seat forfeits, and nobody can take it afterwards.', 'Close the seat', goOn);
  else confirm(`Play without ${name}?`, 'They forfeit, and cannot win. They will see that you asked for it.', 'Go on without them', goOn);
}
