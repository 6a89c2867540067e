import { button, h } from '../dom.js';
import { nameOf } from './seat.js';

/** Who has asked for a rematch, as a sentence, if anybody else has. */
export function rematchOffer(scene) {
  return scene.rematch && scene.rematch.by !== scene.you && `${nameOf(scene, scene.rematch.by)} wants a rematch.`;
}

export function rematchButton({ you, rematch }) {
  if (you) return button('again', rematch ? 'Join rematch' : 'Play again', { class: 'button primary' });
  return rematch && h('a', { class: 'button primary', href: `/t/${rematch.id}#watch` }, 'Watch rematch');
}
