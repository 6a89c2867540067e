package io.github.tilewright.examples.bots.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.bots.internal.taketwo.TakeTwoBot;
import io.github.tilewright.examples.bots.Bot;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Locale;

/**
 * Opponents for Take Two. Each {@link Bot#choose} gives one move, so the host sets the pace: after
 * a draw a bot lays its grid, and when it is next asked it calls or says that it is stuck.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Bots}.
 */
@Deprecated
public final class TakeTwoBots {
  private TakeTwoBots() {}

  /** The names of the bots, weakest first. */
  public static List<String> names() {
    return List.of("beginner", "greedy", "lookahead", "expert");
  }

  /**
   * A new bot for one seat of one game.
   *
   * <ul>
   *   <li>{@code beginner} soon gives up on a hard hand, whatever its budget.
   *   <li>{@code greedy} fits its new tiles in, and calls at once.
   *   <li>{@code lookahead} does the same until it sees the bag running out, and then rebuilds its
   *       grid for the highest score.
   *   <li>{@code expert} rebuilds for score after every draw, and thinks again before it ends a
   *       game that it is not winning.
   * </ul>
   *
   * @param vocabulary the words it knows; give {@code beginner} the vocabulary of that name
   * @param budget for each move
   * @throws IllegalArgumentException if the name is not one of {@link #names}
   */
  public static Bot named(String name, Vocabulary vocabulary, Budget budget, long seed) {
    checkArgument(names().contains(name), "the Take Two bots are %s", String.join(", ", names()));
    Skill skill = Skill.valueOf(name.toUpperCase(Locale.ROOT));
    TakeTwoBot bot = new TakeTwoBot(skill, new Settings(vocabulary.known(), budget.limits(), seed));
    return (view, seat) -> bot.choose(view, seat, budget.limits());
  }
}
