package io.github.tilewright.anagrams;

import static java.util.Comparator.comparingInt;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out which claim a player means by a bare word. In a race there is no time to ask them. */
record TypedClaim(AnagramsView view, Seat seat, Word word) {
  static AnagramsMove.Claim of(AnagramsView view, Seat seat, String text) {
    return view.rules()
        .spelling()
        .tryWord(text, word -> new TypedClaim(view, seat, word).best().isPresent())
        .map(word -> new TypedClaim(view, seat, word))
        .map(typed -> typed.best().orElseGet(typed::closest))
        .orElse(AnagramsMove.write(seat, text));
  }

  /** Of the legal claims with just these tiles, the one that gains the most. */
  private Optional<AnagramsMove.Claim> best() {
    return groups().stream()
        .filter(old -> mistakes(old) == 0)
        .map(this::claim)
        .filter(claim -> view.check(claim).isEmpty())
        .max(comparingInt(this::leadAfter));
  }

  private AnagramsMove.Claim closest() {
    Comparator<Group> byMistakes = comparingInt(this::mistakes);
    return claim(Collections.min(groups(), byMistakes.thenComparingInt(old -> old.words().size())));
  }

  private List<Group> groups() {
    return Group.allOf(view, group -> word.letters().containsAll(group.letters()));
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
