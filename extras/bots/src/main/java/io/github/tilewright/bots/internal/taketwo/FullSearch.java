package io.github.tilewright.bots.internal.taketwo;

import io.github.tilewright.dictionary.Word;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A complete backtracking search, which offers its goal every crossword of the hand.
 *
 * <p>Laying one legal word after another would miss some, such as a word square whose first two
 * rows make no words downwards. So this search picks a tile and a direction, tries every whole run
 * through it, and fences both ends: that line is then settled. Crossing runs are not checked until
 * they are picked. Once every tile is settled both ways, every run is a word.
 */
final class FullSearch {
  private final Workspace workspace;
  private final Board board;
  private final Goal goal;
  private final BoardRepair repair;
  private final boolean blanksMatter;

  /** The cells whose lines are settled; see {@link #line}. */
  private final BitSet settled = new BitSet();

  private long limit;
  private boolean scattered;

  /**
   * If {@code blanksMatter} is set or there are validators, layouts that differ only in which tile
   * is the blank are all tried.
   */
  FullSearch(Workspace workspace, Goal goal, boolean blanksMatter) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.goal = goal;
    this.blanksMatter = blanksMatter || workspace.hand.hasValidators();
    repair = new BoardRepair(workspace);
  }

  /** Tries every crossword of the hand. It returns false if the units of work ran out first. */
  boolean tryAll(long units) {
    limit = workspace.meter.spent() + units;
    board.clear();
    return IntStream.range(0, Rack.KINDS)
        .filter(kind -> workspace.rack.count(kind) > 0)
        .allMatch(this::tryFrom);
  }

  /** As {@link #tryAll}, for only the crosswords that use a kind of tile that the hand has. */
  boolean tryAllWith(int kind, long units) {
    limit = workspace.meter.spent() + units;
    return tryFrom(kind);
  }

  /**
   * Tries to complete a faulty layout where it lies, since new tiles may mend a run or join two
   * groups: first as it is, and then with its invalid runs trimmed.
   */
  void tryCompleting(int[] layout, long units) {
    if (workspace.tiles.size() > Board.MAX_REACH) {
      return;
    }
    scattered = true;
    board.restore(layout);
    limit = workspace.meter.spent() + units / 2;
    settleNext();
    repair.trimRuns();
    if (board.size() < layout.length) {
      limit = workspace.meter.spent() + units / 2;
      settleNext();
    }
    scattered = false;
  }

  private boolean tryFrom(int kind) {
    if (workspace.tiles.size() > Board.MAX_REACH) {
      return false;
    }
    int faces = kind == Rack.BLANK ? workspace.rules.tiles().alphabet().size() : 1;
    for (int tile = kind; tile < kind + faces && !shouldStop(); tile++) {
      board.clear();
      board.put(board.centre(), tile);
      if (workspace.hand.hasValidators()) {
        settleNext();
      } else {
        // Only a validator can tell a crossword from its transpose, so let the first word go
        // across.
        new Line(board.centre(), Board.ACROSS).tryWords();
      }
    }
    return !workspace.meter.hasReached(limit);
  }

  private boolean shouldStop() {
    return workspace.meter.hasReached(limit) || goal.isMet();
  }

  /** Settles one more line: first any where tiles already touch, as few words will fit there. */
  private void settleNext() {
    workspace.meter.spend(1 + board.size() / 4);
    int lone = -1;
    for (int i = 2 * board.size() - 1; i >= 0; i--) {
      int cell = board.cell(i / 2);
      int step = stepOf(i);
      if (!settled.get(line(cell, step))) {
        if (board.touches(cell, step)) {
          new Line(cell, step).tryAll();
          return;
        }
        lone = i;
      }
    }
    if (lone >= 0) {
      new Line(board.cell(lone / 2), stepOf(lone)).tryAll();
    } else if (board.size() > 1 && (!scattered || repair.isConnected())) {
      goal.offer();
    }
  }

  private int stepOf(int number) {
    return number % 2 == 0 ? Board.ACROSS : board.down();
  }

  private static int line(int cell, int step) {
    return 2 * cell + (step == Board.ACROSS ? 0 : 1);
  }

  /** The ways to settle one tile in one direction. */
  private final class Line extends WordWalk {
    private final int step;
    private final int first;
    private final int before = board.size();

    Line(int cell, int step) {
      super(workspace, cell, step);
      this.step = step;
      this.first = board.startOf(cell, step);
    }

    void tryAll() {
      tryWords();
      int length = board.lengthFrom(first, step);
      if (!shouldStop() && (length == 1 || workspace.isWord(first, step, length))) {
        settle(first, first + length * step);
      }
    }

    /** Tries each word that adds at least one tile to this line. */
    void tryWords() {
      int spare = workspace.rack.size();
      for (int start = first; spare >= 0 && !board.isFenced(start); start -= step) {
        if (shouldStop() || first - start >= Word.MAX_LENGTH * step) {
          return;
        }
        if (!board.has(start - step)) {
          from(start);
        }
        spare -= board.has(start - step) ? 0 : 1;
      }
    }

    private void settle(int start, int end) {
      mark(start, end, true);
      board.fence(start - step);
      board.fence(end);
      settleNext();
      board.unfence(end);
      board.unfence(start - step);
      mark(start, end, false);
    }

    private void mark(int start, int end, boolean value) {
      for (int cell = start; cell < end; cell += step) {
        settled.set(line(cell, step), value);
      }
    }

    @Override
    long allowed(int cell, long letters) {
      return letters;
    }

    @Override
    int pick(long letters) {
      return Long.numberOfTrailingZeros(letters);
    }

    @Override
    boolean triesEveryBlank() {
      return blanksMatter;
    }

    @Override
    boolean shouldStop() {
      return FullSearch.this.shouldStop();
    }

    @Override
    void found(int start, int end) {
      if (board.size() > before) {
        settle(start, end);
      }
    }
  }
}
