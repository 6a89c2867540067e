package io.github.tilewright.core.screen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.testing.Logs;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InkwellScreenTest {
  private static final Seat ME = Seat.of(1);
  private static final Seat RIVAL = Seat.of(2);
  private static final int RATE = 0;
  private static final int DOG = 1;

  private final InkwellState game =
      Inkwell.builder()
          .freePass(true)
          .build()
          .position(2)
          .inkwell("EX.E")
          .bag("QZ")
          .rack(ME, "ACSTW")
          .rack(RIVAL, "G")
          .word(RIVAL, "RATE")
          .word(ME, "DOG")
          .build();
  private final InkwellScreen screen = InkwellScreen.of(game.view(), ME);

  private static String text(List<Letter> letters) {
    return letters.stream().map(Letter::toString).collect(joining());
  }

  private static List<String> codes(InkwellScreen screen) {
    return screen.violations().stream().map(Violation::code).toList();
  }

  @Test
  void startsWithNothingToConfirm() {
    assertThat(text(screen.letters())).isEqualTo("ACSTW");
    assertThat(screen.violations()).isEmpty();
    assertThat(screen.canConfirm()).isFalse();
    assertThat(screen.confirm()).isEqualTo(screen);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> InkwellScreen.of(game.view(), Seat.of(3)));
  }

  @Test
  void oneTapChoosesALetterAndASecondTakesThatVeryCopy() {
    InkwellScreen chosen = screen.tapInkwell(0).tapInkwell(3);

    assertThat(chosen.chosenPlace()).hasValue(3);
    assertThat(chosen.move()).isEmpty();
    assertThat(chosen.points()).isEmpty();
    assertThat(chosen.tapInkwell(3).move()).hasValue(InkwellMove.take(ME, "E", 2));
    assertThat(chosen.confirm()).isEqualTo(chosen.tapInkwell(3));
  }

  @Test
  void tapsSpellAWord() {
    InkwellScreen cat = screen.tapLetter(1).tapLetter(0).tapLetter(3);

    assertThat(text(cat.line())).isEqualTo("CAT");
    assertThat(List.of(cat.isInLine(0), cat.isInLine(2))).containsExactly(true, false);
    assertThat(cat.points()).hasValue(5);
    assertThat(cat.confirm().move()).hasValue(InkwellMove.write(ME, "CAT"));
    assertThat(screen.type("c").type("At")).isEqualTo(cat);
  }

  @Test
  void lettersGoBackByTapBackspaceAndEsc() {
    InkwellScreen cats = screen.type("cats");

    assertThat(text(cats.tapLine(1).line())).isEqualTo("CTS");
    assertThat(text(cats.tapLetter(1).line())).isEqualTo("ATS");
    assertThat(text(cats.backspace().line())).isEqualTo("CAT");
    assertThat(cats.tapWord(RATE).clear()).isEqualTo(screen);
  }

  @Test
  void aChosenWordLendsItsLettersFirst() {
    InkwellScreen water = screen.tapWord(RATE).type("water");

    assertThat(text(water.letters())).isEqualTo("ACSTWRATE");
    assertThat(List.of(water.isInLine(0), water.isInLine(6))).containsExactly(false, true);
    assertThat(water.confirm().move()).hasValue(InkwellMove.steal(ME, RATE, "WATER"));
    assertThat(text(water.tapWord(DOG).line())).isEqualTo("W");
    assertThat(water.tapWord(RATE)).isEqualTo(screen.type("w"));
  }

  @Test
  void pointsCountAFlourishOnlyWhenTheWordChangesHands() {
    assertThat(screen.tapWord(RATE).type("water").points()).hasValue(8 + 3 + 2);
    assertThat(screen.tapWord(DOG).type("dogs").points()).hasValue(6 + 1);
  }

  @Test
  void anIllegalLineSaysWhyAndMakesNoMove() {
    InkwellScreen wart = screen.tapWord(RATE).type("wart").confirm();

    assertThat(codes(wart)).containsExactly("drops-letters", "not-longer");
    assertThat(wart.points()).isEmpty();
    assertThat(wart.move()).isEmpty();
    assertThat(text(wart.line())).isEqualTo("WART");
  }

  @Test
  void aTurnIsATakeOrAWord() {
    assertThat(screen.tapWord(RATE).type("wa").tapInkwell(1)).isEqualTo(screen.tapInkwell(1));
    assertThat(screen.tapInkwell(1).type("c")).isEqualTo(screen.type("c"));
    assertThat(screen.tapInkwell(1).tapWord(DOG)).isEqualTo(screen.tapWord(DOG));
  }

  @Test
  void meaninglessInputChangesNothing() {
    for (InkwellScreen before : List.of(screen, screen.tapInkwell(1), screen.type("ca"))) {
      for (int index : List.of(-1, 99, Integer.MIN_VALUE)) {
        assertThat(before.tapInkwell(index).tapWord(index).tapLetter(index).tapLine(index))
            .isEqualTo(before);
      }
      assertThat(before.tapInkwell(2).type("").type("7").type("😀").type("z")).isEqualTo(before);
    }
    assertThat(screen.backspace()).isEqualTo(screen);
  }

  @Test
  void onlyTheInputThatMadeAMoveHasIt() {
    InkwellScreen made = screen.type("cat").confirm();

    assertThat(made.type("7").move()).isEmpty();
    assertThat(made.tapWord(99).move()).isEmpty();
    assertThat(made.showing(game.view()).move()).isEmpty();
  }

  @Test
  void aWordPreparedWhileWaitingStandsUnlessARivalChangesIt() {
    InkwellState waiting = game.play(InkwellMove.pass(ME));
    InkwellScreen early = screen.showing(waiting.view()).tapWord(RATE).type("water");
    InkwellState spared = waiting.play(InkwellMove.take(RIVAL, "X"));
    InkwellState changed = waiting.play(InkwellMove.steal(RIVAL, RATE, "GRATE"));

    assertThat(codes(early)).containsExactly("not-your-turn");
    assertThat(early.showing(spared.view()).points()).hasValue(13);
    assertThat(early.showing(changed.view())).isEqualTo(InkwellScreen.of(changed.view(), ME));
    assertThat(early.tapInkwell(1).showing(spared.view()).chosenPlace()).isEmpty();
    assertThat(early.showing(waiting.play(Move.resign(RIVAL)).view()).line()).isEmpty();
  }

  @Test
  void aTileOfTwoCharactersIsTypedWithTwoKeys() {
    Inkwell rules =
        Inkwell.builder()
            .tiles(TileSet.of("tiny", "A:2:1 C:2:3 CH:2:5 H:2:4"))
            .lexicon(word -> true)
            .freePass(true)
            .build();

    for (String rack : List.of("A[CH]H", "AC[CH]H")) {
      InkwellScreen empty = InkwellScreen.of(rules.position(1).rack(ME, rack).build().view(), ME);
      assertThat(text(empty.type("c").type("h").type("a").line())).isEqualTo("[CH]A");
      assertThat(text(empty.type("cha").line())).isEqualTo("[CH]A");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "E[QU]U, que, [QU]E",
    "A[NY], any, A[NY]",
    "AN[NY], any, A[NY]",
    "ACE[L·L], cel·la, CE[L·L]A",
    "AELL[L·L], al·lel, A[L·L]EL",
    "ACEL[L·L], ceŀla, CE[L·L]A",
    "AEN[QU], y·aQüé, A[QU]E"
  })
  void aTileIsTypedKeyByKeyThoughItsPartsAreNotLetters(String rack, String keys, String line) {
    Inkwell rules =
        Inkwell.builder()
            .tiles(TileSet.named("catalan"))
            .lexicon(word -> true)
            .freePass(true)
            .build();
    InkwellScreen empty = InkwellScreen.of(rules.position(1).rack(ME, rack).build().view(), ME);
    InkwellScreen typed = empty;
    for (int i = 0; i < keys.length(); i++) {
      typed = typed.type(keys.substring(i, i + 1));
    }

    assertThat(text(typed.line())).isEqualTo(line);
    assertThat(text(empty.type(keys).line())).isEqualTo(line);
  }

  @Test
  void aRepeatedPressDoesNotMakeTheMoveAgain() {
    assertThat(screen.type("cat").confirm().confirm()).isEqualTo(screen);
    assertThat(screen.tapInkwell(1).tapInkwell(1).tapInkwell(1).move()).isEmpty();
  }

  @Test
  void pricingAWordLogsNoMove() {
    assertThat(Logs.during(() -> assertThat(screen.type("cat").points()).hasValue(5))).isEmpty();
  }
}
