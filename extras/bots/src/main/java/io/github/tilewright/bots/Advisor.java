package io.github.tilewright.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import java.util.List;

/**
 * Gives hints in any game, and the risk to words in Inkwell. It names only the words of its
 * vocabulary, unless the rules force another, but reckons with rivals who know the whole lexicon.
 *
 * <p>An advisor is immutable and thread-safe. Given a view of a game with other rules, it throws
 * {@link IllegalArgumentException}.
 */
public final class Advisor {
  private final Rules rules;
  private final Settings settings;

  private Advisor(Rules rules, Settings settings) {
    this.rules = rules;
    this.settings = settings;
  }

  /** An advisor with the {@linkplain BotOptions#defaults default} options. */
  public static Advisor of(Rules rules) {
    return of(rules, BotOptions.defaults());
  }

  /**
   * An advisor for any number of games under some rules.
   *
   * @throws IllegalArgumentException as {@link Bots#of(Rules, Level, BotOptions)} does
   */
  public static Advisor of(Rules rules, BotOptions options) {
    return new Advisor(rules, options.settingsFor(rules, Vocabulary.FULL));
  }

  /**
   * Legal moves for a player, best first; none if there is nothing for them to do. Inkwell lists
   * anagrams that come to the same thing once, and Take Two gives just the next move.
   *
   * @param view the game as this seat may see it
   * @throws IllegalArgumentException for another game, if it does not list its moves
   */
  public List<Hint> hints(View view, Seat seat) {
    checkRules(view);
    return ImmutableList.copyOf(
        Lists.transform(
            GameSupport.of(rules).hints().of(view, seat, settings),
            facts -> new Hint(view, facts)));
  }

  /**
   * The risk to a word on the page, from the players other than its owner.
   *
   * @throws IllegalArgumentException if it is not on this view's page
   */
  public Risk risk(InkwellView view, PageWord word) {
    checkRules(view);
    return new Risk(InkwellAdvice.risk(view, settings.known(), word));
  }

  /**
   * The risk to any word. If it is not on the page, every player counts as a rival, and validators
   * are not asked.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell it
   */
  public Risk risk(InkwellView view, String word) {
    checkRules(view);
    return new Risk(InkwellAdvice.risk(view, settings.known(), word));
  }

  private void checkRules(View view) {
    checkArgument(view.rules().equals(rules), "the game has other rules: %s", view.rules());
  }
}
