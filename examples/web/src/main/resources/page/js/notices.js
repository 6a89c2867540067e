import { listNotices } from './api.js';
import { openDialog } from './dialog.js';
import { button, h, onAction, render } from './dom.js';

/** The word lists' licences ask for this. The first line of each notice is its credit. */
export async function drawNotices(parent) {
  const notices = await listNotices();
  render(parent, notices.map((text) => h('p', {}, text.split('\n')[0])), button('notices', 'Notices and licences', { class: 'link' }));
  onAction(parent, { notices: () => openDialog('notices', 'Notices and licences', notices.map((text) => h('pre', {}, text))) });
}
