package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.played;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChanceTest {
  private static final TileSet SIXTEEN =
      TileSet.of("sixteen", "A:2:1 B:2:1 C:2:1 D:2:1 E:2:1 F:2:1 G:2:1 H:2:1");

  /** A move rolls a die, or shuffles the bag and shows all of it. */
  private static class Shaker extends Toy {
    @Override
    protected boolean keepsSecretSeed() {
      return true;
    }

    @Override
    String say(Say move, Dealer dealer) {
      if (move.text().equals("roll")) {
        return String.valueOf(dealer.roll(6));
      }
      dealer.shuffleBag();
      List<Tile> tiles = dealer.draw(16);
      tiles.forEach(dealer::putBack);
      return tiles.toString();
    }
  }

  private static final Rules RULES =
      new Shaker().builder().tiles(SIXTEEN).lexicon(word -> true).build();

  private static List<String> said(GameState start, String move, int times) {
    GameState end = played(start, String.join("; ", Collections.nCopies(times, "1 say " + move)));
    return ((Toy.Table) end.view()).said();
  }

  @Test
  void aSpectatorWhoKnowsTheWholeBagCannotForetellTheNextShake() {
    for (Shuffle shuffle : List.of(Shuffle.secure(), Shuffle.seeded(7))) {
      GameState game = RULES.deal(2, shuffle);
      String bag = game.snapshot().replaceAll("(?s).*\nbag (.*?)\n.*", "$1");
      Shuffle known = Shuffle.exactly(SIXTEEN.parse(bag));

      assertThat(said(game, "shake", 20))
          .doesNotContainAnyElementsOf(said(game.view().guess(known), "shake", 20))
          .doesNotContainAnyElementsOf(said(RULES.deal(2, known), "shake", 20));
    }
  }

  @Test
  void recordsAndSnapshotsCarryTheSeedAndNothingElseDoes() {
    GameRecord<GameState> record = GameRecord.of(RULES.deal(2));
    for (String move : List.of("say roll", "say shake", "say roll")) {
      GameState game = record.state();
      String seed = game.snapshot().replaceAll("(?s).*\nseed (.*?)\n.*", "$1");
      GameState reseeded = RULES.restore(game.snapshot().replace(seed, "1"));

      assertThat(seed).matches("[0-9a-f]{32}");
      assertThat(RULES.restore(game.snapshot())).isEqualTo(game).isNotEqualTo(reseeded);
      assertThat(game.view()).isEqualTo(reseeded.view());
      assertThat(game.toString() + game.toData()).doesNotContain(seed);
      record = record.play(game.parseMove(ONE, move));
    }
    assertThat(RecordReader.standard().withRules(RULES).parse(record.toText()).orElseThrow())
        .isEqualTo(record);
  }

  /** The values follow from the manual's formula, worked out with another SHA-256. */
  @Test
  void aStoredSeedAlwaysRollsTheSame() {
    GameState game = RULES.restore("tilewright 1\ngame toy\nplayers 1\nseed 1\n");

    assertThat(said(game, "roll", 8)).containsExactly("3", "5", "2", "4", "3", "6", "2", "2");
  }

  @Test
  void aDieIsFair() {
    List<String> rolls = said(RULES.deal(1, Shuffle.seeded(1)), "roll", 300);

    for (int face = 1; face <= 6; face++) {
      assertThat(Collections.frequency(rolls, "" + face)).isBetween(30, 70);
    }
  }

  @Test
  void aSeededDealRepeatsItsDiceAndOtherGuessesRollOthers() {
    View view = RULES.deal(2).view();

    assertThat(RULES.deal(2, Shuffle.seeded(1))).isEqualTo(RULES.deal(2, Shuffle.seeded(1)));
    assertThat(said(view.guess(Shuffle.seeded(1)), "roll", 20))
        .isNotEqualTo(said(view.guess(Shuffle.seeded(2)), "roll", 20));
  }

  @Test
  void aPositionWithNoSeedRollsByItsBag() {
    GameState game = RULES.restore("tilewright 1\ngame toy\nplayers 1\nbag ABC\n");
    GameState rolled = played(game, "1 say roll");

    assertThat(game.snapshot()).doesNotContain("seed");
    assertThat(RULES.restore(rolled.snapshot())).isEqualTo(played(game, "1 say roll"));
    assertThat(said(game, "roll", 20))
        .isNotEqualTo(said(RULES.restore(game.snapshot().replace("bag A", "bag D")), "roll", 20));
  }

  @Test
  void aGameThatKeepsNoSeedHasNoDice() {
    GameState game =
        new Shaker() {
          @Override
          protected boolean keepsSecretSeed() {
            return false;
          }
        }.start();

    assertThat(game.snapshot()).doesNotContain("seed");
    assertThatIllegalStateException()
        .isThrownBy(() -> played(game, "1 say roll"))
        .withMessage("to roll or shuffle, toy must override keepsSecretSeed");
  }

  @Test
  void aDieHasAtLeastOneSide() {
    GameState game =
        new Shaker() {
          @Override
          String say(Say move, Dealer dealer) {
            return String.valueOf(dealer.roll(Integer.parseInt(move.text())));
          }
        }.start();

    assertThat(said(game, "1", 3)).containsExactly("1", "1", "1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> played(game, "1 say 0"))
        .withMessage("a die cannot have 0 sides");
  }

  @Test
  void guessesRollDifferentlyEvenWhenTheBagIsEmpty() {
    View view = RULES.restore("tilewright 1\ngame toy\nplayers 1\nseed 1\n").view();

    assertThat(said(view.guess(Shuffle.seeded(1)), "roll", 20))
        .isNotEqualTo(said(view.guess(Shuffle.seeded(2)), "roll", 20));
  }

  @Test
  void aTextWithOnlyABagAndASeedIsDealt() {
    Rules rules =
        new Shaker() {
          @Override
          protected List<String> deal(Position<List<String>> position) {
            return List.of("dealt");
          }
        }.start().rules();
    String text = "tilewright 1\ngame toy\nplayers 1\nbag ABC\nseed 1\n";

    assertThat(((Toy.Table) rules.restore(text).view()).said()).containsExactly("dealt");
    assertThat(((Toy.Table) rules.restore(text + "said hi\n").view()).said()).containsExactly("hi");
  }
}
