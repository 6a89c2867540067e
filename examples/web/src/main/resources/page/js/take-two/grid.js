// A grid is a plain object from cells, written "ROW,COL", to tiles. These functions never change one.

export const cellAt = (row, column) => `${row},${column}`;

export const coordinates = (cell) => cell.split(',').map(Number);

export function shifted(cell, rows, columns) {
  const [row, column] = coordinates(cell);
  return cellAt(row + rows, column + columns);
}

/** The smallest box that holds some cells. */
export function bounds(cells) {
  const points = (cells.length > 0 ? cells : ['0,0']).map(coordinates);
  const [rows, columns] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return { top, left, height: Math.max(...rows) - top + 1, width: Math.max(...columns) - left + 1 };
}

/** The grid with some cells set, or emptied where the change is undefined. */
export function edited(grid, changes) {
  return Object.fromEntries(Object.entries({ ...grid, ...changes }).filter(([, face]) => face));
}

export const neighbours = (cell) => [[0, -1], [-1, 0], [0, 1], [1, 0]].map((step) => shifted(cell, ...step));

/** The grid with the tiles that touch a cell moved together; undefined if another is in the way. */
export function withGroupMoved(grid, cell, rows, columns) {
  const group = new Set([cell]);
  for (const member of group) {
    neighbours(member).filter((next) => grid[next]).forEach((next) => group.add(next));
  }
  const moved = Object.entries(grid).map(([at, face]) => [group.has(at) ? shifted(at, rows, columns) : at, face]);
  return new Set(moved.map(([at]) => at)).size === moved.length ? Object.fromEntries(moved) : undefined;
}

/** A tile as a record writes it. */
export const tileText = ({ letter, blank }) => (blank ? '?' : '') + (/^\p{L}?$/u.test(letter) ? letter : `[${letter}]`);

/** The grid as a record writes it, with each tile in a block of its own. Equal grids give equal texts. */
export function notation(grid) {
  return Object.keys(grid).sort().map((cell) => `${cell} ${tileText(grid[cell])}`).join(' ') || '-';
}
