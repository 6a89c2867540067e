import { coordinates, edited, shifted, unplaced, withGroupMoved } from './grid.js';

/**
 * The player's grid as they arrange it, ahead of the server, with a cursor and a picked-up tile.
 * A tile's source is `{cell}` on the grid, or `{id}` in the hand. It knows nothing of words.
 */
export class Editor {
  grid = {};
  hand = [];
  cursor = '0,0';
  cursorShown = false;
  across = true;
  picked;
  #history = [];
  #crossed = new Set();
  #onLay;
  #askBlank;

  /** `askBlank` gives a promise of a letter, or of nothing if the player thinks better of it. */
  constructor(onLay, askBlank) {
    this.#onLay = onLay;
    this.#askBlank = askBlank;
  }

  get spare() {
    return unplaced(this.hand, this.grid);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  faceOf({ cell, id }) {
    return cell ? this.grid[cell] : this.spare.find((face) => face.id === id);
  }

  lay(grid) {
    this.#history.push({ grid: this.grid, cursor: this.cursor });
    this.#show(grid);
  }

  undo() {
    if (!this.canUndo) return;
    const { grid, cursor } = this.#history.pop();
    this.cursor = cursor;
    this.#show(grid);
  }

  #show(grid) {
    this.grid = grid;
    this.picked = undefined;
    this.#onLay();
  }

  /** Puts a tile on a cell. One that is there changes places with it, or goes back to the hand. */
  async put(source, cell) {
    let face = this.faceOf(source);
    if (face && !face.letter) face = { ...face, letter: await this.#askBlank() };
    if (!face?.letter || source.cell === cell) return false;
    this.lay(edited(this.grid, { ...(source.cell && { [source.cell]: this.grid[cell] }), [cell]: face }));
    return true;
  }

  lift(cell) {
    if (this.grid[cell]) this.lay(edited(this.grid, { [cell]: undefined }));
  }

  moveGroup(from, to) {
    const [[row, column], [toRow, toColumn]] = [from, to].map(coordinates);
    const moved = this.grid[from] && withGroupMoved(this.grid, from, toRow - row, toColumn - column);
    if (moved) {
      this.lay(moved);
      this.cursor = to;
    }
  }

  async tapCell(cell) {
    const { picked } = this;
    if (picked?.cell === cell) {
      this.lift(cell);
    } else if (picked && !(picked.cell && this.grid[cell])) {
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
    if (!this.cursorShown) {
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
    Object.assign(this, { cursor: cell, cursorShown: true, picked: undefined });
  }

  turn() {
    this.across = !this.across;
    this.point(this.cursor);
  }

  release() {
    Object.assign(this, { cursorShown: false, picked: undefined });
  }

  /** Crosses a tile that has the letter, or lays one, or else a blank. Says whether it could. */
  type(letter) {
    if (this.grid[this.cursor]?.letter === letter) {
      this.#crossed.add(this.cursor);
    } else {
      const face = this.spare.find((each) => each.letter === letter) ?? this.spare.find(({ blank }) => blank);
      if (!face) return false;
      this.#crossed.delete(this.cursor);
      this.lay(edited(this.grid, { [this.cursor]: { ...face, letter } }));
    }
    this.#advance(1);
    return true;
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
    this.point(this.across ? shifted(this.cursor, 0, steps) : shifted(this.cursor, steps, 0));
  }
}
