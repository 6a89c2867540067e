package io.github.tilewright.bots;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.Pace;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.bots.internal.general.GeneralAdvice;
import io.github.tilewright.bots.internal.general.GeneralBot;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.bots.internal.inkwell.InkwellBot;
import io.github.tilewright.bots.internal.taketwo.TakeTwoAdvice;
import io.github.tilewright.bots.internal.taketwo.TakeTwoBot;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The bots and the hints that suit a game. */
record GameSupport(BiFunction<Skill, Settings, Player> players, Hints hints, Pace pace) {
  private static final ImmutableMap<Class<? extends Rules>, GameSupport> SPECIAL =
      ImmutableMap.of(
          Inkwell.class,
          new GameSupport(
              InkwellBot::new,
              (view, seat, settings, asked) ->
                  InkwellAdvice.hints((InkwellView) view, seat, settings, asked),
              (skill, view, move) -> Pace.BRIEF),
          TakeTwo.class,
          new GameSupport(
              TakeTwoBot::new,
              (view, seat, settings, asked) ->
                  TakeTwoAdvice.hints((TakeTwoView) view, seat, settings, asked),
              TakeTwoBot::pace));

  private static final GameSupport GENERAL =
      new GameSupport(GeneralBot::new, GeneralAdvice::hints, GeneralBot::pace);

  interface Hints {
    /** Moves in order of value. If a legal move is asked about, it is one of them. */
    List<Suggestion> of(View view, Seat seat, Settings settings, @Nullable Move asked);
  }

  static GameSupport of(Rules rules) {
    return SPECIAL.getOrDefault(rules.getClass(), GENERAL);
  }

  ReviewedMove.Comparison compare(View view, Move move, Settings settings) {
    List<Suggestion> all = hints.of(view, move.seat(), settings, move);
    Suggestion played = all.get(Iterables.indexOf(all, each -> each.move().equals(move)));
    Suggestion best = played.value() < all.get(0).value() ? all.get(0) : played;
    return new ReviewedMove.Comparison(new Hint(view, played), new Hint(view, best));
  }
}
