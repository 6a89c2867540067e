import { Hand, without } from '../hand.js';
import { coordinates, edited, notation, shifted, withGroupMoved } from './grid.js';

/**
 * The player's grid as they arrange it, ahead of the server, with a cursor and a picked-up tile.
 * A tile's source is `{cell}` on the grid, or `{id}` in the hand. It knows nothing of words.
 */
export class Editor {
  grid = {};
  hand = new Hand();
  cursor = '0,0';
  cursorShown = false;
  across = true;
  picked;
  /** Whether the next tile to be moved takes its whole group along. */
  grouping = false;
  #held = [];
  #owedKeys = '';
  #history = [];
  /** The tiles that typing has passed over since the cursor was last put somewhere. */
  #crossed = new Set();
  #onLay;
  #askBlank;
  #complain;

  /** `askBlank` gives a promise of a letter, or of nothing if the player cancels. */
  constructor({ onLay, askBlank, complain }) {
    this.#onLay = onLay;
    this.#askBlank = askBlank;
    this.#complain = complain;
  }

  get spare() {
    return this.hand.tiles;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  faceOf({ cell, id }) {
    return cell ? this.grid[cell] : this.spare.find((face) => face.id === id);
  }

  /** Where the cursor is, to be given to `resume` after a reload. */
  get place() {
    const { cursor, cursorShown, across } = this;
    return { cursor, cursorShown, across, grid: notation(this.grid) };
  }

  resume({ grid, ...cursor } = {}) {
    if (grid === notation(this.grid)) Object.assign(this, cursor);
  }

  /** Takes in all the tiles that the player holds, and the server's grid unless this one is ahead of it. */
  receive(held, grid = this.grid) {
    const drawn = this.#held.length > 0 ? without(held, this.#held) : [];
    const changedElsewhere = notation(grid) !== notation(this.grid);
    // An undo would otherwise take back another window's move, or lay a tile that was dumped.
    if (changedElsewhere || without(this.#held, held).length > 0) this.#history = [];
    [this.#held, this.grid] = [held, grid];
    this.hand.match(without(held, Object.values(grid)), drawn);
    if (changedElsewhere) this.#restAfterLastTile();
    if (this.picked && !this.faceOf(this.picked)) this.picked = undefined;
  }

  #restAfterLastTile() {
    const [last] = Object.keys(this.grid).map(coordinates).sort(([a, b], [c, d]) => c - a || d - b);
    if (!last) return;
    const cell = last.join();
    this.across = Boolean(this.grid[shifted(cell, 0, -1)] || !this.grid[shifted(cell, -1, 0)]);
    this.cursor = this.#beyond(cell, 1);
    this.release();
  }

  lay(grid) {
    this.#history.push({ grid: this.grid, cursor: this.cursor });
    this.#show(grid);
  }

  undo() {
    if (!this.canUndo) return;
    const { grid, cursor } = this.#history.pop();
    this.cursor = cursor;
    this.#crossed.clear();
    this.#show(grid);
  }

  #show(grid) {
    this.grid = grid;
    this.hand.match(without(this.#held, Object.values(grid)));
    this.picked = undefined;
    this.grouping = false;
    this.#onLay();
  }

  /** Puts a tile on a cell. One that is there changes places with it, or goes back to the hand. */
  async put(source, cell) {
    if (this.grouping && source.cell) return this.moveGroup(source.cell, cell);
    let face = this.faceOf(source);
    if (face && !face.letter) face = { ...face, letter: await this.#askBlank() };
    if (!face?.letter || source.cell === cell) return false;
    this.hand.leaving = source.id;
    this.lay(edited(this.grid, { ...(source.cell && { [source.cell]: this.grid[cell] }), [cell]: face }));
    return true;
  }

  lift(cell) {
    if (this.grid[cell]) this.lay(edited(this.grid, { [cell]: undefined }));
  }

  moveGroup(from, to) {
    const [[row, column], [toRow, toColumn]] = [from, to].map(coordinates);
    if (from === to) return;
    if (!this.grid[from]) return this.#complain('Put the cursor on a tile to move its group.');
    const moved = withGroupMoved(this.grid, from, toRow - row, toColumn - column);
    if (!moved) return this.#complain('That group cannot go there: another tile is in the way.');
    this.lay(moved);
    this.cursor = to;
    this.#crossed.clear();
  }

  async tapCell(cell) {
    const { picked } = this;
    this.#crossed.clear();
    if (picked?.cell === cell) {
      this.lift(cell);
    } else if (picked && (this.grouping || !(picked.cell && this.grid[cell]))) {
      await this.put(picked, cell);
      this.cursor = cell;
    } else if (this.grid[cell]) {
      Object.assign(this, { picked: { cell }, cursor: cell, cursorShown: false });
    } else {
      if (this.cursorShown && this.cursor === cell) this.turn();
      this.point(cell);
    }
  }

  /** With the cursor shown a tapped tile goes there; otherwise it waits for a cell. */
  async tapHand(id) {
    if (!this.cursorShown || this.picked?.id) {
      this.picked = this.picked?.id === id ? undefined : { id };
      return;
    }
    this.#skipTiles();
    if (await this.put({ id }, this.cursor)) {
      this.#advance(1);
      this.#skipTiles();
    }
  }

  point(cell) {
    this.#owedKeys = '';
    Object.assign(this, { cursor: cell, cursorShown: true, picked: undefined });
  }

  /** An arrow key. A tile that was chosen in the hand comes along, to be laid by `layPicked`. */
  steer(cell) {
    this.#crossed.clear();
    this.#owedKeys = '';
    Object.assign(this, { cursor: cell, cursorShown: true, picked: this.picked?.id ? this.picked : undefined });
  }

  async layPicked() {
    if (await this.put(this.picked, this.cursor)) this.#advance(1);
  }

  /** Shows a hidden cursor, moving it past any tiles that typing would replace. Says whether it was hidden. */
  reveal() {
    if (this.cursorShown || this.picked?.cell) return false;
    this.#skipTiles();
    this.steer(this.cursor);
    return true;
  }

  turn() {
    this.across = !this.across;
    this.#crossed.clear();
    this.point(this.cursor);
  }

  release() {
    this.#crossed.clear();
    Object.assign(this, { cursorShown: false, picked: undefined });
  }

  /**
   * Crosses a tile that has the letter, or lays one, or else a blank. A tile such as QU is laid by
   * its first key, and its other keys are then ignored.
   */
  type(key, alphabet) {
    const owed = this.#owedKeys;
    if (owed.startsWith(key)) {
      this.#owedKeys = owed.slice(key.length);
      return;
    }
    this.reveal();
    const fits = (face) => face?.letter.startsWith(key);
    const behind = this.#beyond(this.cursor, -1);
    let face = this.grid[this.cursor];
    if (!fits(face) && !this.spare.some(fits) && this.grid[behind] && !this.#crossed.has(behind)) {
      // With tiles S and SZ but no Z, the second key shows that SZ was meant.
      const joined = this.spare.find(({ letter }) => letter === this.grid[behind].letter + key);
      if (joined) return this.lay(edited(this.grid, { [behind]: joined }));
    }
    if (fits(face)) {
      this.#crossed.add(this.cursor);
    } else {
      const blank = alphabet.includes(key) && this.spare.find((each) => each.blank);
      face = this.spare.find(({ letter }) => letter === key) ?? this.spare.find(fits) ?? (blank && { ...blank, letter: key });
      if (!face) return this.#complain(`You have no ${key} to lay.`);
      this.#crossed.delete(this.cursor);
      this.lay(edited(this.grid, { [this.cursor]: face }));
    }
    this.#advance(1);
    this.#owedKeys = face.letter.slice(key.length);
  }

  /** Steps back, and takes back the tile there unless typing only crossed it. */
  backspace() {
    if (this.picked?.cell) return this.lift(this.picked.cell);
    this.#advance(-1);
    if (!this.#crossed.delete(this.cursor)) this.lift(this.cursor);
  }

  #skipTiles() {
    while (this.grid[this.cursor]) {
      this.#crossed.add(this.cursor);
      this.#advance(1);
    }
  }

  #advance(steps) {
    this.point(this.#beyond(this.cursor, steps));
  }

  #beyond(cell, steps) {
    return this.across ? shifted(cell, 0, steps) : shifted(cell, steps, 0);
  }
}
