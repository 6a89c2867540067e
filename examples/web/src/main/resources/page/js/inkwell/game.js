import { confirm, toast } from '../dialog.js';
import { byId, h, onAction, render } from '../dom.js';
import { recall, remember } from '../memory.js';
import { awaitedNames, isPlaying, me } from '../table/seat.js';
import { isLetter, onGameKeys } from '../table/keys.js';
import { gap, tile } from '../tile.js';
import { desk } from './desk.js';
import { passMayEnd, passWarning } from './guidance.js';
import { hints } from './hints.js';
import { page } from './page.js';

const ARROWS = { ArrowLeft: ['inkwell', -1], ArrowRight: ['inkwell', 1], ArrowUp: ['word', -1], ArrowDown: ['word', 1] };

/** Inkwell. Every tap and key goes to the server, whose scene says what came of it. */
export class Inkwell {
  #stage;
  #link;
  #redraw;
  #scene;
  #advice;
  #askedAt;
  #aids = recall('aids') ?? { hints: false, risks: false };

  receivers = {
    advice: (advice) => {
      this.#advice = advice;
      this.#redraw();
    },
    offline: () => (this.#askedAt = undefined),
  };

  constructor(stage, link, redraw) {
    this.#stage = stage;
    this.#link = link;
    this.#redraw = redraw;
    onAction(stage, {
      tap: ({ on, index }) => this.#tap(on, Number(index)),
      confirm: () => this.#key('Enter'),
      clear: () => this.#key('Escape'),
      pass: () => this.#pass(),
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
      if (this.#link.ask({ type: 'advise' })) this.#askedAt = scene.moves;
    }
  }

  /** The taps and keys that make again what was being prepared in a scene. */
  restore({ screen, inkwell, page: words }) {
    if (!screen) return [];
    const { place, word, line } = screen;
    return [
      place !== undefined && { type: 'tap', on: 'inkwell', index: place, seen: inkwell[place].letter },
      word !== undefined && { type: 'tap', on: 'word', index: word, seen: words[word].text },
      line.length > 0 && { type: 'key', key: line.map(({ letter }) => letter).join('') },
    ].filter(Boolean);
  }

  /** A pass that may end the game is confirmed first, and so is one that a hint suggests. */
  #pass(hinted) {
    const scene = this.#scene;
    const pass = () => this.#link.move('pass', { after: scene.moves });
    if (!scene.screen.canPass) toast(me(scene).awaited ? 'You may pass only when you have no other move.' : 'It is not your turn.');
    else if (passMayEnd(scene)) confirm('Pass?', passWarning(scene), 'Pass', pass);
    else if (hinted) confirm('Pass?', 'You play on at your next turn.', 'Pass', pass);
    else pass();
  }

  #toggle(aid) {
    this.#aids[aid] = !this.#aids[aid];
    remember('aids', this.#aids);
    this.draw(this.#scene);
  }

  /** Leaves a hint one press away from being played. */
  #setUp({ place, word, keys }) {
    if (place === undefined && keys === undefined) return this.#pass(true);
    this.#key('Escape');
    if (place !== undefined) this.#tap('inkwell', place);
    if (word !== undefined) this.#tap('word', word);
    if (keys !== undefined) this.#key(keys);
    this.#stage.focus();
  }

  #press(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey) return false;
    if (key in ARROWS) {
      this.#moveFocus(...ARROWS[key]);
      return true;
    }
    if (key === '0') {
      if (!event.repeat) this.#pass();
      return true;
    }
    if (/^[1-9]$/.test(key)) {
      if (!event.repeat) this.#tap('inkwell', key - 1);
    } else if (isLetter(event) || ['·', 'Enter', 'Backspace', 'Escape'].includes(key)) {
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

  /** A tap says what was seen there, in case a rival changes that before it arrives. */
  #tap(on, index) {
    const seen = { inkwell: this.#scene.inkwell[index]?.letter, word: this.#scene.page[index]?.text }[on];
    this.#link.act({ type: 'tap', on, index, seen });
  }

  #key(key) {
    this.#link.act({ type: 'key', key });
  }
}
