package io.github.tilewright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.StatisticsReport;

/** What holds for any arrangement of tiles. */
@PropertyDefaults(tries = 300, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
class CrosswordProperties {
  record Sample(Crossword grid, Language language) {
    NaiveGrid naive(int minWord) {
      return new NaiveGrid(grid.tiles(), language, minWord);
    }
  }

  @Provide
  Arbitrary<Sample> grids() {
    return Arbitraries.randomValue(
        random -> {
          Language language = Language.any(random);
          List<Tile> hand = language.bag(random, 0, true);
          return new Sample(new RandomGrids(random, language).any(hand), language);
        });
  }

  @Property(seed = "1")
  void runsAndGroupsAreThoseFoundByWalking(
      @ForAll("grids") Sample sample, @ForAll @IntRange(min = 2, max = 4) int minWord) {
    Crossword grid = sample.grid();
    NaiveGrid naive = sample.naive(minWord);
    List<Run> invalid = grid.invalidRuns(sample.language().list(), minWord);

    assertThat(grid.runs()).map(Run::cells).containsExactlyInAnyOrderElementsOf(naive.runs());
    assertThat(invalid).map(Run::cells).containsExactlyInAnyOrderElementsOf(naive.invalidRuns());
    assertThat(grid.groups())
        .isEqualTo(naive.groups().stream().map(g -> Crossword.of(g.tiles())).toList());
    assertThat(grid.score(sample.language().tiles())).isEqualTo(naive.runsValue());
    Coverage.sometimes(
        "lone tiles and pieces",
        grid.pieces().size() > 1 && grid.pieces().size() < grid.groups().size());
    Coverage.sometimes(
        "C and H pose as CH",
        minWord == 2
            && invalid.stream().anyMatch(run -> sample.language().words().contains(run.text())));
  }

  @Property(seed = "2")
  void movingOrTransposingAGridKeepsItsScoreAndItsWords(
      @ForAll("grids") Sample sample,
      @ForAll @IntRange(min = -9_999, max = 9_999) int rows,
      @ForAll @IntRange(min = -9_999, max = 9_999) int columns) {
    Crossword grid = sample.grid();
    TileSet values = sample.language().tiles();
    for (Crossword moved : List.of(grid.shift(rows, columns), grid.transpose())) {
      assertThat(moved.score(values)).isEqualTo(grid.score(values));
      assertThat(texts(moved)).isEqualTo(texts(grid));
      assertThat(moved.groups()).hasSameSizeAs(grid.groups());
    }
    assertThat(grid.shift(rows, columns).shift(-rows, -columns)).isEqualTo(grid);
    assertThat(grid.transpose().transpose()).isEqualTo(grid);
  }

  @Property(seed = "3")
  void aBlankIsWorthNothingAndReadsTheSameBothWays(
      @ForAll("grids") Sample sample, @ForAll Random random) {
    Crossword grid = sample.grid();
    if (grid.isEmpty()) {
      return;
    }
    TileSet values = sample.language().tiles();
    Cell cell = RandomPlay.pick(random, List.copyOf(grid.tiles().keySet()));
    Tile tile = grid.at(cell).get();
    Crossword blanked = grid.place(cell, Tile.blankAs(tile.letter().get()));
    long runs = sample.naive(2).runs().stream().filter(run -> run.contains(cell)).count();

    assertThat(texts(blanked)).isEqualTo(texts(grid));
    assertThat(blanked.check(sample.language().list()))
        .isEqualTo(grid.check(sample.language().list()));
    assertThat((long) blanked.score(values))
        .isEqualTo(grid.score(values) - runs * values.value(tile));
    Coverage.sometimes("at a crossing", runs == 2 && !tile.isBlank());
  }

  @Property(seed = "4")
  void textReadsBackEqualAndIsShortHoweverFarApartTheTilesLie(@ForAll("grids") Sample sample) {
    String text = sample.grid().toText();
    assertThat(Crossword.parse(text, sample.language().tiles().alphabet()))
        .isEqualTo(sample.grid());
    assertThat(text).hasSizeLessThan(200 + 25 * sample.grid().size());
    Coverage.sometimes("one block", text.contains("/"));
    Coverage.sometimes("several blocks", text.split(" ").length > 2);
    Coverage.sometimes("a blank for CH", text.contains("?[CH]"));
  }

  private static List<String> texts(Crossword grid) {
    return grid.runs().stream().map(Run::text).sorted().toList();
  }
}
