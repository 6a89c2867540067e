package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static List<Duration> byLevel(View view, Move move) {
    return Stream.of(Level.values()).map(level -> level.pace(view, move)).toList();
  }

  @Test
  void aGameInTurnsKeepsNobodyWaiting() {
    View view = Games.STANDARD.position(2).rack(ONE, "CAT").build().view();
    assertThat(byLevel(view, InkwellMove.write(ONE, "CAT"))).containsOnly(ofMillis(800));
  }

  @Test
  void aClockShortensThePace() {
    View turns = Games.STANDARD.position(2).rack(ONE, "CAT").build().view();
    Move write = InkwellMove.write(ONE, "CAT");
    assertThat(Level.BEGINNER.pace(turns, write, ofSeconds(60))).isEqualTo(ofMillis(800));
    assertThat(Level.BEGINNER.pace(turns, write, ofSeconds(2))).isEqualTo(ofMillis(100));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Level.BEGINNER.pace(turns, write, ofSeconds(-1)))
        .withMessageContaining("time left");

    View race = TakeTwo.standard().position(2).hand(ONE, "AT").hand(TWO, "QI").build().view();
    Move lay = TakeTwoMove.lay(ONE, Crossword.parse("AT"));
    assertThat(Level.BEGINNER.pace(race, lay, ofSeconds(20))).isEqualTo(ofSeconds(10));
  }

  @Test
  void aBotWithNoTimeLeftMovesWithoutSearching() {
    Inkwell rules = Games.withWords("water", "waters", "crate").build();
    View view = rules.position(2).rack(ONE, "WATERC").rack(TWO, "S").build().view();
    Bot bot = Bots.of(rules, Level.EXPERT, Games.steps(500));
    assertThat(bot.choose(view, ONE, ofSeconds(3600))).contains(InkwellMove.write(ONE, "CRATE"));
    assertThat(bot.choose(view, ONE, Duration.ZERO)).contains(InkwellMove.write(ONE, "WATER"));
  }

  @Test
  void aLayTakesLongerWithMoreTilesWhileARivalIsStillBuilding() {
    GameState game = TakeTwo.standard().position(2).hand(ONE, "AT").hand(TWO, "QUIETLY").build();
    Move lay = TakeTwoMove.lay(ONE, Crossword.parse("AT"));
    assertThat(byLevel(game.view(), lay))
        .containsExactly(ofSeconds(30), ofSeconds(21), ofSeconds(15), ofSeconds(9));
    assertThat(Level.EXPERT.pace(game.view(), TakeTwoMove.lay(TWO, Crossword.parse("QUIETLY"))))
        .isEqualTo(ofSeconds(12));
    assertThat(byLevel(game.view(), TakeTwoMove.stuck(ONE))).containsOnly(ofMillis(800));
    assertThat(byLevel(game.play(TakeTwoMove.stuck(TWO)).view(), lay)).containsOnly(ofMillis(800));
  }

  @Test
  void aBetterBotClaimsSoonerAndTwoOfALevelDoNotTie() {
    Rules rules = Grab.GAME.builder().build();
    GameState game = rules.deal(2, Shuffle.exactly(rules.tiles().parse("QXCATZ")));
    for (var seat : List.of(ONE, TWO, ONE)) {
      game = game.play(new Grab.Play(seat, "flip"));
    }

    List<Duration> claims = byLevel(game.viewFor(ONE), new Grab.Play(ONE, "write CAT"));
    assertThat(claims.get(0)).isBetween(ofMillis(9_600), ofMillis(14_400));
    assertThat(claims).doesNotHaveDuplicates().isSortedAccordingTo((a, b) -> b.compareTo(a));
    assertThat(byLevel(game.viewFor(TWO), new Grab.Play(TWO, "write CAT"))).isNotEqualTo(claims);
    assertThat(byLevel(game.viewFor(TWO), new Grab.Play(TWO, "flip"))).containsOnly(ofSeconds(5));
  }
}
