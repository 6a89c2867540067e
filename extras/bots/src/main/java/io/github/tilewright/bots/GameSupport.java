package io.github.tilewright.bots;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.bots.internal.Pace;
import io.github.tilewright.bots.internal.Player;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.bots.internal.general.GeneralBot;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.bots.internal.inkwell.InkwellBot;
import io.github.tilewright.bots.internal.taketwo.TakeTwoAdvice;
import io.github.tilewright.bots.internal.taketwo.TakeTwoBot;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.List;
import java.util.function.BiFunction;

/** The bots and the hints that suit a game. This is the one place that tells games apart. */
record GameSupport(BiFunction<Skill, Settings, Player> players, Hints hints, Pace pace) {
  private static final ImmutableMap<Class<? extends Rules>, GameSupport> SPECIAL =
      ImmutableMap.of(
          Inkwell.class,
          new GameSupport(
              InkwellBot::new,
              (view, seat, settings) -> InkwellAdvice.hints((InkwellView) view, seat, settings),
              (skill, view, move) -> Pace.BRIEF),
          TakeTwo.class,
          new GameSupport(
              TakeTwoBot::new,
              (view, seat, settings) -> TakeTwoAdvice.hints((TakeTwoView) view, seat, settings),
              TakeTwoBot::pace));

  private static final GameSupport GENERAL =
      new GameSupport(GeneralBot::new, GeneralBot::hints, GeneralBot::pace);

  interface Hints {
    List<Suggestion> of(View view, Seat seat, Settings settings);
  }

  static GameSupport of(Rules rules) {
    return SPECIAL.getOrDefault(rules.getClass(), GENERAL);
  }
}
