package io.github.tilewright.bots;

import com.google.common.base.Ascii;
import io.github.tilewright.bots.internal.Skill;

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

  /** The name in lower case: {@code beginner}. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
