package io.github.tilewright.anagrams;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Works out which claim a player means by a bare word. In a race there is no time to ask them. */
record TypedClaim(AnagramsView view, Seat seat, Word word) {
  AnagramsMove.Claim find() {
    List<List<Word>> groups = new ArrayList<>();
    addGroups(groups, ImmutableList.of(), 0);
    Comparator<List<Word>> byMistakes = comparingInt(this::mistakes);
    List<Word> closest = Collections.min(groups, byMistakes.thenComparingInt(List::size));
    return groups.stream()
        .filter(old -> mistakes(old) == 0)
        .map(old -> view.claim(seat, old, word))
        .filter(claim -> view.check(claim).isEmpty())
        .max(comparingInt(this::leadAfter))
        .orElse(view.claim(seat, closest, word));
  }

  /** Adds a group of the table's words and, if the new word keeps all its letters, larger ones. */
  private void addGroups(List<List<Word>> groups, List<Word> group, int from) {
    groups.add(group);
    if (dropped(group) > 0 || group.size() == RuleSheet.mostWordsInASteal(view.rules())) {
      return;
    }
    for (int i = from; i < view.words().size(); i++) {
      Word next = view.words().get(i).word();
      addGroups(groups, ImmutableList.<Word>builder().addAll(group).add(next).build(), i + 1);
    }
  }

  /** How many letters the word would drop, and how many the pool lacks. */
  private int mistakes(List<Word> old) {
    return dropped(old) + Steal.added(old, word).minus(view.pool()).size();
  }

  private int dropped(List<Word> old) {
    int kept = word.length() - Steal.added(old, word).size();
    return old.stream().mapToInt(Word::length).sum() - kept;
  }

  private int leadAfter(AnagramsMove.Claim claim) {
    GameState after = view.guess(tiles -> tiles).play(claim);
    return after.seats().stream()
        .mapToInt(each -> after.score(each).total() * (each.equals(seat) ? 1 : -1))
        .sum();
  }
}
