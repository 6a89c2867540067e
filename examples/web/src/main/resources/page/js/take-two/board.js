// Draws grids: one on the board, and the others in small.

import { h } from '../dom.js';
import { describe, tile } from '../tile.js';
import { count, points } from '../words.js';
import { bounds, coordinates, neighbours, tileText } from './grid.js';

function at(cell) {
  const [row, column] = coordinates(cell);
  return `--row: ${row}; --column: ${column}`;
}

/** How the server has judged each cell of a player's grid. */
function judge({ invalid, pieces, lifted }, choosing) {
  if (!pieces) {
    const cells = new Set(invalid.flatMap((run) => run.cells));
    return (cell) => cells.has(cell) && 'invalid';
  }
  return (cell) => {
    const piece = pieces.find(({ cells }) => cells.includes(cell));
    if (lifted.includes(cell)) return 'invalid lifted';
    return !piece || !(choosing || piece.counted) ? 'lifted' : false;
  };
}

/** A free square beside each piece, for its score: if possible, one that touches no other piece. */
export function priceCells(pieces, grid) {
  const taken = new Set(Object.keys(grid));
  return pieces.map(({ cells }) => {
    const free = cells.flatMap(neighbours).filter((next) => !taken.has(next));
    const cell = free.find((next) => neighbours(next).every((beside) => !grid[beside] || cells.includes(beside))) ?? free[0];
    taken.add(cell);
    return cell;
  });
}

function prices(pieces, grid) {
  return priceCells(pieces, grid).map((cell, i) => cell && h('span', { class: 'price', style: at(cell) }, h('bdi', { dir: 'ltr' }, points(pieces[i].score))));
}

/** A grid, which may be ahead of the one that the server has for its player. */
export function laidTiles(player, grid, { chosen, picked, dragged }) {
  const verdict = judge(player, Boolean(chosen));
  const isSaved = (cell) => player.grid[cell] && tileText(player.grid[cell]) === tileText(grid[cell]);
  return [
    Object.entries(grid).map(([cell, face]) => tile(face, {
      class: [verdict(cell), chosen?.cells.includes(cell) && 'gold', cell === picked && 'picked', cell === dragged && 'used', !isSaved(cell) && 'unsaved'],
      style: at(cell),
      'data-key': cell,
      'data-cell': cell,
      'aria-label': `${describe(face)}, at ${cell}`,
    })),
    chosen && prices(player.pieces, grid),
  ];
}

export const marker = (name, cell, style) => h('span', { class: [name, style], style: at(cell), 'data-key': name });

/** What a screen reader says of the cursor. */
export function describeCursor({ cursor, grid, across }) {
  const [row, column] = coordinates(cursor);
  return `${grid[cursor] ? describe(grid[cursor]) : 'Empty'}, row ${row}, column ${column}, ${across ? 'across' : 'down'}`;
}

function progress(player, scene) {
  if (scene.phase === 'dealt') return player.ready ? 'Ready' : 'Not ready';
  if (scene.phase === 'settling' && player.awaited) return 'Choosing a piece';
  return `${Object.keys(player.grid).length} of ${count(player.hand.length, 'tile')}${player.stuck ? ', stuck' : ''}`;
}

/** A player's progress, and the shape of their grid. With `canLook`, a tap on it shows that grid on the board. */
export function thumbnail(player, scene, canLook) {
  const cells = Object.keys(player.grid);
  const { top, left, height, width } = bounds(cells);
  const verdict = judge(player, false);
  const look = canLook && { 'data-action': 'look', 'data-seat': player.seat, title: 'Show this grid' };
  return h(canLook ? 'button' : 'div', { class: 'progress', ...look },
    h('span', { class: 'thumbnail', 'aria-hidden': 'true', style: `--top: ${top}; --left: ${left}; --height: ${height}; --width: ${width}` },
      cells.map((cell) => h('i', { class: verdict(cell), style: at(cell) }))),
    h('span', { class: 'tally' },
      h('span', {}, progress(player, scene)),
      h('progress', { max: Math.max(1, player.hand.length), value: cells.length, 'aria-hidden': 'true' })));
}
