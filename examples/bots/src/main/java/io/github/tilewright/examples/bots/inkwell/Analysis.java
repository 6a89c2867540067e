package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.bots.Budget;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Advice on one view: what to play, and which words are in danger. Immutable and repeatable. */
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
    if (view.isOver()) {
      return List.of();
    }
    Ranking ranking = Ranking.of(view, vocabulary, THOUGHT, 0);
    Reasons reasons = new Reasons(view, vocabulary);
    List<Hint> hints = new ArrayList<>();
    for (Play play : ranking.plays()) {
      InkwellMove move = play.toMove();
      OptionalInt finalLead = hints.isEmpty() ? ranking.finalLead() : OptionalInt.empty();
      hints.add(new Hint(move, ranking.position().gain(play), () -> reasons.of(move, finalLead)));
    }
    return List.copyOf(hints);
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
    checkArgument(view.page().contains(word), "%s is not on this page", word);
    return Risks.of(view, vocabulary, word.word(), word);
  }

  /**
   * The risk to any word. If it is not on the page, every player counts as a rival, and validators
   * are not asked.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell it
   */
  public Risk risk(String text) {
    Word word = view.rules().tiles().alphabet().word(text);
    PageWord written =
        view.page().stream().filter(each -> each.word().equals(word)).findFirst().orElse(null);
    return Risks.of(view, vocabulary, word, written);
  }
}
