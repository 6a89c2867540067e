package io.github.tilewright.anagrams;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds each way to spell a word from the pool and a group of the table's words, once. The empty
 * group is for a write. The rule sheet has yet to judge the claims found.
 */
final class ClaimFinder {
  /** With more letters in the pool, one search for each group costs more than one for them all. */
  static final int SMALL_POOL = 12;

  /** How many groups get a search of their own even so, to find the best claims early. */
  static final int BEST_GROUPS = 8;

  private record Found(List<Word> group, Word word) {}

  private final AnagramsView view;
  private final Seat seat;
  private final SearchableLexicon lexicon;
  private final Letters pool;
  private final WordFinder withPool;
  private final List<Word> words;
  private final int mostWords;

  ClaimFinder(AnagramsView view, Seat seat) {
    this.view = view;
    this.seat = seat;
    lexicon = view.rules().searchableLexicon();
    pool = view.pool();
    withPool = lexicon.using(pool);
    words = ImmutableList.sortedCopyOf(Lists.transform(view.words(), TableWord::word));
    mostWords = RuleSheet.mostWordsInASteal(view.rules());
  }

  List<AnagramsMove> inAlphabetOrder() {
    Iterable<Found> found = pool.size() <= SMALL_POOL ? searchEach(groups()) : searchOnce();
    return Lists.transform(ImmutableList.sortedCopyOf(comparing(Found::word), found), this::claim);
  }

  /**
   * The claims that take the most letters from rivals come first, and of those the longest. Each
   * search is made only when its claims are reached.
   */
  Iterable<AnagramsMove> bestFirst() {
    Set<Word> own = ImmutableSet.copyOf(view.wordsOf(seat));
    List<List<Word>> groups = groups();
    groups.sort(comparingInt(group -> -weight(group, own)));
    if (pool.size() <= SMALL_POOL || groups.size() <= BEST_GROUPS) {
      return Iterables.transform(searchEach(groups), this::claim);
    }
    List<List<Word>> best = groups.subList(0, BEST_GROUPS);
    Iterable<Found> others = Iterables.filter(searchOnce(), found -> !best.contains(found.group));
    return Iterables.transform(Iterables.concat(searchEach(best), others), this::claim);
  }

  /** What a group adds to a claim's lead under the standard scores, in which a word is n − 2. */
  private static int weight(List<Word> group, Set<Word> own) {
    return group.stream().mapToInt(word -> own.contains(word) ? 2 : 2 * word.length() - 2).sum();
  }

  private List<List<Word>> groups() {
    List<List<Word>> groups = new ArrayList<>();
    addGroups(groups, ImmutableList.of(), 0);
    return groups;
  }

  private void addGroups(List<List<Word>> groups, List<Word> group, int from) {
    groups.add(group);
    for (int i = from; i < words.size() && group.size() < mostWords; i++) {
      addGroups(groups, plus(group, i), i + 1);
    }
  }

  /** Searches for the words that each group makes with the pool. */
  private Iterable<Found> searchEach(List<List<Word>> groups) {
    return FluentIterable.from(groups).transformAndConcat(this::search);
  }

  private List<Found> search(List<Word> group) {
    Letters kept = lettersOf(group, pool.minus(pool));
    List<Word> made = new ArrayList<>(withPool.extensionsOf(kept));
    if (group.size() > 1) {
      made.addAll(lexicon.anagramsOf(kept));
    }
    made.sort(comparingInt(word -> -word.length()));
    return Lists.transform(made, word -> new Found(group, word));
  }

  /** Searches with all the letters on the table, and then finds the groups that fit each word. */
  private Iterable<Found> searchOnce() {
    Iterable<Word> made = () -> lexicon.using(lettersOf(words, pool)).words().iterator();
    return FluentIterable.from(made)
        .transformAndConcat(word -> split(new ArrayList<>(), word, List.of(), word.letters(), 0));
  }

  /** Takes the rest of a word from the pool, and then from each later word that fits in it. */
  private List<Found> split(
      List<Found> found, Word word, List<Word> group, Letters rest, int from) {
    if (pool.containsAll(rest)) {
      found.add(new Found(group, word));
    }
    for (int i = from; i < words.size() && group.size() < mostWords; i++) {
      if (rest.containsAll(words.get(i).letters())) {
        split(found, word, plus(group, i), rest.minus(words.get(i).letters()), i + 1);
      }
    }
    return found;
  }

  private static Letters lettersOf(List<Word> group, Letters others) {
    return group.stream().map(Word::letters).reduce(others, Letters::plus);
  }

  private List<Word> plus(List<Word> group, int index) {
    return ImmutableList.<Word>builder().addAll(group).add(words.get(index)).build();
  }

  private AnagramsMove claim(Found found) {
    return view.claim(seat, found.group, found.word);
  }
}
