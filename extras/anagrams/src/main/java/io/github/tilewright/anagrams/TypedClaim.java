package io.github.tilewright.anagrams;

import static java.util.Comparator.comparingInt;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Works out which claim a player means by a bare word. In a race there is no time to ask them. */
record TypedClaim(AnagramsView view, Seat seat, Word word) {
  static AnagramsMove.Claim of(AnagramsView view, Seat seat, String text) {
    return view.rules()
        .spelling()
        .tryWord(text, word -> view.check(new TypedClaim(view, seat, word).find()).isEmpty())
        .map(word -> new TypedClaim(view, seat, word).find())
        .orElse(AnagramsMove.write(seat, text));
  }

  private AnagramsMove.Claim find() {
    List<Group> groups = Group.allOf(view, group -> word.letters().containsAll(group.letters()));
    Comparator<Group> byMistakes = comparingInt(this::mistakes);
    Group closest = Collections.min(groups, byMistakes.thenComparingInt(old -> old.words().size()));
    return groups.stream()
        .filter(old -> mistakes(old) == 0)
        .map(this::claim)
        .filter(claim -> view.check(claim).isEmpty())
        .max(comparingInt(this::leadAfter))
        .orElse(claim(closest));
  }

  private AnagramsMove.Claim claim(Group old) {
    MoveText text = new MoveText(view);
    return text.tidy(text.claim(seat, old.words(), word));
  }

  /** How many letters the word would drop, and how many the pool lacks. */
  private int mistakes(Group old) {
    return old.letters().minus(word.letters()).size()
        + word.letters().minus(old.letters()).minus(view.pool()).size();
  }

  private int leadAfter(AnagramsMove.Claim claim) {
    GameState after = view.guess(tiles -> tiles).play(claim);
    return after.seats().stream()
        .mapToInt(each -> after.score(each).total() * (each.equals(seat) ? 1 : -1))
        .sum();
  }
}
