import { button, byId, h, onAction } from './dom.js';
import { timing } from './timing.js';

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

/** A form that runs an action, one at a time. If that fails it says why, beside its last row. */
export function form(action, ...content) {
  const problem = h('p', { class: 'problem', role: 'alert' });
  const element = h('form', {}, content.slice(0, -1), h('footer', {}, problem, content.at(-1)));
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

/** Asks before something that cannot be taken back. */
export function confirm(question, warning, label, action) {
  const dialog = openDialog('confirm', question,
    h('p', {}, warning),
    h('div', { class: 'row' }, button('no', 'Play on', { autofocus: true }), button('yes', label, { class: 'button primary' })));
  onAction(dialog, {
    no: () => dialog.close(),
    yes() {
      dialog.close();
      action();
    },
  });
}

let toastTimer;

export function toast(text) {
  const element = byId('toast');
  element.replaceChildren(h('span', {}, text));
  // Shown afresh, so that it lies above any dialog.
  element.togglePopover?.(false);
  element.togglePopover?.(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), timing.toast);
}

/** Says why, if a promise fails. */
export const report = (promise) => promise.catch((error) => toast(error.message));
