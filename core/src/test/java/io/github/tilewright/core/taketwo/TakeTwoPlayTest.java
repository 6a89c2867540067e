package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What accepted moves do, under the standard rules and each house rule. */
class TakeTwoPlayTest {
  private static final TileSet TILES = TileSet.english();

  @Test
  void theDealIsFaceDownUntilAllAreReady() {
    TakeTwoState game = takeTwo("bag TACOS DOG?E QZ; 1 ready");
    TakeTwoView view = game.view();

    assertThat(game.phase()).isEqualTo(Phase.DEALT);
    assertThat(view.hand(ONE)).isEmpty();
    assertThat(view.unseen()).isEqualTo(TILES.parse("ACDEGOOQSTZ?"));
    assertThat(view.bagSize()).isEqualTo(2);
    assertThat(totals(game)).containsExactly(0, 0);
    assertThat(List.of(view.isReady(ONE), view.isReady(TWO), view.isStuck(ONE)))
        .containsExactly(true, false, false);
    assertThat(game.waitingOn()).containsExactly(TWO);
    assertThat(game.toString()).isEqualTo(view.toString()).contains("unseen A C D");

    TakeTwoView building = game.play(TakeTwoMove.ready(TWO)).view();
    assertThat(building.hand(TWO)).isEqualTo(TILES.parse("DEGO?"));
    assertThat(building.unseen()).isEqualTo(TILES.parse("QZ"));
    assertThat(building.bagSize()).isEqualTo(2);
    assertThat(building.draws()).isZero();
    assertThat(building.waitingOn()).containsExactly(ONE, TWO);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule deal 2; bag TAGO | 2 ready | Seat 2 got ready
          rule deal 2; bag TAGO; 2 ready | 2 ready | ''
          rule deal 2; bag TAGO; 2 ready | 1 ready | Seat 1 got ready. The tiles were turned over. Seat 1 drew T A. Seat 2 drew G O
          players 3; rule deal 2; bag TAGOQZ; 1 ready; 3 ready | 2 resign | Seat 2 resigned. The tiles were turned over. Seat 1 drew T A. Seat 2 drew G O. Seat 3 drew Q Z
          rule deal 2; bag TAGO; 2 ready | 1 resign | Seat 1 resigned. Seat 2 won
          hand 1 CAT | 1 lay C.T | Seat 1 laid 2 tiles
          hand 1 CAT | 1 lay A | Seat 1 laid 1 tile
          players 3; hand 2 QZ; grid 2 QZ; bag ABCDEFG | 2 call | Seat 2 called "Take two!". Seat 2 drew A B. Seat 3 drew C D. Seat 1 drew E F
          players 3; hand 3 A; grid 3 A; bag BCD | 3 call 0 | Seat 3 called "Take two!". Seat 3 drew B C. Seat 1 drew D
          players 3; rule draw 1; hand 1 A; grid 1 A; bag BCD; resigned 2 | 1 call | Seat 1 called "Take two!". Seat 1 drew B. Seat 3 drew C
          hand 1 AT; grid 1 AT | 1 call | Seat 1 called "Take two!". The bag is empty, and the words are judged. Seat 1 won
          hand 1; bag ABC | 1 stuck | Seat 1 got stuck
          hand 1; bag ABC; 1 stuck | 1 stuck | ''
          hand 1; bag ABC; 1 stuck | 2 stuck 0 | Seat 2 got stuck. Seat 1 drew A B. Seat 2 drew C
          players 3; hand 1; bag ABC; 2 stuck; 3 stuck | 1 resign | Seat 1 resigned. Seat 2 drew A B. Seat 3 drew C
          hand 1; 1 stuck | 2 stuck | Seat 2 got stuck. The bag is empty, and the words are judged. Seat 1 and Seat 2 shared the win
          players 1; hand 1 AT | 1 resign | Seat 1 resigned. The game is over
          players 1; hand 1 ATGO; grid 1 AT.GO | 1 stuck | Seat 1 got stuck. The bag is empty, and the words are judged
          players 1; rule keep best; hand 1 ATGO; grid 1 AT.GO | 1 stuck | Seat 1 got stuck. The bag is empty, and the words are judged. Seat 1 won
          players 1; hand 1 ATGO; grid 1 AT.GO; 1 stuck | 1 keep 0,4 | Seat 1 kept a piece of 2 tiles. Seat 1 won
          """)
  void eventsTellWhatHappened(String position, String move, String expected) {
    Outcome<? extends GameState> outcome = attempt(takeTwo(position), move);
    GameState after = outcome.state();

    assertThat(story(outcome)).isEqualTo(expected);
    assertThat(after.rules().restore(after.snapshot())).isEqualTo(after);
    assertThat(after.rules().parseView(after.view().toText())).isEqualTo(after.view());
  }

  @Test
  void aLayReplacesTheWholeGridAndFreesItsBlanks() {
    TakeTwoView view = takeTwo("hand 1 CAT?; 1 lay CAT?S; 1 lay 5,5 ?GA").view();

    assertThat(view.grid(ONE)).hasToString("5,5 ?GA");
    assertThat(view.unplaced(ONE)).isEqualTo(TILES.parse("CT"));
    assertThat(view.hand(ONE)).isEqualTo(TILES.parse("ACT?"));
    assertThat(takeTwo("hand 1 CAT?; 1 lay CAT?S; 1 lay -")).isEqualTo(takeTwo("hand 1 CAT?"));
  }

  @Test
  void beingStuckStandsUntilTheNextDraw() {
    TakeTwoState game = takeTwo("hand 1 AT; hand 2 GO; bag EEEEEE; 1 stuck; 1 lay AT; 2 lay GO");
    assertThat(
            List.of(game.view().isStuck(ONE), game.view().isStuck(TWO), game.view().isReady(ONE)))
        .containsExactly(true, false, false);
    assertThat(game.waitingOn()).containsExactly(TWO);

    TakeTwoView drawn = game.play(TakeTwoMove.call(TWO)).view();
    assertThat(drawn.isStuck(ONE)).isFalse();
    assertThat(drawn.draws()).isEqualTo(1);
  }

  @Test
  void aLateCallEndsTheGameUnlessItNamesItsDraw() {
    TakeTwoState game = takeTwo("hand 1 AT; hand 2 GO; bag E; 1 lay AT; 2 lay GO; 1 call 0");

    assertThat(codes(attempt(game, "2 call 0"))).containsExactly("stale");
    assertThat(played(game, "2 call").isOver()).isTrue();
  }

  @Test
  void aChoiceStandsAndTheBestPieceIsAssumedUntilThen() {
    TakeTwoState game =
        takeTwo(
            "players 3; hand 1 ATJOG; hand 2 TOGO; grid 1 AT.JOG; grid 2 TO.GO;"
                + " 1 stuck; 2 stuck; 3 stuck");
    assertThat(game.waitingOn()).containsExactly(ONE, TWO);
    assertThat(totals(game)).containsExactly(9, 1, 0);

    GameState chosen = played(game, "1 keep 0,1");
    assertThat(totals(chosen)).containsExactly(-9, 1, 0);
    assertThat(codes(attempt(chosen, "1 keep 0,3"))).containsExactly("no-choice");
    assertThat(chosen).isEqualTo(played(game, "1 keep 0,0"));
    assertThat(game.rules().restore(chosen.snapshot())).isEqualTo(chosen);

    GameState end = played(chosen, "2 resign");
    assertThat(totals(end)).containsExactly(-9, 1, 0);
    assertThat(end.winners()).containsExactly(THREE);
  }

  @Test
  void aViewGivesNoEndingUntilBuildingHasEnded() {
    TakeTwoState game = takeTwo("hand 1 ATGO; grid 1 AT.GO; 1 stuck");
    TakeTwoState settling = game.play(TakeTwoMove.stuck(TWO));

    assertThat(game.view().ending(ONE)).isEmpty();
    assertThat(settling.view().ending(ONE).get().pieces()).hasSize(2);
    assertThat(
            settling.play(TakeTwoMove.keep(ONE, new Cell(0, 0))).view().ending(ONE).get().counted())
        .contains(Crossword.parse("AT"));
  }

  @Test
  void aGuessDealsTheFaceDownHandsToo() {
    TakeTwoView view = takeTwo("rule deal 2; bag TAGOE; 1 ready").view();
    TakeTwoState guessed = view.guess(Shuffle.exactly(TILES.parse("EGOAT")));

    assertThat(guessed.play(TakeTwoMove.ready(TWO)).view().hand(ONE)).isEqualTo(TILES.parse("EG"));
  }

  @Test
  void aHundredTileGameForFivePlayersReplaysOnTheBundledList() {
    GameRecord<TakeTwoState> record = GameRecord.of(TakeTwo.standard().deal(5, Shuffle.seeded(5)));
    for (Seat seat : record.state().seats()) {
      record = record.play(TakeTwoMove.ready(seat));
    }
    for (int draws = 0; draws <= 8; draws++) {
      Seat seat = Seat.of(1 + draws % 5);
      record = record.play(TakeTwoMove.lay(seat, inRowsOfThree(record.state().view().hand(seat))));
      record = record.play(TakeTwoMove.call(seat, draws));
    }
    for (Seat seat : record.state().waitingOn()) {
      Crossword best = record.state().view().ending(seat).get().counted().get();
      record = record.play(TakeTwoMove.keep(seat, best.tiles().firstKey()));
    }
    TakeTwoView end = record.state().view();

    assertThat(end.isOver()).isTrue();
    assertThat(end.seats()).map(seat -> end.hand(seat).size()).containsExactly(19, 19, 21, 21, 20);
    assertThat(GameRecord.parse(record.toText())).isEqualTo(record);
  }

  private static Crossword inRowsOfThree(List<Tile> hand) {
    Map<Cell, Tile> grid = new HashMap<>();
    for (Tile tile : hand) {
      Cell next = new Cell(grid.size() / 3, grid.size() % 3);
      grid.put(next, tile.isBlank() ? Tile.blankAs(TILES.alphabet().letter("E")) : tile);
    }
    return Crossword.of(grid);
  }
}
