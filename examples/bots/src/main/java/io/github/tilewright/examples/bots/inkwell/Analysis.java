package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;

/**
 * Advice on one view: what to play, and which words are in danger. Immutable and repeatable.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Advisor}.
 */
@Deprecated
public final class Analysis {
  private static final Budget THOUGHT = Budget.steps(20_000);

  private final InkwellView view;
  private final Vocabulary vocabulary;

  private Analysis(InkwellView view, Vocabulary vocabulary) {
    this.view = requireNonNull(view);
    this.vocabulary = requireNonNull(vocabulary);
  }

  /** The analysis of a view by someone who knows a vocabulary. */
  public static Analysis of(InkwellView view, Vocabulary vocabulary) {
    return new Analysis(view, vocabulary);
  }

  /**
   * The moves of the player on turn, best first as the {@link Expert} sees it; none once the game
   * is over. Anagrams that come to the same thing are given once.
   */
  public List<Hint> hints() {
    Settings settings = new Settings(vocabulary.known(), THOUGHT.limits(), 0);
    return InkwellAdvice.hints(view, view.turn(), settings, null).stream().map(Hint::new).toList();
  }

  /** The best few {@linkplain #hints() hints}. */
  public List<Hint> hints(int most) {
    checkArgument(most >= 0, "the number of hints cannot be %s", most);
    return hints().stream().limit(most).toList();
  }

  /**
   * The risk to a word on the page, from the players other than its owner.
   *
   * @throws IllegalArgumentException if it is not on this view's page
   */
  public Risk risk(PageWord word) {
    return new Risk(InkwellAdvice.risk(view, vocabulary.known(), word));
  }

  /**
   * The risk to any word. If it is not on the page, every player counts as a rival, and validators
   * are not asked.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell it
   */
  public Risk risk(String text) {
    return new Risk(InkwellAdvice.risk(view, vocabulary.known(), text));
  }
}
