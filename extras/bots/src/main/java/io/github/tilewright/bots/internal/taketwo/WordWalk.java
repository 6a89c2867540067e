package io.github.tilewright.bots.internal.taketwo;

/** A depth-first walk of the trie along one line of the board, which lays and lifts each word. */
abstract class WordWalk {
  private final Board board;
  private final Rack rack;
  private final Trie trie;
  private final WorkMeter meter;
  private final int minWord;
  private final int step;
  private final int through;

  /** Prepares for the words that run in one direction through one cell. */
  WordWalk(Workspace workspace, int through, int step) {
    this.board = workspace.board;
    this.rack = workspace.rack;
    this.trie = workspace.words;
    this.meter = workspace.meter;
    this.minWord = workspace.minWord;
    this.step = step;
    this.through = through;
  }

  /** Filters the bit set of the letters that could go on an empty cell. */
  abstract long allowed(int cell, long letters);

  /** Picks the letter to try next. */
  abstract int pick(long letters);

  /** Whether to try a blank even for a letter that the rack has. */
  abstract boolean triesEveryBlank();

  abstract boolean shouldStop();

  /** Called while a word lies on the board, from its first cell up to the empty one after. */
  abstract void found(int start, int end);

  /** Walks the words that begin on a cell, which has no tile just before it. */
  final void from(int start) {
    extend(start, Trie.ROOT, start);
  }

  private void extend(int start, int reached, int next) {
    meter.spend(1);
    int node = board.follow(trie, reached, next, step);
    if (node == Trie.NONE) {
      return;
    }
    int cell = next + step * board.lengthFrom(next, step);
    if (cell > through && cell - start >= minWord * step && trie.isWord(node)) {
      found(start, cell);
    }
    long letters = trie.lettersAfter(node) & rack.playable();
    if (letters == 0 || board.isFenced(cell)) {
      return;
    }
    letters = allowed(cell, letters);
    while (letters != 0 && !shouldStop()) {
      int letter = pick(letters);
      letters &= ~(1L << letter);
      int tile = rack.tileFor(letter);
      lay(start, trie.child(node, letter), cell, tile);
      if (tile == letter && rack.count(Rack.BLANK) > 0 && triesEveryBlank()) {
        lay(start, trie.child(node, letter), cell, letter + Rack.BLANK);
      }
    }
  }

  private void lay(int start, int node, int cell, int tile) {
    board.put(cell, tile);
    extend(start, node, cell + step);
    board.undo();
  }
}
