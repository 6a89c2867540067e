package io.github.tilewright.examples.bots.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Tile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;

/** One call's hand, grid and working state, which its searches share. */
final class Job {
  final TakeTwo rules;
  final WordIndex index;
  final List<Tile> hand;
  final Judge judge;
  final Effort effort;
  final SplittableRandom random;
  final Rack rack;
  final Board board;
  final int minWord;

  /** The grid that the player has now, in whatever state. */
  final Crossword grid;

  /** As much of {@link #grid} as is near enough to its largest group to be on the board. */
  final int[] given;

  /** The player's own valid words, which may stay even if the vocabulary lacks them. */
  private final Trie ownWords;

  Job(Judge judge, WordIndex index, Crossword grid, Effort effort, long seed) {
    this.rules = judge.rules();
    this.index = index;
    this.hand = judge.hand();
    this.judge = judge;
    this.grid = grid;
    this.effort = effort;
    minWord = rules.minWord();
    random = new SplittableRandom(seed);
    rack = new Rack(hand, index.vowels());
    Cell middle =
        grid.groups().stream()
            .max(Comparator.comparingInt(Crossword::size))
            .map(group -> Iterables.get(group.tiles().keySet(), group.size() / 2))
            .orElse(new Cell(0, 0));
    board = new Board(rack, rules.tiles().alphabet(), middle);
    Judge.checkAlphabet(rules, grid.tiles().values());
    given = board.layoutOf(grid);
    List<Tile> missing = minus(grid.tiles().values(), hand);
    checkArgument(missing.isEmpty(), "the grid has tiles that the hand lacks: %s", missing);
    Set<byte[]> own = new TreeSet<>(Arrays::compare);
    for (Run run : grid.runs()) {
      run.word()
          .filter(word -> rules.lexicon().contains(word.toString()))
          .ifPresent(word -> own.add(WordIndex.spell(word)));
    }
    ownWords = new Trie(List.copyOf(own));
  }

  /** Some tiles less others, with every blank free again. */
  static List<Tile> minus(Iterable<Tile> tiles, Iterable<Tile> others) {
    Multiset<Tile> left = HashMultiset.create(Iterables.transform(tiles, Tile::lifted));
    others.forEach(tile -> left.remove(tile.lifted()));
    return ImmutableList.sortedCopyOf(left);
  }

  /** Whether some tiles in line on the board may stand as a run. */
  boolean isWord(int start, int step, int length) {
    return length >= minWord
        && (spells(index.trie(), start, step, length) || spells(ownWords, start, step, length));
  }

  private boolean spells(Trie trie, int start, int step, int length) {
    int node = Trie.ROOT;
    for (int i = 0; i < length && node != Trie.NONE; i++) {
      node = trie.child(node, board.letter(start + i * step));
    }
    return trie.isWord(node);
  }

  /** Whether the validators allow the board to be laid, and called on if that is asked. */
  boolean isAllowed(boolean called) {
    if (!judge.hasValidators()) {
      return true;
    }
    effort.spend(100 * (board.size() + 1));
    Crossword laid = toGrid(board.layout());
    return called ? judge.allowsCall(laid) : judge.allowsLay(laid);
  }

  /** A layout as the player gets it: where the old grid was, or else with its corner on 0,0. */
  Crossword toGrid(int[] layout) {
    Crossword laid = board.toCrossword(layout);
    if (!grid.isEmpty() || laid.isEmpty()) {
      return laid;
    }
    int left = laid.tiles().keySet().stream().mapToInt(Cell::column).min().orElseThrow();
    return laid.shift(-laid.tiles().firstKey().row(), -left);
  }

  /** As {@link #toGrid}, for a result, which the real rules check. */
  Crossword toResult(int[] layout) {
    Crossword laid = toGrid(layout);
    List<Violation> faults = laid.check(rules.lexicon(), minWord);
    checkArgument(faults.isEmpty(), "the vocabulary was made for another lexicon: %s", faults);
    return laid;
  }
}
