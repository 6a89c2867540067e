package io.github.tilewright.examples.web.games;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.web.table.Refusal;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.time.Instant;
import java.util.Map;

/** The clocks that Settings offers. A client may ask for any other by its text. */
public final class Clocks {
  private static final Map<String, String> NAMES =
      ImmutableMap.of(
          "none",
          "No clock",
          "5m+2s",
          "5 minutes each, plus 2 seconds a move",
          "15m+10s",
          "15 minutes each, plus 10 seconds a move",
          "30s/move,forfeit:3",
          "30 seconds a move",
          "2m/move,forfeit:3",
          "2 minutes a move",
          "10m/game",
          "10 minutes in all",
          "20m/game",
          "20 minutes in all",
          "4s/flip",
          "Quick flips: 4 seconds",
          "20s/flip",
          "Slow flips: 20 seconds");

  private Clocks() {}

  /** The names of those that suit a game, by their text. */
  public static Map<String, String> offered(Rules rules) {
    return ImmutableMap.copyOf(
        Maps.filterKeys(NAMES, text -> text.equals("none") || suits(rules, text)));
  }

  private static boolean suits(Rules rules, String text) {
    if (text.contains("/flip")) {
      return !Adapters.of(rules).clock().equals(TimeControl.none());
    }
    try {
      LiveGame.start(GameRecord.of(rules.deal(2)), TimeControl.parse(text), Instant.EPOCH);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** The clock that a host asks for, with the game's own flips unless it has others. */
  public static TimeControl chosen(Rules rules, String text) {
    try {
      TimeControl asked = TimeControl.parse(text);
      return text.contains("/flip") ? asked : asked.and(Adapters.of(rules).clock());
    } catch (IllegalArgumentException e) {
      throw Refusal.badRequest(
          e instanceof NotationException fault ? fault.reason() : String.valueOf(e.getMessage()));
    }
  }
}
