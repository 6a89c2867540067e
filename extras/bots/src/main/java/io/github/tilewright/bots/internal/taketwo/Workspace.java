package io.github.tilewright.bots.internal.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Tile;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** One call's hand, grid and working state, which its searches share. */
final class Workspace {
  final TakeTwo rules;
  final WordIndex index;
  final Trie words;
  final List<Tile> tiles;
  final Hand hand;
  final WorkMeter meter;
  final SplittableRandom random;
  final Rack rack;
  final Board board;
  final int minWord;

  /** The grid that the player has now, in whatever state. */
  final Crossword grid;

  /** As much of {@link #grid} as is near enough to its largest group to be on the board. */
  final int[] oldLayout;

  /** The player's own valid words, which may stay even if the vocabulary lacks them. */
  private final Set<ByteBuffer> ownWords = new HashSet<>();

  Workspace(Hand hand, KnownWords known, Crossword grid, WorkMeter meter, long seed) {
    this.rules = hand.rules();
    this.index = WordIndex.of(rules, known);
    this.words = index.trieForOneSearch(known);
    this.tiles = hand.tiles();
    this.hand = hand;
    this.grid = grid;
    this.meter = meter;
    minWord = rules.minWord();
    random = new SplittableRandom(seed);
    rack = new Rack(tiles, index.vowels());
    Cell middle =
        grid.groups().stream()
            .max(Comparator.comparingInt(Crossword::size))
            .map(group -> Iterables.get(group.tiles().keySet(), group.size() / 2))
            .orElse(new Cell(0, 0));
    board = new Board(rack, rules.tiles().alphabet(), middle);
    Hand.checkAlphabet(rules, grid.tiles().values());
    oldLayout = board.layoutOf(grid);
    List<Tile> missing = minus(grid.tiles().values(), tiles);
    checkArgument(missing.isEmpty(), "the grid has tiles that the hand lacks: %s", missing);
    for (Run run : grid.runs()) {
      run.word()
          .filter(rules.spelling()::contains)
          .ifPresent(word -> ownWords.add(ByteBuffer.wrap(WordIndex.spell(word))));
    }
  }

  /** The multiset difference. All blanks count as equal, whatever letter they stand for. */
  static List<Tile> minus(Iterable<Tile> some, Iterable<Tile> others) {
    Multiset<Tile> left = HashMultiset.create(Iterables.transform(some, Tile::lifted));
    others.forEach(tile -> left.remove(tile.lifted()));
    return ImmutableList.sortedCopyOf(left);
  }

  /** Whether the end of the game would keep every tile of a grid. */
  static boolean countsWhole(TakeTwo rules, List<Tile> hand, Crossword grid) {
    return rules.appraise(hand, grid).counted().orElse(Crossword.empty()).size() == grid.size();
  }

  /**
   * Whether a line of tiles is a valid run. The BruteForceProperties tests check that this matches
   * the rules.
   */
  boolean isWord(int start, int step, int length) {
    return length >= minWord && (isKnown(start, step, length) || isOwn(start, step, length));
  }

  private boolean isKnown(int start, int step, int length) {
    int node = Trie.ROOT;
    for (int i = 0; i < length && node != Trie.NONE; i++) {
      node = words.child(node, board.letter(start + i * step));
    }
    return words.isWord(node);
  }

  private boolean isOwn(int start, int step, int length) {
    if (ownWords.isEmpty()) {
      return false;
    }
    byte[] letters = new byte[length];
    for (int i = 0; i < length; i++) {
      letters[i] = (byte) board.letter(start + i * step);
    }
    return ownWords.contains(ByteBuffer.wrap(letters));
  }

  /**
   * Whether the validators allow the board to be laid and, if {@code called} is set, allow the call
   * "Take two!" after it.
   */
  boolean isAllowed(boolean called) {
    if (!hand.hasValidators()) {
      return true;
    }
    Crossword laid = gridToAskAbout();
    return called ? hand.allowsCall(laid) : hand.allowsLay(laid);
  }

  double leadWithBonuses() {
    return hand.leadWith(gridToAskAbout());
  }

  /** Asking the real game about the board is slow, and is charged as such. */
  private Crossword gridToAskAbout() {
    meter.spend(100 * (board.size() + 1));
    return toGrid(board.layout());
  }

  /** A layout as the player gets it: where the old grid was, or else with its corner on 0,0. */
  Crossword toGrid(int[] layout) {
    Crossword laid = board.toCrossword(layout);
    if (!grid.isEmpty() || laid.isEmpty()) {
      return laid;
    }
    int left = laid.tiles().keySet().stream().mapToInt(Cell::column).min().getAsInt();
    return laid.shift(-laid.tiles().firstKey().row(), -left);
  }

  /** As {@link #toGrid}, for a final answer, which is checked against the rules. */
  Crossword toResult(int[] layout) {
    Crossword laid = toGrid(layout);
    List<Violation> faults = laid.check(rules.lexicon(), minWord);
    checkArgument(faults.isEmpty(), "the vocabulary was made for another lexicon: %s", faults);
    return laid;
  }
}
