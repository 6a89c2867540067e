package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.List;

/**
 * Lifts tiles until what is left is one valid crossword, a lone tile or an empty board. It tries to
 * lift few.
 */
final class BoardRepair {
  private final Workspace workspace;
  private final Board board;

  /** Each cell's connected group. Numbers are never reused, so the array needs no clearing. */
  private final int[] groupOf;

  private int groups;

  BoardRepair(Workspace workspace) {
    this.workspace = workspace;
    this.board = workspace.board;
    groupOf = new int[board.area()];
  }

  void keepValidPart() {
    trimRuns();
    keepLargestGroup();
  }

  /** Leaves only words, which may be in several groups. */
  void trimRuns() {
    boolean lifted;
    do {
      lifted = false;
      workspace.meter.spend(2 * board.size() + 1);
      for (int i = 0; i < board.size(); i++) {
        int cell = board.cell(i);
        lifted |= trimRun(cell, Board.ACROSS) || trimRun(cell, board.down());
      }
    } while (lifted);
  }

  /** If an invalid run starts on a cell, lifts tiles that are outside the longest word in it. */
  private boolean trimRun(int start, int step) {
    int length = board.has(start - step) ? 0 : board.lengthFrom(start, step);
    if (length < 2 || workspace.isWord(start, step, length)) {
      return false;
    }
    List<Integer> spare = outsideLongestWord(start, step, length);
    List<Integer> loose = new ArrayList<>(spare);
    loose.removeIf(cell -> board.touches(cell, board.turn(step)));
    if (loose.isEmpty()) {
      board.lift(spare.get(workspace.random.nextInt(spare.size())));
    }
    loose.forEach(board::lift);
    return true;
  }

  private List<Integer> outsideLongestWord(int start, int step, int length) {
    List<Integer> cells = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      cells.add(start + i * step);
    }
    for (int kept = Math.min(length - 1, Word.MAX_LENGTH); kept >= workspace.minWord; kept--) {
      workspace.meter.spend(length);
      for (int first = 0; first + kept <= length; first++) {
        if (workspace.isWord(start + first * step, step, kept)) {
          cells.subList(first, first + kept).clear();
          return cells;
        }
      }
    }
    return cells;
  }

  private void keepLargestGroup() {
    int earlier = groups;
    int largest = 0;
    int most = 0;
    for (int i = 0; i < board.size(); i++) {
      int size = groupOf[board.cell(i)] > earlier ? 0 : numberGroup(board.cell(i));
      if (size > most) {
        most = size;
        largest = groups;
      }
    }
    for (int i = board.size() - 1; i >= 0; i--) {
      if (groupOf[board.cell(i)] != largest) {
        board.lift(board.cell(i));
      }
    }
  }

  /** Whether the tiles are connected. The board must not be empty. */
  boolean isConnected() {
    return numberGroup(board.cell(0)) == board.size();
  }

  /** Flood-fills a cell's group with a new number, and returns its size. */
  private int numberGroup(int first) {
    int[] sides = {Board.ACROSS, -Board.ACROSS, board.down(), -board.down()};
    int[] reached = new int[board.size()];
    int count = 0;
    reached[count++] = first;
    groupOf[first] = ++groups;
    for (int i = 0; i < count; i++) {
      for (int side : sides) {
        int cell = reached[i] + side;
        if (board.has(cell) && groupOf[cell] != groups) {
          groupOf[cell] = groups;
          reached[count++] = cell;
        }
      }
    }
    return count;
  }
}
