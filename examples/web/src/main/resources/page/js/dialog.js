import { byId, h } from './dom.js';
import { TITLES } from './words.js';

/** Opens a modal dialog. It leaves the page when it closes. */
export function openDialog(id, title, ...content) {
  byId(id)?.remove();
  const close = h('button', { class: 'close', 'aria-label': 'Close' }, '×');
  const dialog = h(
    'dialog',
    { id, class: 'paper', 'aria-labelledby': `${id}-title` },
    h('div', { class: 'sheet' }, h('header', {}, h('h2', { id: `${id}-title` }, title), close), content),
  );
  close.addEventListener('click', () => dialog.close());
  // A press, not a click: the tap that opened the dialog may still have its click to come.
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form that runs an action, one at a time, and shows why if that fails. */
export function form(action, ...content) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const element = h('form', {}, content.slice(0, -1), problem, content.at(-1));
  let busy = false;
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    action(new FormData(element))
      .catch((error) => (problem.textContent = error.message))
      .finally(() => (busy = false));
  });
  return element;
}

export async function showHelp(game) {
  const page = await (await fetch(`/help/${game}.html`)).text();
  const { body } = new DOMParser().parseFromString(page, 'text/html');
  openDialog('help', `How to play ${TITLES[game]}`, [...body.childNodes]);
}

let toastTimer;

export function toast(text) {
  byId('toast').replaceChildren(h('span', {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), 4000);
}
