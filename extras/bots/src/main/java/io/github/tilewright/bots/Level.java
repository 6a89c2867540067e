package io.github.tilewright.bots;

import com.google.common.base.Ascii;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.View;
import java.time.Duration;

/** How well a bot plays, weakest first. */
public enum Level {
  /** Knows only {@link Vocabulary#BEGINNER}, and overlooks many of its chances. */
  BEGINNER(Skill.BEGINNER, Vocabulary.BEGINNER),

  /** Makes the move that gains the most at once. */
  GREEDY(Skill.GREEDY, Vocabulary.FULL),

  /** Thinks of the reply too. In Take Two, it rebuilds its grid for points near the end. */
  LOOKAHEAD(Skill.LOOKAHEAD, Vocabulary.FULL),

  /** Searches as far as its time or steps allow. */
  EXPERT(Skill.EXPERT, Vocabulary.FULL);

  final Skill skill;

  @SuppressWarnings("ImmutableEnumChecker") // A vocabulary's only state is a cache.
  final Vocabulary vocabulary;

  Level(Skill skill, Vocabulary vocabulary) {
    this.skill = skill;
    this.vocabulary = vocabulary;
  }

  /**
   * How long a bot of this level should seem to take over a move, thinking included, to give people
   * a fair game. It is under a second if no other player can move. When others can move at the same
   * time (a race), a better bot is quicker.
   *
   * @param view the game as the mover may see it
   */
  public Duration pace(View view, Move move) {
    return pace(view, move, Duration.ofDays(1));
  }

  /**
   * The {@linkplain #pace(View, Move) pace} in a game with clocks: at most a twentieth of the
   * mover's time left, or in a race a half.
   *
   * @throws IllegalArgumentException if the time is negative
   */
  public Duration pace(View view, Move move, Duration timeLeft) {
    return GameSupport.of(view.rules()).pace().of(skill, view, move, timeLeft);
  }

  /** The name in lower case: {@code beginner}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
