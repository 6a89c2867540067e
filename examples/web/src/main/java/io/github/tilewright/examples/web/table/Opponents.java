package io.github.tilewright.examples.web.table;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import java.time.Duration;
import java.util.List;

/** The bots that a server offers. */
public interface Opponents {
  /** The levels for a game, weakest first. */
  List<String> levels(String game);

  Bot create(Rules rules, String level);

  /** What hints and reviews are made with, so that they leave out the words that bots do. */
  BotOptions adviceOptions();

  /**
   * How long a bot takes over the move it has chosen, so that people can follow and keep up. This
   * is asked again as the game goes on.
   *
   * @param timeLeft what its clock showed when it began to think
   */
  Duration pause(String level, Moment now, Move move, Duration timeLeft);
}
