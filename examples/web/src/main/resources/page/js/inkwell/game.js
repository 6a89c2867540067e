import { byId, h, onAction, render } from '../dom.js';
import { recall, remember } from '../memory.js';
import { awaitedNames, isPlaying, me } from '../table/frame.js';
import { isLetter, onGameKeys } from '../table/keys.js';
import { gap, tile } from '../tile.js';
import { desk } from './desk.js';
import { hints } from './hints.js';
import { page } from './page.js';

const ARROWS = { ArrowLeft: ['inkwell', -1], ArrowRight: ['inkwell', 1], ArrowUp: ['word', -1], ArrowDown: ['word', 1] };

/** Inkwell. Every tap and key goes to the server, whose scene says what came of it. */
export class Inkwell {
  #stage;
  #link;
  #scene;
  #advice;
  #askedAt;
  #aids = recall('aids') ?? { hints: false, risks: false };

  receivers = {
    advice: (advice) => {
      this.#advice = advice;
      this.draw(this.#scene);
    },
    offline: () => (this.#askedAt = undefined),
  };

  constructor(stage, link) {
    this.#stage = stage;
    this.#link = link;
    onAction(stage, {
      tap: ({ on, index }) => this.#tap(on, Number(index)),
      confirm: () => this.#key('Enter'),
      clear: () => this.#key('Escape'),
      pass: () => link.send({ type: 'move', move: 'pass', after: this.#scene.moves }),
      hints: () => this.#toggle('hints'),
      risks: () => this.#toggle('risks'),
      hint: ({ index }) => this.#setUp(this.#advice.hints[index]),
    });
    onGameKeys(stage, () => stage, (event) => isPlaying(this.#scene) && this.#press(event));
  }

  headline(scene) {
    return me(scene).awaited ? 'Your turn' : `${awaitedNames(scene)} to play`;
  }

  /** Every rack is face up. */
  detail({ rack }, scene) {
    return h('div', { class: 'tiles mini-rack', role: 'group', 'aria-label': 'Rack' },
      Array.from({ length: scene.rackSize }, (_, i) => (rack[i] ? tile(rack[i]) : gap())));
  }

  draw(scene) {
    const moved = scene.moves !== this.#scene?.moves;
    this.#scene = scene;
    const playing = isPlaying(scene);
    const advice = playing && this.#advice?.moves === scene.moves ? this.#advice : undefined;
    const risks = this.#aids.risks ? advice?.risks : undefined;
    const hadFocus = this.#stage.contains(document.activeElement);
    render(this.#stage,
      page(scene, this.#aids, risks),
      playing && this.#aids.hints && hints(scene, advice),
      desk(scene, risks));
    if (hadFocus && !this.#stage.contains(document.activeElement)) this.#stage.focus();
    if (moved) byId('page').querySelector('.fresh')?.scrollIntoView({ block: 'nearest' });
    if (playing && (this.#aids.hints || this.#aids.risks) && this.#askedAt !== scene.moves) {
      this.#askedAt = scene.moves;
      this.#link.send({ type: 'advise' });
    }
  }

  #toggle(aid) {
    this.#aids[aid] = !this.#aids[aid];
    remember('aids', this.#aids);
    this.draw(this.#scene);
  }

  /** Leaves a hint one press away from being played. */
  #setUp({ place, word, keys }) {
    this.#key('Escape');
    if (place !== undefined) this.#tap('inkwell', place);
    if (word !== undefined) this.#tap('word', word);
    if (keys !== undefined) this.#key(keys);
    const isPass = place === undefined && keys === undefined;
    (isPass ? this.#stage.querySelector('[data-action=pass]') : this.#stage).focus();
  }

  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey) return false;
    if (key in ARROWS) {
      this.#moveFocus(...ARROWS[key]);
      return true;
    }
    if (/^[1-9]$/.test(key)) {
      if (!event.repeat) this.#tap('inkwell', key - 1);
    } else if (isLetter(event) || ['Enter', 'Backspace', 'Escape'].includes(key)) {
      this.#key(key);
    } else {
      return false;
    }
    this.#stage.focus({ preventScroll: true }); // So that Enter writes, and presses no button.
    return true;
  }

  #moveFocus(on, step) {
    const targets = [...this.#stage.querySelectorAll(`[data-on=${on}]`)];
    const at = targets.indexOf(document.activeElement);
    targets.at(at < 0 ? Math.min(step, 0) : (at + step) % targets.length)?.focus();
  }

  #tap(on, index) {
    this.#link.send({ type: 'tap', on, index });
  }

  #key(key) {
    this.#link.send({ type: 'key', key });
  }
}
