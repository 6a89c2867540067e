package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.taketwo.Fixtures.AMPLE;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.COMMON;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.STANDARD;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.assertSolved;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.draw;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.hasShortWord;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.refusing;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.solver;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.steps;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.tiles;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.withWords;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtendTest {
  private static final Solver SOLVER = Solver.of(STANDARD, AMPLE);

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "a sound grid | 7,-3 CAT/..O/..P | CATOPSE | 0",
        "a run to be respelled | STRN | STRNA | 2",
        "an unfinished word | QUIC | QUICK | 0",
        "two groups that one tile joins | CAT/.../TOP | CATTOPU | 0",
        "a wrong tile in the middle | HOUSE/....Z/TABLE | HOUSEZTABLEY | 1",
        "a stray tile far away | CAT 9000,-9000 S | CATS | 1",
        "a lone tile | 4,4 Q | QUIT | 0",
        "a blank that must change | ?CAT | ?ATQ | 1",
        "the corner of the grid | 10000,9998 CAT | CATS | 0",
      })
  void movesFewTiles(String name, String text, String row, int mostMoved) {
    Crossword grid = Crossword.parse(text);
    Solution solution = SOLVER.extend(tiles(row), grid);
    assertSolved(STANDARD, tiles(row), solution);
    assertThat(solution.moved()).as(name).hasSizeLessThanOrEqualTo(mostMoved);
    assertThat(solution.grid().tiles()).containsAllEntriesOf(grid.lift(solution.moved()).tiles());
    TakeTwoState game = STANDARD.position(1).hand(Seat.of(1), row).build();
    assertThat(game.view().check(TakeTwoMove.lay(Seat.of(1), solution.grid()))).isEmpty();
  }

  @Test
  void aWholeGameMovesLessThanATileADraw() {
    List<Tile> bag = draw(STANDARD, 100, 3);
    Crossword grid = Crossword.empty();
    int moved = 0;
    for (int size = 10; size <= bag.size(); size += 2) {
      Solution solution =
          Solver.of(STANDARD, AMPLE.withSeed(size)).extend(bag.subList(0, size), grid);
      assertSolved(STANDARD, bag.subList(0, size), solution);
      moved += solution.moved().size();
      grid = solution.grid();
    }
    assertThat(moved).isLessThan(20);
  }

  @Test
  void makesACrosswordOfAnyMess() {
    Random random = new Random(1);
    for (int round = 0; round < 15; round++) {
      List<Tile> hand = tiles("AAEEIIOOUBDGLMNRSTY");
      Map<Cell, Tile> mess = new HashMap<>();
      hand.forEach(tile -> mess.put(new Cell(random.nextInt(6), random.nextInt(6)), tile));
      assertSolved(
          STANDARD,
          hand,
          Solver.of(STANDARD, steps(2000).withSeed(round)).extend(hand, Crossword.of(mess)));
    }
  }

  @Test
  void keepsThePlayersOwnWordsThatItDoesNotKnow() {
    Solution solution = Solver.of(STANDARD, COMMON).extend(tiles("QIT"), Crossword.parse("QI"));
    assertThat(solution.grid()).isEqualTo(Crossword.parse("QI/.T"));
  }

  @Test
  void saysWhatToDo() {
    TakeTwo rules = withWords(TileSet.english(), "CAT", "CART", "TO").build();
    assertThat(solver(rules).extend(tiles("CATR?"), Crossword.parse("CAT")).describe())
        .isEqualTo(
            "Lift T from 0,2. Make CART across from 0,0 and TO down from 0,3 (a blank as O)."
                + " Then all your tiles fit: call \"Take two!\"");
    assertThat(Solver.of(rules, steps(0)).extend(tiles("CAT"), Crossword.parse("CAT")).describe())
        .isEqualTo("All your tiles fit: call \"Take two!\"");
    assertThat(SOLVER.extend(STANDARD.deal(2).view(), Seat.of(2)).describe())
        .isEqualTo("There are no tiles to lay yet.");
  }

  @Test
  void validatorsSeeTheRealGame() {
    Seat second = Seat.of(2);
    Validator<TakeTwoProposal> handicap =
        refusing(proposal -> proposal.seat().equals(second) && hasShortWord(proposal));
    TakeTwo rules =
        withWords(TileSet.english(), "CAT", "TO").validator("handicap", handicap).build();
    TakeTwoView view =
        rules.position(2).hand(Seat.of(1), "CATO").hand(second, "CATO").build().view();
    assertThat(solver(rules).extend(view, Seat.of(1)).isSolved()).isTrue();
    assertThat(solver(rules).extend(view, second).unplaced()).isEqualTo(tiles("O"));
  }
}
