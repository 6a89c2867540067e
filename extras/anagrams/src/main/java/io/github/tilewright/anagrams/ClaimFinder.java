package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds each way to spell a word from the pool and a group of the table's words, once. */
final class ClaimFinder {
  /** With more letters in the pool, one search for each group costs more than one for them all. */
  static final int SMALL_POOL = 12;

  private final Referee referee;
  private final Seat seat;
  private final SearchableLexicon lexicon;
  private final Letters pool;
  private final List<Word> words;
  private final List<Letters> letters;
  private final List<AnagramsMove.Claim> found = new ArrayList<>();

  ClaimFinder(Referee referee, Seat seat) {
    this.referee = referee;
    this.seat = seat;
    lexicon = referee.rules().searchableLexicon();
    pool = referee.table().pool();
    words = ImmutableList.sortedCopyOf(Lists.transform(referee.table().words(), TableWord::word));
    letters = ImmutableList.copyOf(Lists.transform(words, Word::letters));
  }

  /** The claims in the order of their new words. The referee has yet to judge them. */
  List<AnagramsMove.Claim> find() {
    if (pool.size() <= SMALL_POOL) {
      extend(lexicon.using(pool), ImmutableList.of(), pool.minus(pool), 0);
    } else {
      for (Word word : lexicon.using(letters.stream().reduce(pool, Letters::plus)).words()) {
        split(word, ImmutableList.of(), word.letters(), 0);
      }
    }
    found.sort(Comparator.comparing(AnagramsMove.Claim::word));
    return found;
  }

  /** Searches for what a group makes, and then adds each later word to the group in turn. */
  private void extend(WordFinder finder, List<Word> group, Letters kept, int from) {
    List<Word> made = new ArrayList<>(finder.extensionsOf(kept));
    if (group.size() > 1) {
      made.addAll(lexicon.anagramsOf(kept));
    }
    made.forEach(word -> found.add(AnagramsMove.claim(seat, group, word)));
    for (int i = from; i < words.size() && !referee.isTooManyWords(group.size() + 1); i++) {
      extend(finder, plus(group, i), kept.plus(letters.get(i)), i + 1);
    }
  }

  /** Takes the rest of a word from the pool, and then from each later word that fits in it. */
  private void split(Word word, List<Word> group, Letters rest, int from) {
    if (pool.containsAll(rest)) {
      found.add(AnagramsMove.claim(seat, group, word));
    }
    for (int i = from; i < words.size(); i++) {
      if (rest.containsAll(letters.get(i)) && !referee.isTooManyWords(group.size() + 1)) {
        split(word, plus(group, i), rest.minus(letters.get(i)), i + 1);
      }
    }
  }

  private List<Word> plus(List<Word> group, int index) {
    return ImmutableList.<Word>builder().addAll(group).add(words.get(index)).build();
  }
}
