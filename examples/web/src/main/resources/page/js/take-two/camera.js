import { bounds, cellAt, coordinates } from './grid.js';

const SMALLEST = 14;
const SMALLEST_WITH_VALUES = 24;
const SMALLEST_TO_PLAY = 28;
const COMFORTABLE = 54;
const LARGEST = 84;

/** The pixels kept free above a fitted grid, for the zoom buttons. */
const TOOLS = 28;

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** Which part of the endless grid the board shows: the point at its centre, and a cell's pixels. */
export class Camera {
  #board;
  #row = 0.5;
  #column = 2;
  #size = COMFORTABLE;

  constructor(board) {
    this.#board = board;
    new ResizeObserver(() => this.#apply()).observe(board);
  }

  /** 1 if the columns count to the right, and −1 in an alphabet that is written right to left. */
  get #way() {
    return getComputedStyle(this.#board).direction === 'rtl' ? -1 : 1;
  }

  /** The cell under a point of the window. */
  cellUnder(x, y) {
    const { left, top, width, height } = this.#board.getBoundingClientRect();
    return cellAt(
      Math.floor(this.#row + (y - top - height / 2) / this.#size),
      Math.floor(this.#column + this.#way * (x - left - width / 2) / this.#size),
    );
  }

  pan(x, y) {
    this.#row -= y / this.#size;
    this.#column -= this.#way * x / this.#size;
    this.#apply();
  }

  zoom(factor) {
    this.#size = clamp(this.#size * factor, SMALLEST, LARGEST);
    this.#apply();
  }

  /** Shows all of some cells, with a margin to build in. */
  fit(cells) {
    const { top, left, height, width } = bounds(cells);
    this.#size = clamp(this.#sizeFor(cells), SMALLEST, COMFORTABLE);
    this.#row = top + (height - TOOLS / this.#size) / 2;
    this.#column = left + Math.max(width, cells.length > 0 ? 0 : 4) / 2;
    this.#apply();
  }

  /** Keeps a cell in view. When it nears the edge, this fits the whole grid, or pans if the tiles would get too small. */
  follow(cell, cells) {
    const [row, column] = coordinates(cell).map((coordinate) => coordinate + 0.5);
    const [rows, columns] = [this.#board.clientHeight, this.#board.clientWidth].map((pixels) => Math.max(0, pixels / this.#size / 2 - 1.25));
    if (Math.abs(row - this.#row) <= rows && Math.abs(column - this.#column) <= columns) return;
    if (this.#sizeFor([cell, ...cells]) >= SMALLEST_TO_PLAY) return this.fit([cell, ...cells]);
    this.#row = clamp(this.#row, row - rows, row + rows);
    this.#column = clamp(this.#column, column - columns, column + columns);
    this.#apply();
  }

  #sizeFor(cells) {
    const { height, width } = bounds(cells);
    return Math.floor(Math.min((this.#board.clientHeight - TOOLS) / (height + 2), this.#board.clientWidth / (width + 2)));
  }

  #apply() {
    const { style, classList, clientWidth, clientHeight } = this.#board;
    classList.toggle('distant', this.#size < SMALLEST_WITH_VALUES);
    style.setProperty('--cell', `${this.#size}px`);
    style.setProperty('--x', `${Math.round(clientWidth / 2 - this.#column * this.#size)}px`);
    style.setProperty('--y', `${Math.round(clientHeight / 2 - this.#row * this.#size)}px`);
  }
}
