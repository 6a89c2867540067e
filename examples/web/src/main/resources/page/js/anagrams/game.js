import { toast } from '../dialog.js';
import { byId, h, onAction, render, renderKeepingFocus } from '../dom.js';
import { Hand } from '../hand.js';
import { isSpelling, onGameKeys } from '../table/keys.js';
import { awaitedNames, isPlaying, me, nameOf } from '../table/seat.js';
import { count } from '../words.js';
import { desk, nextFlip } from './desk.js';
import { words } from './words.js';

/** The pool's tiles keep their places until claims have left more gaps than this. */
const MOST_GAPS = 6;

/** Anagrams. As in Inkwell, every tap and key goes to the server, whose scene says what came of it. */
export class Anagrams {
  #stage;
  #link;
  #scene;
  #pool = new Hand();
  /** The ids of the pool's tiles that were tapped, so that of two alike the tapped one fades. */
  #tapped = new Set();

  /** A hint is spelled for the player, and not played. */
  receivers = {
    advice: ({ hints: [best] }) => {
      toast(best?.reason ?? 'No word can be made just now.');
      if (best) ['Escape', best.keys].forEach((key) => this.#key(key));
    },
  };

  constructor(stage, link) {
    this.#stage = stage;
    this.#link = link;
    onAction(stage, {
      tap: ({ on, index }) => this.#tap(on, Number(index)),
      letter: (tapped) => this.#tapLetter(tapped),
      confirm: () => this.#key('Enter'),
      clear: () => this.#key('Escape'),
      flip: () => this.#flip(),
      done: () => link.move('done', { after: this.#scene.moves }),
      hint: () => link.request('advise'),
    });
    onGameKeys(stage, () => stage, (event) => isPlaying(this.#scene) && this.#press(event));
    setInterval(() => byId('next-flip') && render(byId('next-flip'), nextFlip(this.#scene)), 250);
  }

  headline(scene) {
    if (scene.bag > 0) return scene.turn === scene.you ? 'Your flip' : `${nameOf(scene, scene.turn)} to flip`;
    return me(scene).awaited ? 'Last words' : `Waiting for ${awaitedNames(scene)}`;
  }

  detail({ seat, done }, scene) {
    const owned = scene.words.filter(({ owner }) => owner === seat).length;
    return h('small', { class: 'word-count' }, count(owned, 'word'), done && !scene.over && ', done');
  }

  draw(scene) {
    const moved = scene.moves !== this.#scene?.moves;
    this.#scene = scene;
    if (moved) this.#pool.match(scene.pool, scene.flipped ? [scene.flipped] : []);
    if (this.#pool.places.length - scene.pool.length > MOST_GAPS) this.#pool.places = this.#pool.tiles;
    if (this.#link.isSaved && !scene.screen?.line.length) this.#tapped.clear();
    renderKeepingFocus(this.#stage, words(scene), desk(scene, this.#places()));
    if (moved) ['page', 'pool'].forEach((id) => byId(id).querySelector('.fresh')?.scrollIntoView({ block: 'nearest' }));
  }

  /** The taps and keys that rebuild a scene's half-made claim, for a server that has restarted. */
  restore({ screen, words: all }) {
    if (!screen) return [];
    const taps = screen.chosen.map((index) => ({ type: 'tap', on: 'word', index, seen: all[index].text }));
    return [...taps, { type: 'key', key: screen.line.map(({ letter }) => letter).join('') }];
  }

  /** The pool's places, with each tile that the line takes from it marked as used. */
  #places() {
    const free = this.#pool.tiles.sort((a, b) => this.#tapped.has(b.id) - this.#tapped.has(a.id));
    const used = (this.#scene.screen?.fromPool ?? []).flatMap((letter) => free.splice(free.findIndex((face) => face.letter === letter), 1));
    return this.#pool.places.map((face) => face && { ...face, used: used.includes(face) });
  }

  #press(event) {
    if (isSpelling(event)) this.#key(event.key);
    else if (event.key !== ' ') return false;
    else if (!event.repeat) this.#flip();
    this.#stage.focus({ preventScroll: true }); // So that Enter claims, and presses no button.
    return true;
  }

  /** `after` makes the server refuse a late flip, which the clock may have made meanwhile. */
  #flip() {
    this.#link.move('flip', { after: this.#scene.moves });
  }

  /** A tile goes to the end of the line, or back from it. */
  #tapLetter({ letter, id, used }) {
    if (used === undefined) {
      this.#tapped.add(id);
      this.#key(letter);
    } else {
      this.#tapped.delete(id);
      this.#tap('line', this.#scene.screen.line.findLastIndex((face) => face.letter === letter));
    }
  }

  /** A tap on a word says which was seen there, in case a rival takes it first. */
  #tap(on, index) {
    this.#link.act({ type: 'tap', on, index, seen: on === 'word' ? this.#scene.words[index].text : undefined });
    this.#stage.focus({ preventScroll: true });
  }

  #key(key) {
    this.#link.act({ type: 'key', key });
  }
}
