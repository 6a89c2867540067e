package io.github.tilewright.core.internal;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.View;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each move at debug level, from the view alone, so that no line can hold a secret. */
public final class MoveLog {
  private static final Logger LOG = LoggerFactory.getLogger(GameState.class);

  private MoveLog() {}

  public static <S> Outcome<S> logged(View before, Move move, Outcome<S> outcome) {
    if (LOG.isDebugEnabled()) {
      String game = before.rules().game();
      if (outcome.isAccepted()) {
        LOG.debug("{}: {} {}", game, move.seat().number(), before.formatMove(move));
      } else {
        LOG.debug("{}: seat {} refused: {}", game, move.seat().number(), outcome.violations());
      }
    }
    return outcome;
  }
}
