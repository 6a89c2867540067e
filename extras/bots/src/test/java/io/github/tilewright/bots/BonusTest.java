package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.Bonus;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BonusTest {
  private static final Bonus FOR_ART =
      (view, seat) ->
          view.score(seat).lines().stream().anyMatch(line -> line.subject().equals("ART"))
              ? List.of(new Score.Item("art", 50))
              : List.of();

  private static final Inkwell PLAIN = Games.withWords("art", "tar", "quart").build();

  private static InkwellState quart(Inkwell rules) {
    return rules.position(2).rack(ONE, "QUART").inkwell("XZ").bag("JK").build();
  }

  @ParameterizedTest
  @EnumSource(names = {"GREEDY", "LOOKAHEAD", "EXPERT"})
  void inkwellBotsGoForTheBonus(Level level) {
    assertThat(writtenBy(level, PLAIN)).isEqualTo("QUART");
    assertThat(writtenBy(level, PLAIN.toBuilder().bonus("art", FOR_ART).build())).isEqualTo("ART");
  }

  private static String writtenBy(Level level, Inkwell rules) {
    InkwellState game = quart(rules);
    while (game.view().page().isEmpty()) {
      game = game.play(Games.choice(level, game));
    }
    return game.view().page().get(0).toString();
  }

  @Test
  void hintsCountTheBonus() {
    Inkwell rules = Games.withWords("art", "tar").bonus("art", FOR_ART).build();
    InkwellState game = rules.position(2).rack(ONE, "ART").build();
    Hint best = Advisor.of(rules, steps(500)).hints(game.view(), ONE).get(0);
    assertThat(best.move()).isEqualTo(InkwellMove.write(ONE, "ART"));
    assertThat(best.gain()).isEqualTo(56);
    assertThat(best.finalLead()).hasValue(53);
    assertThat(best.describe()).startsWith("Scores 3. Bonuses add 50 to your lead.");
  }

  @ParameterizedTest
  @EnumSource(names = {"LOOKAHEAD", "EXPERT"})
  void takeTwoBotsBuildForTheBonus(Level level) {
    TakeTwo.Builder rules = Fixtures.withWords(TileSet.english(), "ART", "TAR", "STAR");
    assertThat(finalScore(level, rules.build())).isEqualTo(4);
    assertThat(finalScore(level, rules.bonus("art", FOR_ART).build())).isEqualTo(3 - 1 + 50);
  }

  private static int finalScore(Level level, TakeTwo rules) {
    Bot bot = Bots.of(rules, level, steps(5000));
    GameState game = rules.position(1).hand(ONE, "STAR").build();
    while (!game.isOver()) {
      game = game.play(bot.choose(game.view(), ONE).orElseThrow());
    }
    return game.score(ONE).total();
  }
}
