package io.github.tilewright.bots;

import static io.github.tilewright.bots.Solution.Status.GAVE_UP;
import static io.github.tilewright.bots.Solution.Status.IMPOSSIBLE;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.AMPLE;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.COMMON;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.STANDARD;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.assertSolved;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.assertSound;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.draw;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.refusing;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.solver;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.steps;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.tiles;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.whileInterrupted;
import static io.github.tilewright.bots.internal.taketwo.Fixtures.withWords;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoProposal;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private static final Solver SOLVER = Solver.of(STANDARD, AMPLE);

  @ParameterizedTest
  @CsvSource({"2, 21", "2, 100", "3, 21", "4, 30", "5, 40"})
  void fitsRandomHands(int minWord, int size) {
    TakeTwo rules = TakeTwo.builder().minWord(minWord).build();
    for (int seed = 0; seed < 5; seed++) {
      List<Tile> hand = draw(rules, size, seed);
      assertSolved(rules, hand, Solver.of(rules, AMPLE.withSeed(seed)).solve(hand));
    }
  }

  @Test
  void fitsAll144Tiles() {
    TakeTwo rules = TakeTwo.builder().tiles(TileSet.named("english-144")).build();
    List<Tile> hand = rules.tiles().tiles();
    assertSolved(rules, hand, Solver.of(rules, steps(20_000)).solve(hand));
  }

  @Test
  void fitsAHandTooLargeToProveAnythingAbout() {
    List<Tile> hand =
        Collections.nCopies(6, STANDARD.tiles().tiles()).stream().flatMap(List::stream).toList();
    assertSolved(STANDARD, hand, SOLVER.solve(hand));
  }

  @ParameterizedTest
  @ValueSource(strings = {"??", "Q?", "VV??", "ZQXJK??UA"})
  void playsBlanks(String row) {
    assertSolved(STANDARD, tiles(row), SOLVER.solve(tiles(row)));
  }

  @Test
  void laysOnlyTheWordsItKnows() {
    assertThat(SOLVER.solve(tiles("QI")).isSolved()).isTrue();
    assertThat(Solver.of(STANDARD, COMMON).solve(tiles("QI")).status()).isEqualTo(IMPOSSIBLE);
  }

  @Test
  void givesTheLargestLayoutOfAnImpossibleHand() {
    Solution solution = SOLVER.solve(tiles("QSTONE"));
    assertThat(solution.status()).isEqualTo(IMPOSSIBLE);
    assertThat(solution.unplaced()).isEqualTo(tiles("Q"));
    assertThat(solution.describe())
        .endsWith("That leaves Q. No crossword of the words I know uses all these tiles.");
    assertSound(STANDARD, tiles("QSTONE"), solution.grid());
  }

  @Test
  void aLoneTileIsNoCrossword() {
    assertThat(SOLVER.solve(tiles("A")).status()).isEqualTo(IMPOSSIBLE);
    assertThat(SOLVER.solve(tiles("A")).grid()).isEqualTo(Crossword.empty());
    assertSolved(STANDARD, List.of(), SOLVER.solve(List.of()));
  }

  @Test
  void findsASquareThatCannotBeLaidWordByWord() {
    TakeTwo rules =
        withWords(TileSet.english(), "ABCD", "EFGH", "IJKL", "MNOP", "AEIM", "BFJN", "CGKO", "DHLP")
            .build();
    List<Tile> hand = tiles("ABCDEFGHIJKLMNOP");
    assertSolved(rules, hand, solver(rules).solve(hand));
  }

  @Test
  void givesUpWithAPartialLayoutWhenTheBudgetIsSpent() {
    List<Tile> hand = STANDARD.tiles().tiles();
    Solution solution = Solver.of(STANDARD, steps(50)).solve(hand);
    assertThat(solution.status()).isEqualTo(GAVE_UP);
    assertThat(solution.grid().size()).isBetween(2, 99);
    assertSound(STANDARD, hand, solution.grid());
    assertThat(Solver.of(STANDARD, steps(0)).solve(tiles("QV")).status()).isEqualTo(GAVE_UP);
  }

  @Test
  void stopsWhenInterruptedAndKeepsWhatWasLaid() {
    Crossword grid = Crossword.parse("CAT");
    Solution solution = whileInterrupted(() -> SOLVER.extend(tiles("CATS"), grid));
    assertThat(solution.status()).isEqualTo(GAVE_UP);
    assertThat(solution.grid()).isEqualTo(grid);
  }

  @Test
  void aSeedGivesOneLayoutOnAnyThread() {
    List<Tile> hand = draw(STANDARD, 40, 1);
    List<Crossword> grids =
        IntStream.range(0, 12)
            .parallel()
            .mapToObj(i -> Solver.of(STANDARD, AMPLE.withSeed(i % 3)).solve(hand).grid())
            .toList();
    assertThat(grids.subList(0, 3)).doesNotHaveDuplicates();
    assertThat(grids.subList(3, 12)).isEqualTo(grids.subList(0, 9));
  }

  @Test
  void twoTilesDoNotStandInForOne() {
    TakeTwo rules = withWords(TileSet.named("spanish"), "CHICO", "OCHO").build();
    Function<String, Solution> solve = row -> solver(rules).solve(rules.tiles().parse(row));
    assertThat(solve.apply("O C H O").status()).isEqualTo(IMPOSSIBLE);
    assertSolved(rules, rules.tiles().parse("OO[CH]ICO"), solve.apply("OO[CH]ICO"));
    assertThat(solve.apply("O?O").grid().toText()).contains("?[CH]");
  }

  @Test
  void usesTheLastOf64Letters() {
    TileSet.Builder builder = TileSet.builder("wide").blanks(1);
    IntStream.range(0, 64).forEach(i -> builder.letter(Character.toString(0x4E00 + i), 2, 1));
    TileSet set = builder.build();
    String first = Character.toString(0x4E00);
    String last = Character.toString(0x4E00 + 63);
    TakeTwo rules = withWords(set, first + last, last + last).build();
    List<Tile> hand = set.parse(first + last + last + "?");
    assertSolved(rules, hand, solver(rules).solve(hand));
    assertThat(solver(rules).optimise(hand).score().total()).isEqualTo(6);
  }

  @Test
  void obeysValidatorsOfLaysAndOfCalls() {
    List<Predicate<TakeTwoProposal>> bans =
        List.of(
            Fixtures::hasShortWord,
            proposal -> proposal.grid().size() < 20,
            proposal ->
                proposal.isCall()
                    && proposal.grid().runs().stream().noneMatch(run -> run.tiles().size() == 7));
    for (Predicate<TakeTwoProposal> ban : bans) {
      TakeTwo rules = TakeTwo.builder().validator("house", refusing(ban)).build();
      String row = "AAEEEIOOUBCDGLMNRSTTW";
      Solution solution = Solver.of(rules, AMPLE).solve(tiles(row));
      assertSolved(rules, tiles(row), solution);
      Seat seat = Seat.of(1);
      TakeTwoState game = rules.position(1).hand(seat, row).build();
      assertThat(
              game.play(TakeTwoMove.lay(seat, solution.grid()))
                  .view()
                  .check(TakeTwoMove.call(seat)))
          .isEmpty();
    }
  }

  @Test
  void aValidatorsRefusalIsNoProof() {
    Validator<TakeTwoProposal> farAway =
        refusing(proposal -> proposal.grid().at(new Cell(500, 500)).isEmpty());
    Solver solver = Solver.of(TakeTwo.builder().validator("far", farAway).build(), AMPLE);
    assertThat(solver.solve(tiles("CAT")).status()).isEqualTo(GAVE_UP);
    assertThat(solver.solve(tiles("QV")).status()).isEqualTo(IMPOSSIBLE);
  }

  @Test
  void namesWhatIsWrongWithItsInput() {
    TakeTwo german = withWords(TileSet.named("german"), "BÄR").build();
    TakeTwo noCats = withWords(TileSet.english(), "DOG").build();
    Crossword foreign = Crossword.parse("?ÄR", german.tiles().alphabet()).lift(new Cell(0, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Solver.of(german, AMPLE.withVocabulary(Vocabulary.of(WordList.load("english-1")))))
        .withMessageContaining("alphabet");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.solve(german.tiles().parse("BÄR")))
        .withMessageContaining("alphabet");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.extend(tiles("A?"), foreign))
        .withMessageContaining("alphabet");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.extend(tiles("CAT"), Crossword.parse("COT")))
        .withMessageContaining("lacks: [O]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.solve(Collections.nCopies(10_001, Tile.blank())))
        .withMessageContaining("at most 10000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SOLVER.extend(noCats.deal(1).view(), Seat.of(1)))
        .withMessageContaining("other rules");
  }
}
