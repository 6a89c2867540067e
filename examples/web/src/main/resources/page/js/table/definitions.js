import { openDialog } from '../dialog.js';
import { h } from '../dom.js';

export function showDefinitions({ words }) {
  const entries = Object.entries(words).sort(([a], [b]) => a.localeCompare(b));
  openDialog('definitions', 'What the words mean', entries.length === 0
    ? h('p', {}, 'No word that is in play has a definition.')
    : h('dl', {}, entries.map(([word, meaning]) => [h('dt', {}, word), h('dd', {}, meaning)])));
}
