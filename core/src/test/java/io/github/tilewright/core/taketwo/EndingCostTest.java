package io.github.tilewright.core.taketwo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.scoring.PlayedWord;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** The ending's work grows with the tiles, and no faster. It is counted here, not timed. */
class EndingCostTest {
  private static final TileSet TILES = TileSet.of("big", "A:1000:1 B:1000:1 D:1000:1 U:1000:1");
  private static final Seat ONE = Seat.of(1);

  private int work;

  private TakeTwoState game(int blocks, String word, int down, int across) {
    Set<String> words = Set.of("AA", "BUD", "DUB");
    StringJoiner grid = new StringJoiner(" ");
    for (int i = 0; i < blocks; i++) {
      grid.add(i * down + "," + i * across + " " + word);
    }
    Scorer counting =
        Scorer.letterValues()
            .plus(
                Scorer.perLeftover(
                    "unused",
                    (tile, set) -> {
                      work++;
                      return -1;
                    }));
    TakeTwo rules =
        TakeTwo.builder()
            .tiles(TILES)
            .scorer("counting", counting)
            .lexicon(run -> ++work > 0 && words.contains(run))
            .build();
    return rules
        .position(1)
        .hand(ONE, word.repeat(blocks))
        .grid(ONE, Crossword.parse(grid.toString(), TILES.alphabet()))
        .build();
  }

  @Test
  void aBandThatUnravelsRoundByRoundIsNotScannedEachRound() {
    TakeTwoState band = game(300, "BUD", 1, 1);

    Ending ending = band.rules().appraise(band.view().hand(ONE), band.view().grid(ONE));

    assertThat(ending.pieces()).isEmpty();
    assertThat(ending.removedWords()).hasSize(300);
    assertThat(work).isLessThan(3 * 900);
  }

  @Test
  void manyPiecesAreRankedWithoutPricingTheHandForEach() {
    assertThat(game(400, "AA", 0, 3).score(ONE).total()).isEqualTo(2 - 798);
    assertThat(work).isLessThan(3 * 800);
  }

  @Test
  void aScorerThatPricesLeftoversTogetherStillGetsItsBestPiece() {
    Scorer likesFour =
        new Scorer() {
          @Override
          public List<Score.Item> itemise(PlayedWord word) {
            return List.of();
          }

          @Override
          public List<Score.Item> itemiseLeftovers(List<Tile> leftovers, TileSet set) {
            return List.of(new Score.Item("unused", leftovers.size() == 4 ? 9 : -leftovers.size()));
          }
        };
    TakeTwo rules = TakeTwo.builder().scorer("odd", Scorer.takeTwo().plus(likesFour)).build();

    Ending ending = rules.appraise(TileSet.english().parse("TEAATE"), Crossword.parse("TEA.AT"));

    assertThat(ending.counted()).contains(Crossword.parse("0,4 AT"));
  }
}
