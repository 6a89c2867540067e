package io.github.tilewright.anagrams;

import static io.github.tilewright.anagrams.Games.ONE;
import static io.github.tilewright.anagrams.Games.TWO;
import static io.github.tilewright.anagrams.Games.codes;
import static io.github.tilewright.anagrams.Games.game;
import static io.github.tilewright.anagrams.Games.move;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.State;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bag E                                     | 1 flip                    |
          bag E                                     | 2 flip                    | not-your-turn
          pool E                                    | 2 flip                    | not-your-turn
          pool E                                    | 1 flip                    | bag-too-small
          pool E                                    | 2 done                    |
          bag E                                     | 1 done                    | bag-not-empty
          pool CAT                                  | 3 write CAT               |
          pool CAT                                  | 1 write AT                | too-short
          rule min-word 4; pool CAT                 | 1 write CAT               | too-short
          pool CAT                                  | 1 write ZZ                | too-short letters-missing not-a-word
          word 2 TAC                                | 1 write TAC               | letters-missing not-a-word already-written
          pool R; word 1 CAT                        | 1 steal CAT CART          |
          word 1 CAT                                | 1 steal CAT CART          | letters-missing
          word 1 CAT                                | 1 steal CAT ACT           | not-longer
          word 1 CAT                                | 1 steal CAT AT            | drops-letters not-longer
          word 1 CAT                                | 1 steal CAT CAT           | not-longer not-rearranged already-written
          word 1 CAT                                | 1 steal DOG ZZ            | no-such-word
          rule merge 1; word 1 CAT                  | 1 steal CAT DOG ZZ        | no-such-word
          rule merge 1; word 1 CAT; word 1 RED      | 1 steal CAT RED ZZ        | too-many-words
          word 1 CAT; word 1 RED; word 2 GIN        | 1 steal CAT RED GIN ZZ    | too-many-words
          word 1 CAT; word 1 RED                    | 1 steal CAT RED REDACT    | not-rearranged
          rule steal any; word 1 CAT; word 1 RED    | 1 steal CAT RED REDACT    |
          word 1 CAT; word 1 RED                    | 1 steal CAT RED CATRED    | not-a-word not-rearranged
          word 1 DOG; word 1 NAG; word 2 MEANT      | 1 steal DOG NAG MEANT     | drops-letters letters-missing already-written
          """)
  void everyReasonIsGivenInTheOrderOfTheRules(String position, String line, String expected) {
    State<AnagramsView> game = game(position);

    assertThat(String.join(" ", codes(game.attempt(move(game, line)).violations())))
        .isEqualTo(expected == null ? "" : expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bag E                      | 1 done                 | the bag still has 1 tile          | {size=1}
          pool E                     | 1 flip                 | the bag is empty                  | {size=0, needed=1}
          bag E; turn 3              | 1 flip                 | it is not your turn               | {turn=3}
          word 1 CAT                 | 1 steal DOG GODS       | DOG is not on the table           | {word=DOG}
          word 1 CAT                 | 1 steal CAT CAT CATS   | CAT is on the table only once     | {word=CAT}
          pool CAT; word 2 CAT       | 1 write CAT            | CAT is already on the table       | {word=CAT}
          pool AT                    | 1 write AT             | AT is shorter than 3 letters      | {limit=3}
          word 1 CAT; word 1 RED     | 1 steal CAT RED REDACT | REDACT leaves RED unbroken        | {word=RED}
          rule merge 1; word 1 CAT; word 1 RED | 1 steal CAT RED TRACED | a steal may take only 1 word | {limit=1}
          """)
  void aReasonHasItsSentenceAndItsDetails(
      String position, String line, String message, String details) {
    State<AnagramsView> game = game(position);

    List<Violation> reasons = game.view().check(move(game, line));

    assertThat(reasons).extracting(Violation::message).containsExactly(message);
    assertThat(reasons.get(0).details()).hasToString(details);
  }

  @Test
  void textThatSpellsNoWordIsRefusedAndNeverThrown() {
    AnagramsView view = game("pool R; word 1 CAT").view();

    assertThat(codes(view.check(AnagramsMove.write(ONE, "c4t")))).containsExactly("not-letters");
    assertThat(codes(view.check(AnagramsMove.steal(TWO, List.of(""), "cart"))))
        .containsExactly("not-letters");
    assertThat(codes(view.check(AnagramsMove.steal(TWO, List.of("cat", "CAT"), "cart"))))
        .containsExactly("no-such-word");
    assertThat(view.check(AnagramsMove.steal(TWO, List.of("cat"), "Cart"))).isEmpty();
  }
}
