package io.github.tilewright.examples.cli.anagrams;

import com.google.common.collect.Lists;
import io.github.tilewright.anagrams.AnagramsMove;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.anagrams.TableWord;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Works out which claim a player means by a bare word. There is no time to ask them. */
final class TypedClaim {
  private TypedClaim() {}

  /**
   * The legal claim of a word that gains the most on the other players. If there is none, the claim
   * that comes closest, so that its refusal is about what the player had in mind.
   */
  static Move of(AnagramsView view, Seat seat, Word word) {
    GameState trial = view.guess(tiles -> tiles);
    return view.movesFor(seat).stream()
        .filter(move -> move instanceof AnagramsMove.Claim claim && isOf(claim, word))
        .<Move>map(move -> move)
        .max(Comparator.comparingInt(move -> margin(trial.play(move), seat)))
        .orElseGet(() -> closest(view, seat, word));
  }

  private static boolean isOf(AnagramsMove.Claim claim, Word word) {
    return claim.word().equals(word.toString());
  }

  private static int margin(GameState state, Seat seat) {
    return state.seats().stream()
        .mapToInt(each -> state.score(each).total() * (each.equals(seat) ? 1 : -1))
        .sum();
  }

  private static Move closest(AnagramsView view, Seat seat, Word word) {
    List<Word> words = Lists.transform(view.words(), TableWord::word);
    List<List<Word>> groups = new ArrayList<>(List.of(List.of()));
    for (int i = 0; i < words.size(); i++) {
      groups.add(List.of(words.get(i)));
      for (Word later : words.subList(i + 1, words.size())) {
        groups.add(List.of(words.get(i), later));
      }
    }
    Comparator<List<Word>> byMistakes = Comparator.comparingInt(old -> mistakes(view, old, word));
    List<Word> best = Collections.min(groups, byMistakes.thenComparingInt(List::size));
    return AnagramsMove.steal(seat, Lists.transform(best, Word::toString), word.toString());
  }

  /** How many letters the word would drop, and how many the pool lacks. */
  private static int mistakes(AnagramsView view, List<Word> old, Word word) {
    Letters added = Steal.added(old, word);
    int kept = word.length() - added.size();
    return old.stream().mapToInt(Word::length).sum() - kept + added.minus(view.pool()).size();
  }
}
