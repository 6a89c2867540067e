package org.example.consumer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import io.github.tilewright.scoring.Score;
import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** Zoé plays short games against a bot. They are told in French, and printed as JSON too. */
public final class FrenchGame {
  private static final Seat ZOE = Seat.of(1);
  private static final BotOptions REPEATABLE = BotOptions.defaults().withSteps(200);
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final Wording FRENCH =
      Wording.of(Locale.FRENCH)
          .withBundle("consumer")
          .withNames(seat -> seat.equals(ZOE) ? "Zoé" : "Robot");

  private FrenchGame() {}

  /** Prints the games. */
  public static void main(String[] args) {
    play(Rules.builder("inkwell").houseRule("inkwell", "3").build(), "write zoo");
    play(Rules.builder("anagrams").build(), "steal");
    loseOnTime(Rules.builder("inkwell").build().deal(2, Shuffle.seeded(1)));
  }

  /** She sends a stale move, the host restarts, and her bank runs out. */
  private static void loseOnTime(GameState game) {
    Instant now = Instant.EPOCH;
    LiveGame live = LiveGame.start(GameRecord.of(game), TimeControl.parse("5m+2s"), now);
    OUT.println(FRENCH.explain(live.attempt(Move.resign(ZOE), 1, now).violations()));
    OUT.println(Json.of(live, live.toData()));
    live = LiveGame.parse(live.toText(), RecordReader.standard());
    live.advanceTo(now.plusSeconds(300)).events().forEach(e -> OUT.println(FRENCH.describe(e)));
  }

  /** She makes one mistake, and then follows the hints. */
  private static void play(Rules rules, String mistake) {
    Bot bot = Bots.of(rules, Level.BEGINNER, REPEATABLE);
    Advisor advisor = Advisor.of(rules, REPEATABLE);
    GameState game = rules.deal(2, Shuffle.exactly(rules.tiles().parse("CRAETDSO")));
    try {
      attempt(game, game.parseMove(ZOE, mistake));
    } catch (NotationException e) {
      OUT.println(FRENCH.describe(e));
    }
    attempt(game, Move.resign(Seat.of(3)));
    while (!game.isOver()) {
      List<Hint> hints =
          game.waitingOn().contains(ZOE) ? advisor.hints(game.view(), ZOE) : List.of();
      if (hints.isEmpty()) {
        game = attempt(game, bot.choose(game.view(), Seat.of(2)).orElseThrow());
      } else {
        OUT.println(hints.get(0).describe(FRENCH));
        OUT.println(Json.of(hints.get(0), hints.get(0).toData()));
        game = attempt(game, hints.get(0).move());
      }
    }
    for (Score.Line line : game.score(ZOE).lines()) {
      OUT.println(FRENCH.describe(line));
      OUT.println(Json.of(line, line.toData()));
    }
  }

  private static GameState attempt(GameState game, Move move) {
    Outcome<? extends GameState> outcome = game.attempt(move);
    if (!outcome.isAccepted()) {
      OUT.println(FRENCH.explain(outcome.violations()));
    }
    outcome.events().forEach(event -> OUT.println(FRENCH.describe(event)));
    OUT.println(Json.of(move, move.toData()));
    OUT.println(Json.of(outcome.events(), outcome.toData().get("events")));
    OUT.println(Json.of(outcome.map(GameState::view), outcome.toData()));
    return outcome.state();
  }
}
