// Builds and updates the page. Text only ever goes in as text nodes, so a name is never markup.

export const byId = (id) => document.getElementById(id);

const present = (value) => value !== false && value !== null && value !== undefined;
const nodes = (children) => children.flat(Infinity).filter(present);

/** An element. `class` may be a list with gaps; attributes and children that are false are left out. */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** The same, for a part of a picture. */
export const svg = (tag, attributes, ...children) => fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (present(value)) {
      set(element, name, name === 'class' ? [value].flat().filter(Boolean).join(' ') : value);
    }
  }
  element.append(...nodes(children));
  return element;
}

function set(element, name, value) {
  if (name === 'style') {
    element.style.cssText = value; // The content security policy refuses the attribute.
  } else {
    element.setAttribute(name, value === true ? '' : value);
  }
}

export function button(action, label, attributes = {}) {
  return h('button', { type: 'button', class: 'button', 'data-action': action, 'data-key': action, ...attributes }, label);
}

/** Makes an element's children match these, in place, so that focus, scrolling and presses survive. */
export function render(parent, ...children) {
  const wanted = nodes(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const spare = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((old) => old.nodeName === node.nodeName && old.dataset?.key === node.dataset?.key);
    return index < 0 ? node : update(spare.splice(index, 1)[0], node);
  });
  spare.forEach((old) => old.remove());
  kept.forEach((node, i) => parent.childNodes[i] === node || parent.insertBefore(node, parent.childNodes[i] ?? null));
}

/** The same, for a parent that takes the focus if the child that had it is gone. */
export function renderKeepingFocus(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement);
  render(parent, children);
  if (hadFocus && !parent.contains(document.activeElement)) parent.focus();
}

function update(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  old.getAttributeNames().filter((name) => !fresh.hasAttribute(name)).forEach((name) => old.removeAttribute(name));
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) set(old, name, value);
  }
  render(old, [...fresh.childNodes]);
  return old;
}

/** Calls the handler that a clicked element's `data-action` names, with the element's data. */
export function onAction(root, handlers) {
  root.addEventListener('click', (event) => {
    const target = event.target.closest('[data-action]');
    if (target && target.getAttribute('aria-disabled') !== 'true') {
      handlers[target.dataset.action]?.(target.dataset, event);
    }
  });
}
