package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each refusal, with its details, its order and its sentence. */
class InkwellRefusalsTest {
  private static final InkwellState GAME = inkwell("inkwell E S; rack 1 HWS; word 2 STONE");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack 1 Q; resigned 2 | 9 pass | [game-over] the game is over
          inkwell E | 3 take Z | [no-such-seat {seat=3}] there is no seat 3
          inkwell E | 0 resign | [no-such-seat {seat=0}] there is no seat 0
          players 3; inkwell E; resigned 2 | 2 take Z | [resigned] you have resigned
          players 3; inkwell E; resigned 2 | 2 resign | [resigned] you have resigned
          inkwell E | 2 steal CAT ZZ | [not-your-turn {turn=1}] it is not your turn
          inkwell E | 1 steal cat ZZ | [no-such-word {word=CAT}] there is no word CAT on the page
          inkwell E; word 1 CAT | 1 steal CAT/2 CATS | [no-such-word {word=CAT/2}] there is no word CAT/2 on the page
          """)
  void someReasonsComeFirstAndStandAlone(String position, String move, String expected) {
    assertThat(refusal(attempt(inkwell(position), move))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell E | 1 take Z | [not-in-inkwell {letter=Z}] the inkwell has no Z
          inkwell E | 1 take E/2 | [not-in-inkwell {letter=E}] the inkwell has no copy 2 of E
          inkwell E; rack 1 BDFGHJK | 1 take E | [rack-full {limit=7}] your rack is full, at 7 letters
          rule rack 3; inkwell E; rack 1 BDF | 1 take Z | [rack-full {limit=3}, not-in-inkwell {letter=Z}] your rack is full, at 3 letters, and the inkwell has no Z
          inkwell E | 1 pass | [must-move] you may not pass while you can take, write or steal
          rack 1 CAT | 1 pass | [must-move] you may not pass while you can take, write or steal
          rack 1 W; word 2 RATE | 1 pass | [must-move] you may not pass while you can take, write or steal
          """)
  void takesAndPasses(String position, String move, String expected) {
    assertThat(refusal(attempt(inkwell(position), move))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack 1 CAT | 1 write AT | [too-short {limit=3}] AT is shorter than 3 letters
          rack 1 CAT | 1 write TAC | [not-a-word {words=TAC}] TAC is not in the word list
          rack 1 CAT | 1 write TREATS | [letters-missing {letters=TRES}] TREATS needs T, R, E and S from the rack
          rack 1 CAT | 1 write ZQ | [too-short {limit=3}, letters-missing {letters=ZQ}, not-a-word {words=ZQ}] ZQ is shorter than 3 letters, needs Z and Q from the rack, and is not in the word list
          rule max-word 3; rack 1 CATS | 1 write CATS | [too-long {limit=3}] CATS is longer than 3 letters
          rule duplicates no; inkwell E; rack 1 CAT; word 2 CAT | 1 write CAT | [already-written {word=CAT}] CAT is already on the page
          """)
  void writes(String position, String move, String expected) {
    assertThat(refusal(attempt(inkwell(position), move))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack 1 H; word 2 STONE | 1 steal STONE HOSE | [drops-letters {letters=TN}, not-longer {word=STONE}] HOSE drops T and N, and is not longer than STONE
          rack 1 W; word 2 RATE | 1 steal RATE TEAR | [not-longer {word=RATE}] TEAR is not longer than RATE
          rack 1 W; word 2 RATE | 1 steal RATE WATERS | [letters-missing {letters=S}] WATERS needs S from the rack
          rack 1 W; word 2 RATE | 1 steal RATE RATEW | [not-a-word {words=RATEW}] RATEW is not in the word list
          rule steal rearrange; rack 1 SW; word 2 RATE | 1 steal RATE RATES | [not-rearranged {word=RATE}] RATES leaves RATE unbroken
          """)
  void steals(String position, String move, String expected) {
    assertThat(refusal(attempt(inkwell(position), move))).isEqualTo(expected);
  }

  @Test
  void aStealsReasonsComeInTheOrderOfTheRules() {
    InkwellState game =
        inkwell(
            "rule max-word 4; rule steal rearrange; rule duplicates no; inkwell E;"
                + " word 2 HONEST; word 2 CAT; word 2 CATOO");

    assertThat(codes(attempt(game, "1 steal HONEST CATOO")))
        .containsExactly(
            "drops-letters",
            "not-longer",
            "too-long",
            "letters-missing",
            "not-a-word",
            "already-written");
    assertThat(codes(attempt(game, "1 steal CAT CATOO")))
        .containsExactly(
            "too-long", "letters-missing", "not-a-word", "not-rearranged", "already-written");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wa7er", "", " ", "😀", "it's", "a b", "\ud83d", "?", "слово"})
  void textThatIsNotLettersIsRefusedAndNotThrown(String text) {
    assertThat(codes(GAME.attempt(InkwellMove.take(ONE, text)))).containsExactly("not-letters");
    assertThat(codes(GAME.attempt(InkwellMove.write(ONE, text)))).containsExactly("not-letters");
    assertThat(codes(GAME.attempt(InkwellMove.steal(ONE, 0, text)))).containsExactly("not-letters");
  }

  @Test
  void typedTextIsMadeHarmlessBeforeItIsShown() {
    assertThat(refusal(GAME.attempt(InkwellMove.write(ONE, "a\u001b[2J\n"))))
        .isEqualTo(
            "[not-letters {text=a<U+001B>[2J<U+000A>}]"
                + " \"a<U+001B>[2J<U+000A>\" is not made of this game's letters");
    assertThat(refusal(GAME.attempt(InkwellMove.take(ONE, "es"))))
        .isEqualTo("[not-letters {text=es}] \"es\" is not one of this game's letters");
    assertThat(InkwellMove.write(ONE, "a\n")).hasToString("1 write a<U+000A>");
  }

  @Test
  void noWordHasMoreThanSixtyFourLetters() {
    assertThat(codes(GAME.attempt(InkwellMove.write(ONE, "a".repeat(64)))))
        .containsExactly("letters-missing", "not-a-word");
    assertThat(GAME.attempt(InkwellMove.write(ONE, "a".repeat(65))).violations())
        .hasToString("[too-long {limit=64}]");
    assertThat(refusal(GAME.attempt(InkwellMove.write(ONE, "a".repeat(100_000)))))
        .hasSizeLessThan(120);
    assertThat(codes(GAME.attempt(InkwellMove.write(ONE, "a".repeat(65) + "7"))))
        .containsExactly("not-letters");
    assertThat(codes(GAME.attempt(InkwellMove.write(ONE, "я".repeat(64)))))
        .containsExactly("not-letters");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1, Integer.MAX_VALUE})
  void anIdThatIsNotOnThePageIsNoWord(int id) {
    assertThat(GAME.attempt(InkwellMove.steal(ONE, id, "7")).violations())
        .hasToString("[no-such-word {word=#" + id + "}]");
  }

  @Test
  void copiesCountFromOne() {
    assertThat(codes(GAME.attempt(InkwellMove.take(ONE, "E", 0))))
        .containsExactly("not-in-inkwell");
  }

  @Test
  void aMoveOfAnotherGameIsRefused() {
    assertThat(refusal(GAME.attempt(TakeTwoMove.call(ONE))))
        .isEqualTo("[wrong-game] that is not a move in Inkwell");
    assertThat(codes(GAME.attempt(() -> ONE))).containsExactly("wrong-game");
  }

  @Test
  void playingAnIllegalMoveThrowsItsReasons() {
    Move hose = InkwellMove.steal(ONE, 0, "hose");
    IllegalMoveException thrown =
        catchThrowableOfType(IllegalMoveException.class, () -> GAME.play(hose));

    assertThat(thrown).hasMessage("HOSE drops T and N, and is not longer than STONE");
    assertThat(thrown.violations()).isEqualTo(GAME.attempt(hose).violations());
  }
}
