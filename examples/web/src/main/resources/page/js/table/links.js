// The links that a player sends to others, or keeps.

import { toast } from '../dialog.js';
import { button, h } from '../dom.js';

export const isLocal = () => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** A link to this table, for `join`, `watch` or `key=TOKEN`, with a button that copies it. */
export function linkField(label, purpose, action) {
  return h('div', { class: 'link-field' },
    h('label', {}, label, h('input', { readonly: true, value: `${location.origin}${location.pathname}#${purpose}` })),
    button(action, 'Copy', { class: 'button small primary' }));
}

export async function copyLink(_, { target }) {
  const input = target.closest('.link-field').querySelector('input');
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    toast('The link is copied.');
  } catch {
    // A page served over plain HTTP to another machine has no navigator.clipboard.
    toast(document.execCommand('copy') ? 'The link is copied.' : 'The link is selected, ready to copy.');
  }
}
