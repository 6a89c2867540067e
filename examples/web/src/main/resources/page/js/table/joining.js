import { joinGame } from '../api.js';
import { form, openDialog, toast } from '../dialog.js';
import { button, h, onAction } from '../dom.js';
import { browserToken, keepSeat, recall, remember } from '../memory.js';
import { TITLES } from '../words.js';

export const invitation = () => `${location.origin}${location.pathname}#join`;

export const isLocal = () => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

export async function copyInvitation() {
  const input = document.querySelector('#invite input');
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    toast('The link is copied.');
  } catch {
    // A page served over plain HTTP to another machine has no navigator.clipboard.
    toast(document.execCommand('copy') ? 'The link is copied.' : 'The link is selected, ready to copy.');
  }
}

/** Asks a newcomer for a name if there is a free seat, or returns them to the one that they have. */
export function offerSeat(id, scene, sit) {
  const own = browserToken(id);
  const resume = () => {
    keepSeat(id, own);
    sit(own);
  };
  if (!scene.players.some(({ open }) => open)) {
    if (own) resume();
    return;
  }
  const join = async (data) => {
    sit(await joinGame(id, data.get('name')));
    if (!own) remember('name', data.get('name'));
    dialog.close();
  };
  const dialog = openDialog('join', `Join a game of ${TITLES[scene.game]}`, form(
    join,
    h('p', {}, h('bdi', {}, scene.players[scene.host - 1].name), ' has kept a seat for you.'),
    h('label', { class: 'field' }, h('span', {}, 'Your name'),
      h('input', { name: 'name', maxlength: 20, autocomplete: 'nickname', autofocus: true, value: !own && recall('name') })),
    h('div', { class: 'row' },
      own ? button('resume', 'Back to my own seat') : button('watch', 'Just watch'),
      h('button', { class: 'button primary' }, 'Join')),
  ));
  onAction(dialog, {
    watch: () => dialog.close(),
    resume() {
      resume();
      dialog.close();
    },
  });
}
