package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The rules' scorer, applied to a board. The standard scorer has a fast path: a sum of values. */
final class BoardScorer {
  private static final int MAX_REMEMBERED = 200_000;
  private static final int COST_OF_ASKING = 10;

  private final Workspace workspace;
  private final Board board;
  private final TileSet set;
  private final boolean standard;
  private final double[] values = new double[Rack.KINDS];

  /** What each kind of tile earns if it is the only one left over. */
  private final double[] ifLeft = new double[Rack.KINDS];

  private final Map<String, Integer> remembered = new HashMap<>();

  BoardScorer(Workspace workspace) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.set = workspace.rules.tiles();
    standard = isStandard(workspace.rules);
    for (Tile tile : new TreeSet<>(workspace.tiles)) {
      values[Rack.encode(tile)] = set.value(tile);
      ifLeft[Rack.encode(tile)] = leftovers(ImmutableList.of(tile));
    }
  }

  static boolean isStandard(TakeTwo rules) {
    return !rules.scorerName().isPresent();
  }

  double value(int tile) {
    return values[Rack.kindOf(tile)];
  }

  /** What the game would pay for the board, which is one valid crossword. */
  double total() {
    workspace.meter.spend(board.size());
    double total = standard ? workspace.rack.total(ifLeft) : leftovers(onRack());
    for (int i = 0; i < board.size(); i++) {
      total += runFrom(board.cell(i), Board.ACROSS) + runFrom(board.cell(i), board.down());
    }
    return total;
  }

  /** What the newest tiles, which are in one line, have added to the {@link #total}. */
  double gain(int before, int step) {
    int first = board.cell(before);
    int start = board.startOf(first, step);
    double gain = runFrom(start, step);
    int cross = board.turn(step);
    int last = start - step;
    for (int i = before; i < board.size(); i++) {
      int cell = board.cell(i);
      gain -= ifLeft[Rack.kindOf(board.tile(cell))] + price(last + step, step, cell);
      last = cell;
      if (board.touches(cell, cross)) {
        int top = board.startOf(cell, cross);
        gain += runFrom(top, cross) - price(top, cross, cell) - tailAfter(cell, cross);
      }
    }
    workspace.meter.spend(board.size() - before);
    return gain - tailAfter(last, step);
  }

  private double runFrom(int start, int step) {
    return board.has(start - step) ? 0 : tailAfter(start - step, step);
  }

  private double tailAfter(int cell, int step) {
    return price(cell + step, step, cell + step * (1 + board.lengthFrom(cell + step, step)));
  }

  /** The price of the word from one cell up to another; nothing for a lone tile or none. */
  private double price(int start, int step, int end) {
    if (end - start < 2 * step) {
      return 0;
    }
    if (standard) {
      double sum = 0;
      for (int cell = start; cell < end; cell += step) {
        sum += value(board.tile(cell));
      }
      return sum;
    }
    StringBuilder tiles = new StringBuilder();
    for (int cell = start; cell < end; cell += step) {
      tiles.append((char) board.tile(cell));
    }
    workspace.meter.spend(COST_OF_ASKING);
    if (remembered.size() == MAX_REMEMBERED) {
      remembered.clear();
    }
    return remembered.computeIfAbsent(tiles.toString(), this::ask);
  }

  private int ask(String tiles) {
    Map<Cell, Tile> row = new HashMap<>();
    for (int i = 0; i < tiles.length(); i++) {
      row.put(new Cell(0, i), Rack.decode(tiles.charAt(i), set.alphabet()));
    }
    workspace.meter.spend(COST_OF_ASKING * tiles.length());
    return workspace.rules.scorer().points(Crossword.of(row).runs().get(0).playedWith(set));
  }

  private List<Tile> onRack() {
    List<Tile> tiles = new ArrayList<>();
    for (int kind = 0; kind < Rack.KINDS; kind++) {
      for (int i = 0; i < workspace.rack.count(kind); i++) {
        tiles.add(Rack.decode(kind, set.alphabet()).lifted());
      }
    }
    return tiles;
  }

  private int leftovers(List<Tile> tiles) {
    return Score.of(workspace.rules.scorer(), ImmutableList.of(), tiles, set).total();
  }
}
