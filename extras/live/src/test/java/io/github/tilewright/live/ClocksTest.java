package io.github.tilewright.live;

import static io.github.tilewright.live.Games.ONE;
import static io.github.tilewright.live.Games.TWO;
import static io.github.tilewright.live.Games.advance;
import static io.github.tilewright.live.Games.at;
import static io.github.tilewright.live.Games.inkwell;
import static io.github.tilewright.live.Games.left;
import static io.github.tilewright.live.Games.move;
import static io.github.tilewright.live.Games.moves;
import static io.github.tilewright.live.Games.play;
import static io.github.tilewright.live.Games.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of time, in the order of the manual's page on clocks. */
class ClocksTest {
  private static final double A_YEAR = 365 * 86_400;

  @Test
  void aBankRunsWhileItsSeatIsDueAndEachMoveAddsTheIncrement() {
    LiveGame live = play(inkwell("1m+2s"), "1 take E", 10);
    assertThat(left(live, ONE, 25)).hasSeconds(52);
    assertThat(left(live, TWO, 25)).hasSeconds(45);
    assertThat(live.deadline()).contains(at(70));
  }

  @Test
  void whoeverEmptiesTheirBankForfeitsEvenWhenLeading() {
    LiveGame leading = play(play(inkwell("1m"), "1 steal RATE WATER", 10), "2 take E", 11);
    Outcome<LiveGame> fallen = leading.advanceTo(at(A_YEAR));
    LiveGame live = fallen.state();
    assertThat(moves(live)).endsWith("host forfeit 1 time");
    assertThat(live.lastChange()).isEqualTo(at(61));
    assertThat(live.state().view().howItEnded()).contains("forfeit");
    assertThat(live.state().winners()).containsExactly(TWO);
    assertThat(fallen.events()).last().isInstanceOf(Event.GameEnded.class);
    assertThat(live.deadline()).isEmpty();
    assertThat(left(live, ONE, A_YEAR)).isZero();
    assertThat(left(live, TWO, A_YEAR)).hasSeconds(59);
  }

  @ParameterizedTest
  @ValueSource(strings = {"take-two", "anagrams"})
  void aGameThatIsNotPlayedInTurnsRefusesABank(String game) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> start(game, 2, "5m"))
        .withMessageContainingAll(game, "per move", "total");
  }

  @Test
  void theIdleMoveIsPlayedWhenAMoveTakesTooLong() {
    LiveGame live = advance(inkwell("30s/move"), 45);
    assertThat(moves(live)).containsExactly("1 pass");
    assertThat(left(live, ONE, 45)).hasSeconds(30);
    assertThat(left(live, TWO, 45)).hasSeconds(15);
  }

  @Test
  void inTakeTwoTheLimitPerMoveMeasuresIdleness() {
    LiveGame ready = play(play(start("take-two", 2, "30s/move"), "1 ready", 5), "2 ready", 20);
    assertThat(left(ready, ONE, 20)).as("it starts afresh on becoming due").hasSeconds(30);
    LiveGame live = advance(play(ready, "1 lay -", 40), 60);
    assertThat(moves(live)).hasSize(4).last().asString().startsWith("2 stuck");
    assertThat(live.deadline()).contains(at(70));
  }

  @Test
  void theLastOfSoManyIdleMovesInARowIsAForfeit() {
    LiveGame live = play(inkwell("10s/move,forfeit:2"), "2 take E", 11);
    live = play(play(live, "1 take S", 12), "2 take T", 13);
    live = advance(play(live, "2 take A", 24), A_YEAR);
    assertThat(moves(live))
        .containsExactly(
            "1 pass",
            "2 take E",
            "1 take S",
            "2 take T",
            "1 pass",
            "2 take A",
            "host forfeit 1 absent");
  }

  @Test
  void aSeatWithNoIdleMoveForfeits() {
    LiveGame live =
        LiveGame.start(GameRecord.of(Waiting.deal(2)), TimeControl.parse("9s/move"), at(0));
    assertThat(moves(advance(live, 9))).containsExactly("host forfeit 1 absent");
  }

  @Test
  void theTotalStopsTheGameAndTheScoresDecide() {
    LiveGame live = play(inkwell("10m/game"), "1 steal RATE WATER", 500);
    assertThat(left(live, ONE, 590)).hasSeconds(10);
    assertThat(moves(advance(live, 600))).endsWith("host stop");
    assertThat(advance(live, 600).state().winners()).containsExactly(ONE);
  }

  @Test
  void aPaceFlipsFromTheLastMoveAndNeverSaysDone() {
    LiveGame live = play(start("anagrams", 2, "5s/flip"), "1 flip", 2);
    assertThat(live.deadline()).contains(at(7));
    assertThat(live.timeLeft(ONE, at(3))).isEmpty();
    live = advance(live, A_YEAR);
    assertThat(moves(live)).hasSize(98).allMatch(line -> line.endsWith(" flip"));
    assertThat(live.state().isOver()).isFalse();
    assertThat(live.deadline()).isEmpty();
  }

  @Test
  void aFlipCountsAgainstNobody() {
    LiveGame live = advance(start("anagrams", 2, "9s/move,forfeit:2,5s/flip"), A_YEAR);
    assertThat(moves(live)).hasSize(100).endsWith("2 flip", "1 done", "2 done");
  }

  @Test
  void aMoveExactlyAtTheDeadlineIsLate() {
    LiveGame live = inkwell("1m");
    assertThat(live.attempt(move(live, "1 take E"), at(59.999)).isAccepted()).isTrue();
    Outcome<LiveGame> late = live.attempt(move(live, "1 take E"), at(60));
    assertThat(late.violations()).extracting(Violation::code).containsExactly("game-over");
    assertThat(late.state()).isSameAs(live);
  }

  @Test
  void inATieTheTotalComesFirstAndABankBeforeAMove() {
    assertThat(moves(advance(inkwell("1m,1m/move,1m/game"), 60))).containsExactly("host stop");
    assertThat(moves(advance(inkwell("1m,1m/move"), 60))).containsExactly("host forfeit 1 time");
    assertThat(moves(advance(start("take-two", 3, "1m/move"), 60)))
        .containsExactly("1 ready", "2 ready", "3 ready");
  }

  @Test
  void ifAllWhoAreLeftWouldForfeitTogetherTheGameStops() {
    LiveGame three = start("take-two", 3, "1m/move,forfeit:1");
    assertThat(moves(advance(three, 60))).containsExactly("host stop");
    assertThat(moves(advance(play(three, "2 resign", 1), 60)))
        .containsExactly("2 resign", "host stop");
    assertThat(moves(advance(play(three, "2 ready", 1), 60)))
        .containsExactly("2 ready", "host forfeit 1 absent", "host forfeit 3 absent");
    assertThat(moves(advance(start("take-two", 1, "1m/move,forfeit:1"), 60)))
        .containsExactly("host forfeit 1 absent");
  }

  @Test
  void aThousandIdleMovesInARowStopTheGame() {
    LiveGame live =
        LiveGame.start(
            GameRecord.of(Waiting.dealWithIdleMove(2)), TimeControl.parse("1s/move"), at(0));
    live = advance(play(live, "2 wait", 1.5), A_YEAR);
    assertThat(moves(live)).hasSize(1003).endsWith("2 wait", "host stop");
    assertThat(live.lastChange()).isEqualTo(at(1001.5));
  }

  @Test
  void anEarlierInstantCountsAsThatOfTheLastMove() {
    LiveGame live = play(play(inkwell("1m"), "1 take E", 10), "2 take S", 4);
    assertThat(live.lastChange()).isEqualTo(at(10));
    assertThat(left(live, TWO, 0)).hasSeconds(60);
    assertThat(left(live, ONE, 0)).hasSeconds(50);
  }

  @Test
  void aRulingIsNobodysMove() {
    LiveGame live = start("inkwell", 3, "1m+5s");
    live = live.attempt(Ruling.forfeit(TWO, "cheating"), at(10)).orElseThrow();
    assertThat(left(live, ONE, 10)).hasSeconds(50);
    assertThat(left(live, TWO, 10)).hasSeconds(60);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> inkwell("none").timeLeft(Seat.of(3), at(0)))
        .withMessage("there is no seat 3 in a game for 2");
  }
}
