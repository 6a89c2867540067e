package io.github.tilewright.live;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Games on a clock that starts at noon, with times given in seconds from then. */
final class Games {
  static final Instant NOON = Instant.parse("2026-12-25T12:00:00Z");
  static final Seat ONE = Seat.of(1);
  static final Seat TWO = Seat.of(2);

  private Games() {}

  static Instant at(double seconds) {
    return NOON.plusMillis(Math.round(seconds * 1000));
  }

  static GameRecord<GameState> deal(String game, int players) {
    return GameRecord.of(Rules.builder(game).build().deal(players, Shuffle.seeded(1)));
  }

  static LiveGame start(String game, int players, String control) {
    return LiveGame.start(deal(game, players), TimeControl.parse(control), NOON);
  }

  /** Two players of Inkwell under {@code pass free}, where seat 1 can steal RATE. */
  static LiveGame inkwell(String control) {
    String record =
        """
        tilewright 1
        game inkwell
        players 2
        rule pass free
        rule inkwell 4
        inkwell E S T A
        bag Q U I L
        rack 1 W
        word 2 RATE
        """;
    return LiveGame.start(GameRecord.parse(record), TimeControl.parse(control), NOON);
  }

  /** Reads a move with its seat, such as {@code 1 take E}. */
  static Move move(LiveGame live, String line) {
    return live.state().parseMove(Seat.of(line.charAt(0) - '0'), line.substring(2));
  }

  static LiveGame play(LiveGame live, String line, double seconds) {
    return live.attempt(move(live, line), at(seconds)).orElseThrow();
  }

  static LiveGame advance(LiveGame live, double seconds) {
    return live.advanceTo(at(seconds)).orElseThrow();
  }

  static Duration left(LiveGame live, Seat seat, double seconds) {
    return live.timeLeft(seat, at(seconds)).orElseThrow();
  }

  /** The record's lines for its moves. */
  static List<String> moves(LiveGame live) {
    List<String> lines = live.record().toText().lines().toList();
    return lines.subList(lines.size() - live.moveCount(), lines.size());
  }

  static LiveGame parse(String text) {
    return LiveGame.parse(text, RecordReader.standard());
  }
}
