package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import java.util.List;
import org.junit.jupiter.api.Test;

class HouseRulesTest {
  private static final Seat ME = Seat.of(1);

  @Test
  void squaresReplaceTheStandardScore() {
    assertThat(score(HouseScoring.SQUARES).total()).isEqualTo(25 + 9);
  }

  @Test
  void aBonusIsAnItemBesideTheStandardOnes() {
    assertThat(score(HouseScoring.PALINDROMES).lines())
        .map(Object::toString)
        .startsWith("LEVEL: letters 8, length 3, palindrome 10", "CAT: letters 5");
    assertThat(score(HouseScoring.PALINDROMES).total()).isEqualTo(21 + 5 - 1);
  }

  @Test
  void aBareSIsRefusedWithItsOwnCodeAndIsNoLegalMove() {
    InkwellState game = facingRate("rates", "stare");
    InkwellView view = game.view();

    List<Violation> refusal = view.check(game.parseMove(ME, "steal RATE RATES"));
    assertThat(refusal).map(Object::toString).containsExactly("bare-s {word=RATE}");
    assertThat(game.legalMoves()).map(view::formatMove).containsExactly("steal RATE STARE");
  }

  @Test
  void aGameEndsWhenOnlyABareSIsLeft() {
    assertThat(facingRate("rates").isOver()).isTrue();
    assertThat(facingRate("stare").isOver()).isFalse();
  }

  private static Score score(Scorer scorer) {
    Inkwell rules = Inkwell.builder().scorer("house", scorer).build();
    return rules.position(1).word(ME, "LEVEL").word(ME, "CAT").rack(ME, "Q").build().score(ME);
  }

  private static InkwellState facingRate(String... words) {
    Inkwell rules =
        Inkwell.builder()
            .lexicon(WordList.of(Alphabet.english(), List.of(words)))
            .validator("no-bare-s", new NoBareS())
            .build();
    return rules.position(2).rack(ME, "S").word(Seat.of(2), "RATE").build();
  }
}
