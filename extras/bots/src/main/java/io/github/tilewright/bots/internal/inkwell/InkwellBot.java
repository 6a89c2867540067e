package io.github.tilewright.bots.internal.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import java.util.Optional;
import java.util.Random;

/** Plays any seat, and remembers nothing between moves. */
public final class InkwellBot implements Player {
  private final Strategy strategy;
  private final Settings settings;

  public InkwellBot(Skill skill, Settings settings) {
    this.settings = settings;
    strategy =
        switch (skill) {
          case BEGINNER -> new Beginner();
          case GREEDY -> new Greedy();
          case LOOKAHEAD -> new Lookahead();
          case EXPERT -> (plays, random) -> new Ranking(plays, random).best().play();
        };
    // Build the indexes now, so that no move spends its time on them.
    settings.known().words().prepare();
    if (skill == Skill.LOOKAHEAD || skill == Skill.EXPERT) {
      settings
          .known()
          .lexicon()
          .prepare(); // These levels often search the whole lexicon, for players with no move in
      // the vocabulary.
    }
  }

  @Override
  public Optional<Move> choose(View view, Seat seat, Budget budget) {
    checkArgument(
        view instanceof InkwellView, "this bot plays inkwell, not %s", view.rules().game());
    if (!view.waitingOn().contains(seat)) {
      return Optional.empty();
    }
    InkwellView table = (InkwellView) view;
    Random random = Position.randomFor(table, settings.seed());
    Position position = Position.of(table, WordCache.forBot(table, settings.with(budget)), random);
    return Optional.of(strategy.pick(Plays.real(position), random).toMove());
  }
}
