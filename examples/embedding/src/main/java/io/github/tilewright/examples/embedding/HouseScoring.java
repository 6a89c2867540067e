package io.github.tilewright.examples.embedding;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import java.util.List;
import java.util.stream.IntStream;

/** Two ways to change the score: replace the scorer, or add a bonus to the standard one. */
public final class HouseScoring {
  /** As in classic Anagrams: a word is worth its length squared, and leftovers cost nothing. */
  public static final Scorer SQUARES =
      Scorer.perWord("length squared", w -> w.length() * w.length());

  /** Inkwell's own score, and 10 more for a word that reads the same backwards. */
  public static final Scorer PALINDROMES =
      Scorer.inkwell().plus(Scorer.perWord("palindrome", w -> isPalindrome(w.word()) ? 10 : 0));

  private HouseScoring() {}

  // By letters and not by characters, since one tile may show several, as Spanish LL does.
  private static boolean isPalindrome(Word word) {
    int last = word.length() - 1;
    return IntStream.range(0, last).allMatch(i -> word.letterAt(i).equals(word.letterAt(last - i)));
  }

  public static void main(String[] args) {
    Seat me = Seat.of(1);
    for (Inkwell rules :
        List.of(
            Inkwell.standard(),
            Inkwell.builder().scorer("squares", SQUARES).build(),
            Inkwell.builder().scorer("palindromes", PALINDROMES).build())) {
      InkwellState game = rules.position(1).word(me, "LEVEL").word(me, "CAT").rack(me, "Q").build();
      System.out.println(game.score(me).total() + " = " + game.score(me).lines());
    }
  }
}
