// Which seat a window takes. The address may end in #join, #watch, #another, #seat=2 or #key=TOKEN.

import { joinGame } from '../api.js';
import { form, openDialog, toast } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { keepSeat, notePending, pendingToken, recall, remember, seatsAt, tabToken } from '../memory.js';
import { hasFreeSeat, nameOf } from './seat.js';

const wish = location.hash.slice(1);

/** A browser that has a seat returns to it, even by an invitation, unless it asks for another. */
export function chooseToken(id) {
  if (wish === 'watch') return undefined;
  if (wish.startsWith('key=')) return wish.slice('key='.length);
  // A request to join that had no reply may have been met.
  if (pendingToken(id) || wish === 'another') return pendingToken(id);
  const own = seatsAt(id);
  return own.find(({ you }) => wish === `seat=${you}`)?.token ?? tabToken(id) ?? own.at(-1)?.token;
}

/** From now on a reload returns this tab to its seat. */
function settle(id, token) {
  keepSeat(id, token);
  if (pendingToken(id) === token) notePending(id, undefined);
  history.replaceState(null, '', location.pathname);
}

/** After a token was refused: says whether the window can go on without it, to be offered a seat. */
export function dropToken({ id, link, scene }) {
  const isInvited = !scene && (wish === 'join' || link.token === pendingToken(id));
  if (isInvited) link.become(undefined);
  return isInvited;
}

export function greet(table) {
  const { id, scene, link } = table;
  if (scene.you) {
    settle(id, link.token);
    if (wish === 'join' && hasFreeSeat(scene)) toast('You already have a seat here. The menu can give you another.');
  } else if (wish !== 'watch') {
    offerSeat(table);
  }
}

function explainNoSeat(scene) {
  const dialog = openDialog('full', 'There is no free seat',
    h('p', {}, scene.over ? 'This game is over.' : 'Every seat has been taken. If one is yours, open your private link or the browser that you joined with, or ask the host, who can reopen it once you have been away for two minutes.'),
    h('div', { class: 'row' }, h('a', { class: 'button', href: '/' }, 'Start a game'), button('watch', 'Watch', { class: 'button primary' })));
  onAction(dialog, { watch: () => dialog.close() });
}

export function offerSeat({ id, scene, link }) {
  if (!hasFreeSeat(scene)) return explainNoSeat(scene);
  const isFirst = seatsAt(id).length === 0;
  const join = async (data) => {
    const token = await joinGame(id, data.get('name'));
    settle(id, token);
    link.become(token);
    if (isFirst) remember('name', data.get('name'));
    dialog.close();
  };
  const dialog = openDialog('join', `Join a game of ${scene.title}`, form(
    join,
    h('p', {}, h('bdi', {}, nameOf(scene, scene.host)), ' has kept a seat for you.'),
    h('label', { class: 'field' }, h('span', {}, 'Your name'),
      h('input', { name: 'name', maxlength: 20, autocomplete: 'nickname', autofocus: true, value: isFirst && recall('name') })),
    h('div', { class: 'row' }, button('watch', 'Just watch'), h('button', { class: 'button primary' }, 'Join')),
  ));
  onAction(dialog, { watch: () => dialog.close() });
}
