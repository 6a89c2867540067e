import { confirm, toast } from '../dialog.js';
import { byId, h, onAction, renderKeepingFocus } from '../dom.js';
import { recall, remember } from '../memory.js';
import { awaitedNames, isPlaying, me } from '../table/seat.js';
import { isShortcut, isSpelling, onGameKeys } from '../table/keys.js';
import { gap, tile } from '../tile.js';
import { desk } from './desk.js';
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
  /** Whether a word has been begun, counting keys that the server has yet to answer. */
  #midWord = false;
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
      tap: ({ on, index }, { detail }) => {
        const confirms = on === 'word' && detail === 0 && this.#isReadyToTake(Number(index));
        if (confirms) this.#key('Enter');
        else this.#tap(on, Number(index));
        if (on === 'word') stage.focus({ preventScroll: true }); // So that the next Enter writes.
      },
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
    if (playing && this.#link.isSaved) this.#midWord = scene.screen.line.length > 0;
    const advice = playing && this.#advice?.moves === scene.moves ? this.#advice : undefined;
    const risks = this.#aids.risks ? advice?.risks : undefined;
    renderKeepingFocus(this.#stage,
      page(scene, this.#aids, risks),
      playing && this.#aids.hints && hints(scene, advice),
      desk(scene, risks));
    if (moved) byId('page').querySelector('.fresh')?.scrollIntoView({ block: 'nearest' });
    if (playing && (this.#aids.hints || this.#aids.risks) && this.#askedAt !== scene.moves) {
      if (this.#link.ask({ type: 'advise' })) this.#askedAt = scene.moves;
    }
  }

  /** The taps and keys that rebuild a scene's half-made move, for a server that has restarted. */
  restore({ screen, inkwell, page: words }) {
    if (!screen) return [];
    const { place, word, line } = screen;
    return [
      place !== undefined && { type: 'tap', on: 'inkwell', index: place, seen: inkwell[place].letter },
      word !== undefined && { type: 'tap', on: 'word', index: word, seen: words[word].text },
      line.length > 0 && { type: 'key', key: line.map(({ letter }) => letter).join('') },
    ].filter(Boolean);
  }

  /** A pass is confirmed first if it may end the game, or may be a slip. */
  #pass(hinted) {
    const scene = this.#scene;
    const pass = () => this.#link.move('pass', { after: scene.moves });
    if (!scene.screen.canPass) toast(me(scene).awaited ? 'You may pass only when you have no other move.' : 'It is not your turn.');
    else if (scene.screen.passEnds) confirm('Pass?', 'If you pass now, the game ends.', 'Pass', pass);
    else if (scene.quiet) confirm('Pass?', 'If you pass and the others do too, the game ends.', 'Pass', pass);
    else if (hinted || this.#midWord) confirm('Pass?', 'You play on at your next turn.', 'Pass', pass);
    else pass();
  }

  #toggle(aid) {
    this.#aids[aid] = !this.#aids[aid];
    remember('aids', this.#aids);
    this.draw(this.#scene);
  }

  /** Enters a hint's move, and leaves the player to confirm it. */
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
    if (isShortcut(event)) return false;
    if (key in ARROWS) {
      this.#moveFocus(...ARROWS[key]);
      return true;
    }
    if (isSpelling(event)) {
      this.#key(key);
    } else if (!/^\d$/.test(key)) {
      return false;
    } else if (this.#midWord) {
      toast('Clear your word first, with Esc.'); // The digits lie just above the letters.
    } else if (!event.repeat) {
      if (key === '0') this.#pass();
      else this.#tap('inkwell', key - 1);
    }
    if (!byId('confirm')) this.#stage.focus({ preventScroll: true }); // So that Enter writes, and presses no button.
    return true;
  }

  /** Among words, the arrows stop only at those that the line could take, if it could take any. */
  #moveFocus(on, step) {
    const { word, wordsToTake } = this.#scene.screen;
    const all = [...this.#stage.querySelectorAll(`[data-on=${on}]`)];
    const targets = on === 'word' && wordsToTake.length > 0 ? wordsToTake.map((id) => all[id]) : all;
    const from = on === 'word' && !all.includes(document.activeElement) ? all[word] : document.activeElement;
    const at = targets.indexOf(from);
    targets.at(at < 0 ? Math.min(step, 0) : (at + step) % targets.length)?.focus();
  }

  /** Enter on such a word takes it, where a second tap would let it go. */
  #isReadyToTake(id) {
    return this.#scene.screen.word === id && this.#scene.screen.canConfirm;
  }

  /** A tap says what was seen there, in case a rival changes that before it arrives. */
  #tap(on, index) {
    const seen = { inkwell: this.#scene.inkwell[index]?.letter, word: this.#scene.page[index]?.text }[on];
    this.#link.act({ type: 'tap', on, index, seen });
  }

  #key(key) {
    if (key !== 'Backspace') this.#midWord = !['Enter', 'Escape'].includes(key);
    this.#link.act({ type: 'key', key });
  }
}
