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
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.Wording;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a host does with a live game, besides letting its clocks run. */
class LiveGameTest {
  @Test
  void aMoveComesWithTheEventsOfWhatFellDueBeforeIt() {
    LiveGame live = inkwell("30s/move");
    Outcome<LiveGame> outcome = live.attempt(move(live, "2 take E"), at(31));
    assertThat(outcome.events())
        .extracting(event -> event.toData().get("type"))
        .startsWith("passed")
        .contains("letter-taken");
    assertThat(outcome.state().movesSince(0)).isEqualTo(outcome.state().record().moves());
    assertThat(outcome.state().movesSince(2)).isEmpty();
  }

  @Test
  void aRequestSentTwiceIsPlayedOnce() {
    LiveGame live = start("inkwell", 1, "none");
    Move take = live.state().view().movesFor(ONE).get(0);
    live = live.attempt(take, 0, at(1)).orElseThrow();
    Violation stale = live.attempt(take, 0, at(2)).violations().get(0);
    assertThat(stale.code()).isEqualTo("stale");
    assertThat(stale.details()).isEqualTo(Map.of("made", "1", "expected", "0"));
    assertThat(stale.message()).isEqualTo("the game has had 1 move, not 0");
    assertThat(List.of("fr", "de", "es"))
        .map(language -> Wording.of(Locale.forLanguageTag(language)).describe(stale))
        .containsExactly(
            "la partie compte 1 coup, et non 0",
            "die Partie hat 1 Zug, nicht 0",
            "la partida lleva 1 jugada, y no 0");
  }

  @Test
  void aMoveOfTheClocksMakesARequestStale() {
    LiveGame live = start("anagrams", 1, "5s/flip");
    Outcome<LiveGame> outcome = live.attempt(move(live, "1 flip"), 0, at(5));
    assertThat(outcome.violations()).extracting(Violation::code).containsExactly("stale");
    assertThat(outcome.state()).isSameAs(live);
  }

  @Test
  void aNumberedMoveAfterTheFlagFellHearsThatTheGameIsOver() {
    LiveGame live = inkwell("1m");
    Outcome<LiveGame> outcome = live.attempt(move(live, "1 take E"), 0, at(60));
    assertThat(outcome.violations()).extracting(Violation::code).containsExactly("game-over");
  }

  @Test
  void noClockRunsDuringAPause() {
    LiveGame paused = inkwell("1m,5m/game").pause(at(10));
    assertThat(paused.isPaused()).isTrue();
    assertThat(paused.deadline()).isEmpty();
    assertThat(paused.pause(at(20))).isEqualTo(paused);
    assertThat(left(paused, ONE, 9_000)).hasSeconds(50);
    assertThat(left(play(paused, "1 take E", 500), ONE, 9_000)).hasSeconds(50);

    LiveGame resumed = paused.resume(at(1_000));
    assertThat(resumed.deadline()).contains(at(1_050));
    assertThat(resumed.resume(at(1_020))).isEqualTo(resumed);
  }

  @Test
  void aPauseComesTooLateForWhatHasFallenDue() {
    LiveGame live = inkwell("1m").pause(at(60));
    assertThat(moves(live)).containsExactly("host forfeit 1 time");
    assertThat(live.isPaused()).isFalse();
  }

  @Test
  void aMoveIsTakenBackWithItsTime() {
    LiveGame first = play(inkwell("1m+2s,2m/game"), "1 take E", 10);
    LiveGame second = play(first.pause(at(15)).resume(at(20)), "2 take S", 40);
    LiveGame back = second.takeBack(at(50));
    assertThat(back.record()).isEqualTo(first.record());
    assertThat(clock(back, 50)).containsEntry("total", 110_000L);
    assertThat(left(back, ONE, 50)).hasSeconds(52);
    assertThat(back.deadline()).contains(at(110));
    assertThat(back.takeBack(at(55)).deadline()).contains(at(115));
    assertThat(second.pause(at(45)).takeBack(at(50)).isPaused()).isTrue();
    assertThatIllegalStateException().isThrownBy(() -> inkwell("1m").takeBack(at(1)));
  }

  @Test
  void aFallenFlagCanBeTakenBack() {
    LiveGame live = advance(inkwell("1m"), 100).takeBack(at(200));
    assertThat(live.deadline()).contains(at(260));
  }

  @Test
  void theClocksCanStartInTheMiddleOfARecord() {
    LiveGame untimed = play(inkwell("none"), "1 take E", 1);
    LiveGame live = LiveGame.start(untimed.record(), TimeControl.parse("1m"), at(100));
    live = play(live, "2 take S", 110);
    assertThat(live.lastChange()).isEqualTo(at(110));
    assertThat(Games.parse(live.toText())).isEqualTo(live);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                play(LiveGame.start(untimed.record(), TimeControl.none(), at(0)), "2 pass", 1)
                    .movesSince(0))
        .withMessageContaining("before the clocks started");

    LiveGame back = live.takeBack(at(120)).takeBack(at(130));
    assertThat(back.moveCount()).isZero();
    assertThat(back.deadline()).contains(at(190));
    assertThat(Games.parse(back.toText())).isEqualTo(back);
  }

  @Test
  void itSaysWhetherTheLastMoveTurnedUpATile() {
    assertThat(inkwell("none").lastMoveRevealedTiles()).isFalse();
    assertThat(play(inkwell("none"), "1 take E", 1).lastMoveRevealedTiles()).isTrue();
    assertThat(play(inkwell("none"), "1 steal RATE WATER", 1).lastMoveRevealedTiles()).isFalse();
    assertThat(play(start("anagrams", 2, "none"), "1 flip", 1).lastMoveRevealedTiles()).isTrue();
    assertThat(advance(inkwell("1m"), 60).lastMoveRevealedTiles()).isFalse();

    LiveGame oneReady = play(start("take-two", 2, "none"), "1 ready", 1);
    assertThat(oneReady.lastMoveRevealedTiles()).isFalse();
    assertThat(play(oneReady, "2 ready", 2).lastMoveRevealedTiles()).isTrue();
  }

  @Test
  void itsDataHoldsWhatAClientNeedsToDrawTheClocks() throws Exception {
    LiveGame live = play(inkwell("1m+2s,30s/move,10m/game"), "1 take E", 10);
    ObjectMapper json = new ObjectMapper();
    assertThat(json.writeValueAsString(clock(live, 14)))
        .isEqualTo(
            """
            {"control":"1m+2s,30s/move,10m/game","asOf":1798200014000,"paused":false,\
            "deadline":1798200040000,"total":586000,"seats":[\
            {"running":false,"bank":52000,"move":30000,"left":30000},\
            {"running":true,"bank":56000,"move":26000,"left":26000}]}""");
    assertThat(live.toData())
        .containsOnlyKeys("view", "viewText", "moves", "clock")
        .containsEntry("viewText", live.state().view().toText())
        .containsEntry("view", live.state().view().toData())
        .containsEntry("moves", 1);
    assertThat(json.writeValueAsString(live)).isEqualTo(json.writeValueAsString(live.toData()));
    assertThat(clock(start("anagrams", 2, "5s/flip"), 2)).containsEntry("flip", 3_000L);
    assertThat(live).hasToString("inkwell after 1 moves, with the clock 1m+2s,30s/move,10m/game");
  }

  @Test
  void aPlayerCanBeNamedAtAnyTime() {
    LiveGame live = play(inkwell("1m"), "1 take E", 10).withName(TWO, "Bo");
    assertThat(Games.parse(live.toText()).record().nameOf(TWO)).isEqualTo("Bo");
    assertThat(live.deadline()).contains(at(70));
  }

  @Test
  void anInstantThatCouldNotBeStoredIsRefused() {
    LiveGame live = inkwell("none");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> live.attempt(move(live, "1 pass"), Instant.MAX))
        .withMessageContaining("not in the years");
    assertThat(inkwell("1m").advanceTo(Instant.MAX).state().lastChange()).isEqualTo(at(60));
  }

  @SuppressWarnings("unchecked")
  private static Map<String, Object> clock(LiveGame live, double seconds) {
    return (Map<String, Object>) live.toData(at(seconds)).get("clock");
  }
}
