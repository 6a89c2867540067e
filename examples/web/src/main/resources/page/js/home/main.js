import { report } from '../dialog.js';
import { byId, onAction } from '../dom.js';
import { ignoreDoubleTaps } from '../double-tap.js';
import { recall, remember } from '../memory.js';
import { drawNotices } from '../notices.js';
import { drawArt } from './art.js';
import { drawCards, listen } from './cards.js';
import { listMore, listRecent, remove } from './recent.js';

ignoreDoubleTaps();
document.querySelectorAll('[data-game]').forEach(listen);
byId('name').value = recall('name') ?? '';
byId('name').addEventListener('input', (event) => remember('name', event.target.value));
onAction(byId('recent'), { more: listMore, remove: (seat) => report(remove(seat)) });
window.addEventListener('pageshow', () => {
  listRecent();
  report(drawCards());
});
drawArt();
report(drawNotices(byId('credits')));
