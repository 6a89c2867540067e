package io.github.tilewright.bots;

import io.github.tilewright.core.Rules;
import io.github.tilewright.core.View;

/**
 * Makes opponents for Inkwell, Take Two and any game that {@linkplain View#listsMoves lists its
 * moves}. Each plays with any number of seats, house rules and plug-ins.
 */
public final class Bots {
  private Bots() {}

  /** A bot for one seat of one game, with the {@linkplain BotOptions#defaults default} options. */
  public static Bot of(Rules rules, Level level) {
    return of(rules, level, BotOptions.defaults());
  }

  /**
   * A bot for one seat of one game. The first for a lexicon takes a moment to index the words, so
   * that no move has to.
   *
   * @throws IllegalArgumentException if the vocabulary needs a lexicon that can be searched, or is
   *     in another alphabet than the tiles
   */
  public static Bot of(Rules rules, Level level, BotOptions options) {
    return GameSupport.of(rules)
        .bots()
        .make(level.skill, options.settingsFor(rules, level.vocabulary));
  }
}
