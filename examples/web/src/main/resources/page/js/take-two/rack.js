import { button, render } from '../dom.js';
import { gap } from '../tile.js';

const ROOMY = 46;
const SMALLEST = 26;
const PADDING = 6;

/**
 * Draws the hand, in a box whose size never depends on what it holds. A hand that outgrows the box
 * gets smaller tiles until it is next empty, and one that outgrows those gets pages.
 */
export class Rack {
  #box;
  #dense = false;
  #page = 0;

  constructor(box) {
    this.#box = box;
  }

  turnPage() {
    this.#page++;
  }

  #shape(dense) {
    const [width, height] = [this.#box.clientWidth, this.#box.clientHeight].map((pixels) => Math.max(SMALLEST, pixels - 2 * PADDING));
    const roomyRows = Math.max(1, Math.round(height / ROOMY));
    const rows = dense ? Math.max(roomyRows, Math.min(roomyRows + 1, Math.floor(height / SMALLEST))) : roomyRows;
    const columns = Math.max(2, Math.ceil(width / (dense ? Math.max(SMALLEST + 3, height / rows * 0.9) : height / rows) - 0.2));
    return { rows, columns, room: rows * columns, size: Math.min(width / columns, height / rows) - 4 };
  }

  /** `places` has a tile or a gap for each place, and `element(face)` makes a tile's element. */
  draw(places, element) {
    this.#dense = places.length > this.#shape(false).room || (this.#dense && places.length > 0);
    const { rows, columns, room, size } = this.#shape(this.#dense);
    const perPage = this.#dense ? room - 1 : room;
    const pages = [...new Set(places.flatMap((face, place) => (face ? [Math.floor(place / perPage)] : [])))];
    this.#page = pages.find((page) => page >= this.#page) ?? pages[0] ?? 0;
    const here = Array.from({ length: perPage }, (_, i) => places[this.#page * perPage + i]);
    const elsewhere = places.filter((face) => face && !here.includes(face));
    this.#box.style.cssText = `--rows: ${rows}; --columns: ${columns}; --tile: ${Math.floor(size)}px`;
    render(this.#box,
      here.map((face, i) => (face ? element(face) : gap({ 'data-key': `gap ${i}` }))),
      elsewhere.length > 0 && button('more', `+${elsewhere.length}`, {
        class: ['more', elsewhere.some(({ fresh }) => fresh) && 'new'],
        'aria-label': `Show more of your tiles: ${elsewhere.length} are out of sight`,
      }));
  }
}
