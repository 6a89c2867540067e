package io.github.tilewright.bots.internal.taketwo;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Adds words to a valid crossword until none fits: each time, the best of a random sample. */
final class WordPlacer {
  /** The work to spend on the words from one cell. A large rack has far too many to list. */
  private static final int PER_START = 120;

  /** After this much work, the best word found so far is taken. */
  private static final int PER_WORD = 1500;

  /** How many cells before an anchor a word may begin. Longer words are too rare to look for. */
  private static final int FURTHEST_START = 15;

  private static final int FIRST_WORD_TRIES = 16;
  private static final int[] NOTHING = {};

  private final Workspace workspace;
  private final Board board;
  private final Goal goal;
  private boolean asksValidators;
  private long urgent;
  private int[] best = NOTHING;
  private double bestRating;

  WordPlacer(Workspace workspace, Goal goal) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.goal = goal;
  }

  /**
   * Fills the board, and offers it to the goal. If {@code askValidators} is set, each word is
   * checked with them before it is laid.
   */
  void fill(boolean askValidators) {
    asksValidators = askValidators;
    urgent = goal.beginFilling();
    while (workspace.rack.size() > 0 && chooseWord()) {
      board.add(best);
      if (workspace.hand.hasValidators()) {
        goal.offer(); // Validators may refuse every larger layout.
      }
    }
    if (board.size() == 1) {
      board.clear();
    }
    goal.offer();
    goal.endFilling();
  }

  private boolean chooseWord() {
    best = NOTHING;
    bestRating = Double.NEGATIVE_INFINITY;
    long enough = workspace.meter.spent() + PER_WORD;
    int[] anchors = anchors();
    for (int left = anchors.length; left > 0 && !workspace.meter.isOver(); left--) {
      int drawn = workspace.random.nextInt(left);
      int anchor = anchors[drawn];
      anchors[drawn] = anchors[left - 1];
      new Sample(anchor, Board.ACROSS).walk();
      new Sample(anchor, board.down()).walk();
      if (best.length > 0
          && (best.length == workspace.rack.size() || workspace.meter.hasReached(enough))) {
        break;
      }
    }
    return best.length > 0;
  }

  /** The empty cells beside a tile, one of which any new word must cover. */
  private int[] anchors() {
    if (board.size() == 0) {
      return IntStream.generate(board::centre).limit(FIRST_WORD_TRIES).toArray();
    }
    int[] sides = {Board.ACROSS, -Board.ACROSS, board.down(), -board.down()};
    int[] anchors = new int[sides.length * board.size()];
    int count = 0;
    for (int i = 0; i < board.size(); i++) {
      for (int side : sides) {
        int cell = board.cell(i) + side;
        if (isFree(cell)) {
          board.fence(cell); // A temporary mark, so that the cell is listed once.
          anchors[count++] = cell;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      board.unfence(anchors[i]);
    }
    workspace.meter.spend(board.size());
    return Arrays.copyOf(anchors, count);
  }

  private boolean isFree(int cell) {
    return !board.has(cell) && !board.isFenced(cell);
  }

  /** Some of the words through one anchor that leave every crossing run a word. */
  private final class Sample extends WordWalk {
    private final int anchor;
    private final int step;
    private final int cross;
    private final int before = board.size();
    private long limit;

    Sample(int anchor, int step) {
      super(workspace, anchor, step);
      this.anchor = anchor;
      this.step = step;
      this.cross = board.turn(step);
    }

    void walk() {
      if (allowed(anchor, workspace.rack.playable()) == 0) {
        return;
      }
      int start = board.startOf(anchor, step);
      int room = before == 0 ? 1 : Math.min(workspace.rack.size(), FURTHEST_START);
      do {
        limit = workspace.meter.spent() + PER_START;
        from(start);
        start -= step;
      } while (--room > 0 && isClear(start));
    }

    /** Whether a word can start on a cell without covering another anchor. */
    private boolean isClear(int cell) {
      return isFree(cell) && !board.touches(cell, step) && !board.touches(cell, cross);
    }

    @Override
    long allowed(int cell, long letters) {
      if (!board.touches(cell, cross)) {
        return letters;
      }
      Trie trie = workspace.words;
      int start = board.startOf(cell, cross);
      int node = board.follow(trie, Trie.ROOT, start, cross);
      int length = (cell - start) / cross + 1 + board.lengthFrom(cell + cross, cross);
      workspace.meter.spend(1);
      if (node == Trie.NONE || length < workspace.minWord) {
        return 0;
      }
      long fitting = 0;
      for (long rest = letters & trie.lettersAfter(node); rest != 0; rest &= rest - 1) {
        int child = trie.child(node, Long.numberOfTrailingZeros(rest));
        if (trie.isWord(board.follow(trie, child, cell + cross, cross))) {
          fitting |= Long.lowestOneBit(rest);
        }
      }
      return fitting;
    }

    @Override
    int pick(long letters) {
      long choice = (letters & urgent) != 0 ? letters & urgent : letters;
      for (int skip = workspace.random.nextInt(Long.bitCount(choice)); skip > 0; skip--) {
        choice &= choice - 1;
      }
      return Long.numberOfTrailingZeros(choice);
    }

    @Override
    boolean triesEveryBlank() {
      return false;
    }

    @Override
    boolean shouldStop() {
      return workspace.meter.hasReached(limit);
    }

    @Override
    void found(int start, int end) {
      double rating = goal.rateWord(before, step);
      if (rating > bestRating && (!asksValidators || workspace.isAllowed(false))) {
        bestRating = rating;
        best = board.layoutSince(before);
      }
    }
  }
}
