package io.github.tilewright.anagrams;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * Finds each way to spell a word from the pool and a group of the table's words, once. The rule
 * sheet has yet to judge the claims found.
 */
final class ClaimFinder {
  /** With more letters in the pool, one search for each group costs more than one for them all. */
  static final int SMALL_POOL = 12;

  /** How many groups get a search of their own even so, to find the best claims early. */
  static final int BEST_GROUPS = 3;

  record Found(Group group, Word word) {}

  private final AnagramsView view;
  private final Seat seat;
  private final MoveText text;
  private final SearchableLexicon lexicon;
  private final Letters pool;
  private final WordFinder withPool;
  private final List<Group> groups;

  ClaimFinder(AnagramsView view, Seat seat) {
    this.view = view;
    this.seat = seat;
    text = new MoveText(view);
    lexicon = view.rules().searchableLexicon();
    pool = view.pool();
    withPool = lexicon.using(pool);
    groups = Group.allOf(view, group -> true);
  }

  Iterable<AnagramsMove> inAlphabetOrder() {
    if (pool.size() > SMALL_POOL) {
      return Iterables.transform(searchAll(groups), this::claim);
    }
    List<Found> found = new ArrayList<>();
    groups.forEach(group -> found.addAll(search(group)));
    found.sort(comparing(Found::word));
    return Lists.transform(found, this::claim);
  }

  /**
   * The claims that take the most letters from rivals come first, and of those the longest. Each
   * search is made only when its claims are reached. Under the standard scores, claims that cannot
   * reach the bound are left out.
   */
  Iterable<AnagramsMove> bestFirst(IntSupplier leastGain) {
    boolean standard =
        !view.rules().scorerName().isPresent() && view.rules().bonusNames().isEmpty();
    List<Word> own = view.wordsOf(seat);
    List<Group> sorted =
        ImmutableList.sortedCopyOf(comparingInt(group -> -gain(group, own)), groups);
    int best = pool.size() > SMALL_POOL ? Math.min(BEST_GROUPS, sorted.size()) : sorted.size();
    return FluentIterable.from(sorted.subList(0, best))
        .transformAndConcat(this::longestFirst)
        .append(searchAll(sorted.subList(best, sorted.size())))
        .filter(found -> !standard || mostGain(found, own) >= leastGain.getAsInt())
        .transform(this::claim);
  }

  /** The most that a claim adds to the lead. It adds less if it robs a rival who is behind. */
  private static int mostGain(Found found, List<Word> own) {
    return gain(found.group, own) + found.word.length() - found.group.letters().size() - 2;
  }

  /** What a group adds to a claim's lead under the standard scores, in which a word is n − 2. */
  private static int gain(Group group, List<Word> own) {
    int gain = 0;
    for (Word word : group.words()) {
      gain += own.contains(word) ? 2 : 2 * word.length() - 2;
    }
    return gain;
  }

  private List<Found> longestFirst(Group group) {
    return ImmutableList.sortedCopyOf(comparingInt(found -> -found.word.length()), search(group));
  }

  private List<Found> search(Group group) {
    List<Word> made = new ArrayList<>(withPool.extensionsOf(group.letters()));
    if (group.words().size() > 1) {
      made.addAll(lexicon.anagramsOf(group.letters()));
    }
    return Lists.transform(made, word -> new Found(group, word));
  }

  /** It goes a first letter at a time, so that a caller with a time limit never waits long. */
  private Iterable<Found> searchAll(List<Group> some) {
    if (some.isEmpty()) {
      return ImmutableList.of();
    }
    GroupWalk walk = new GroupWalk(lexicon.root(), pool, some);
    return FluentIterable.from(pool.alphabet().letters()).transformAndConcat(walk::startingWith);
  }

  private AnagramsMove claim(Found found) {
    return text.claim(seat, found.group.words(), found.word);
  }
}
