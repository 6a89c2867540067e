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

/** The grid with the tiles that touch a cell moved together; undefined if another is in the way. */
export function withGroupMoved(grid, cell, rows, columns) {
  const group = new Set([cell]);
  for (const member of group) {
    [[0, 1], [0, -1], [1, 0], [-1, 0]].map((step) => shifted(member, ...step)).filter((next) => grid[next]).forEach((next) => group.add(next));
  }
  const moved = Object.entries(grid).map(([at, face]) => [group.has(at) ? shifted(at, rows, columns) : at, face]);
  return new Set(moved.map(([at]) => at)).size === moved.length ? Object.fromEntries(moved) : undefined;
}

/** The tiles of a hand that are not on a grid, each with an id that a draw does not change. */
export function unplaced(hand, grid) {
  const left = hand.map((face, index) => ({ ...face, id: face.letter + (index - hand.findIndex(({ letter }) => letter === face.letter)) }));
  for (const laid of Object.values(grid)) {
    const at = left.findLastIndex((face) => (laid.blank ? face.blank : face.letter === laid.letter));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** The grid as a record writes it, with each tile in a block of its own. */
export function notation(grid) {
  return Object.entries(grid).map(([cell, { letter, blank }]) => `${cell} ${blank ? '?' : ''}${letter}`).join(' ') || '-';
}
