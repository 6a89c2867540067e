package io.github.tilewright.core.inkwell;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.totals;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.testing.Logs;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What accepted moves do, under the standard rules and each house rule. */
class InkwellPlayTest {
  private static final Alphabet ENGLISH = Alphabet.english();

  @Test
  void theStandardGameHasNineOfItsNinetyEightLettersInTheInkwell() {
    InkwellState game = Inkwell.standard().deal(3);

    assertThat(game.view().inkwell()).hasSize(9).allMatch(Optional::isPresent);
    assertThat(game.view().bagSize()).isEqualTo(89);
    assertThat(game.view().rack(THREE)).isEmpty();
    assertThat(game.waitingOn()).containsExactly(ONE);
    assertThat(totals(game)).containsExactly(0, 0, 0);
    assertThat(game).isNotEqualTo(Inkwell.standard().deal(3));
  }

  @Test
  void aWholeStandardGameReplaysToTheSameEnd() {
    GameRecord<InkwellState> record = GameRecord.of(Inkwell.standard().deal(2, Shuffle.seeded(7)));
    for (int turn = 0; turn < 400 && !record.state().isOver(); turn++) {
      List<InkwellMove> moves = record.state().legalMoves();
      record = record.play(moves.get(moves.size() - 1));
    }
    assertThat(record.state().winners()).isNotEmpty();
    assertThat(GameRecord.parse(record.toText()).state()).isEqualTo(record.state());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell E; bag Q | 1 take e | Seat 1 took E. Q came into the inkwell. Seat 2 to play
          inkwell E | 1 take E | Seat 1 took E. Seat 2 to play
          rack 1 CAT | 1 write act | Seat 1 wrote ACT. Seat 2 to play
          rack 1 W; word 2 RATE | 1 steal RATE WATER | Seat 1 stole RATE from Seat 2 to make WATER. WATER gained a flourish. Seat 2 to play
          rack 1 W; word 1 RATE | 1 steal RATE WATER | Seat 1 extended RATE to WATER. Seat 2 to play
          rule own-flourish yes; rack 1 W; word 1 RATE | 1 steal RATE WATER | Seat 1 extended RATE to WATER. WATER gained a flourish. Seat 2 to play
          rack 2 CAT | 1 pass | Seat 1 passed. Seat 2 to play
          rack 2 CAT; turn 2 | 2 write CAT | Seat 2 wrote CAT. Seat 2 won
          players 3; turn 3 | 3 pass | Seat 3 passed. Seat 1, Seat 2 and Seat 3 shared the win
          players 1; inkwell E S | 1 take E | Seat 1 took E. Seat 1 to play
          players 1; inkwell E | 1 resign | Seat 1 resigned. The game is over
          inkwell E; word 2 CAT | 2 resign | Seat 2 resigned. Seat 1 won
          players 3; inkwell E | 2 resign | Seat 2 resigned
          players 3; inkwell E | 1 resign | Seat 1 resigned. Seat 2 to play
          players 3; inkwell E; resigned 2 | 1 take E | Seat 1 took E. Seat 3 to play
          rule min-word 2; rack 1 AT | 1 write AT | Seat 1 wrote AT. Seat 2 to play
          rule max-word 3; rack 1 CAT | 1 write CAT | Seat 1 wrote CAT. Seat 2 to play
          """)
  void eventsTellWhatHappened(String position, String move, String expected) {
    assertThat(story(attempt(inkwell(position), move))).isEqualTo(expected);
  }

  @Test
  void theNextTileFillsThePlaceOfTheCopyTaken() {
    Outcome<InkwellState> taken =
        inkwell("inkwell E S E; bag Q U").attempt(InkwellMove.take(ONE, "e", 2));
    InkwellView view = taken.state().view();

    assertThat(view.toText()).contains("inkwell E S Q\nunseen U\nrack 1 E\n");
    assertThat(view.unseen()).isEqualTo(ENGLISH.letters("U"));
    assertThat(taken.events().subList(0, 2))
        .containsExactly(
            new Events.LetterTaken(ONE, ENGLISH.letter("E"), 2),
            new Events.InkwellRefilled(ENGLISH.letter("Q"), 2));
    assertThat(played(taken.state(), "2 take E; 1 take S").snapshot())
        .contains("inkwell U . Q\nbag\n");
  }

  @Test
  void aStolenWordKeepsItsIdItsPlaceAndItsFlourishes() {
    InkwellState game = inkwell("rack 1 WQ; word 1 CAT; word 2 RATE 2; word 2 DOG");
    InkwellView view = game.play(InkwellMove.steal(ONE, 1, "water")).view();
    PageWord water = view.page().get(1);

    assertThat(view.page()).hasToString("[CAT, WATER, DOG]");
    assertThat(List.of(water.id(), water.owner(), water.flourishes())).containsExactly(1, ONE, 3);
    assertThat(view.rack(ONE)).hasToString("Q");
    assertThat(view.worth(water)).isEqualTo(17);
    assertThat(view.score(ONE))
        .hasToString("21 [CAT: letters 5, WATER: letters 8, length 3, flourish 6, Q: unused -1]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell S E S; rack 1 CATSW; word 2 RATE; word 2 DOG | take E, take S, write ACT, write CAT, write CATS, steal RATE RATES, steal RATE TREATS, steal RATE WATER, steal RATE WATERS
          rack 1 W; word 1 RATE; word 2 RATE | steal RATE WATER, steal RATE/2 WATER
          rule rack 3; inkwell E; rack 1 DOG | write DOG, write GOD
          rule min-word 2; rack 1 DOG | write DOG, write GO, write GOD
          rule min-word 4; rack 1 CATS | write CATS
          rule max-word 5; rack 1 SW; word 2 RATE | steal RATE RATES, steal RATE WATER
          rule steal rearrange; rack 1 SW; word 2 RATE | steal RATE WATER, steal RATE WATERS
          rule duplicates no; rack 1 DOGW; word 2 DOG; word 2 RATE; word 2 WATER | write GOD
          rule pass free; inkwell E | take E, pass
          rack 2 CAT | pass
          """)
  void legalMovesAreListedOnceAndInOrder(String position, String expected) {
    InkwellState game = inkwell(position);
    assertThat(game.legalMoves().stream().map(game.view()::formatMove).collect(joining(", ")))
        .isEqualTo(expected);
  }

  @Test
  void aViewListsTheMovesOfThoseWhoAreWaitingToo() {
    InkwellView view = inkwell("players 3; rack 2 COP; rack 3 CAT; resigned 3").view();

    assertThat(view.movesFor(TWO)).containsExactly(InkwellMove.write(TWO, "COP"));
    assertThat(view.movesFor(THREE)).isEmpty();
    assertThat(inkwell("rack 1 CAT; resigned 2").legalMoves()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bag | true
          rack 1 Q | true
          rack 2 CAT | false
          rack 1 Q; turn 2 | false
          rack 1 Q; turn 2; 2 pass | true
          rack 1 CAT; 1 write CAT | false
          rack 1 CAT; 1 write CAT; 2 pass | true
          rack 1 S; rack 2 CAT; 1 pass; 2 write CAT | false
          players 3; rack 3 CAT; resigned 3 | true
          players 3; rack 3 CAT; 3 resign | false
          players 3; rack 3 CAT; 3 resign; 1 pass; 2 pass | true
          players 3; rack 3 CAT; 1 pass; 2 pass; 3 resign | true
          players 3; rack 2 CAT; 1 resign; 2 write CAT; 3 pass | true
          rule pass free; rack 1 Q | false
          rule pass free; rack 1 CAT; 1 pass; 2 pass | true
          rule pass free; rack 1 CAT; 1 write CAT; 2 pass; 1 pass | false
          rule pass free; rack 1 CAT; 1 write CAT; 2 pass; 1 pass; 2 pass | true
          rule pass free; turn 2; 2 pass | false
          rule pass free; turn 2; 2 pass; 1 pass; 2 pass | true
          rule pass free; turn 2; quiet; 2 pass | true
          players 3; rule pass free; inkwell E; 1 pass; 2 resign; 3 pass | true
          """)
  void theEndIsTestedOnlyAsARoundBegins(String record, boolean over) {
    InkwellState game = inkwell(record);

    assertThat(game.isOver()).isEqualTo(over);
    assertThat(game.waitingOn()).isEqualTo(over ? List.of() : List.of(game.turn()));
    assertThat(game.winners().isEmpty()).isEqualTo(!over);
    assertThat(game.rules().restore(game.snapshot())).isEqualTo(game);
  }

  @Test
  void aViewSaysWhetherMorePassesWouldEndTheGame() {
    assertThat(inkwell("rule pass free; inkwell E; 1 pass").view().isRoundQuiet()).isTrue();
    assertThat(inkwell("rule pass free; inkwell E; 1 take E").view().isRoundQuiet()).isFalse();
    assertThat(inkwell("rule pass free; inkwell E .").snapshot()).doesNotContain("quiet");
    assertThat(inkwell("rack 2 CAT; 1 pass").view().isRoundQuiet()).isFalse();
  }

  @Test
  void aResignedPlayerIsScoredAndRobbedButCannotWin() {
    InkwellState game = inkwell("players 3; rack 1 S; word 3 CAT; word 3 QUIZ; 3 resign");
    GameState end = played(game, "1 steal CAT CATS; 2 pass");

    assertThat(totals(end)).containsExactly(9, 0, 23);
    assertThat(end.winners()).containsExactly(ONE);
  }

  @Test
  void movesAreLoggedAtDebugLevel() {
    InkwellState game = inkwell("inkwell E");
    assertThat(
            Logs.during(() -> List.of("1 take e", "1 take z").forEach(move -> attempt(game, move))))
        .containsExactly(
            "FINE inkwell: 1 take E", "FINE inkwell: seat 1 refused: [not-in-inkwell {letter=Z}]");
  }

  @Test
  void aGuessMustHoldTheUnseenLetters() {
    InkwellState game = inkwell("inkwell E; bag U Q");
    TileSet tiles = TileSet.english();

    assertThat(game.view().guess(Shuffle.exactly(tiles.parse("UQ")))).isEqualTo(game);
    assertThat(game.toString()).isEqualTo(game.view().toString()).contains("unseen Q U");
    for (String wrong : List.of("U", "UU", "UQE")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.view().guess(Shuffle.exactly(tiles.parse(wrong))))
          .withMessage("the guess must hold exactly the unseen tiles");
    }
  }

  @Test
  void askingAboutAnAbsentSeatIsMisuse() {
    InkwellView view = inkwell("inkwell E").view();
    List<Consumer<Seat>> questions =
        List.of(view::rack, view::score, view::hasResigned, view::movesFor);
    for (Consumer<Seat> question : questions) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> question.accept(THREE))
          .withMessage("there is no seat 3 in a game for 2");
    }
  }
}
