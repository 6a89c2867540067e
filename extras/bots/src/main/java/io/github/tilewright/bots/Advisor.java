package io.github.tilewright.bots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.bots.internal.inkwell.InkwellAdvice;
import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.record.GameRecord;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives hints, judges moves and reviews games; in Inkwell it also gives the risk to words. It
 * suggests only words in its vocabulary, unless the rules force another. It assumes that rivals
 * know the whole lexicon.
 *
 * <p>An advisor is immutable and thread-safe. Given a view of a game with other rules, it throws
 * {@link IllegalArgumentException}.
 */
public final class Advisor {
  /** Far below the value of any other move. */
  private static final int RESIGNING = -10_000;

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
   * Legal moves for a player, in order of {@linkplain Hint#value value}; none if there is nothing
   * for them to do. In Inkwell, anagrams with the same effect are listed once. In Take Two, only
   * the next move is given.
   *
   * @param view the game as this seat may see it
   * @throws IllegalArgumentException if the game is neither Inkwell nor Take Two, and does not list
   *     its moves
   */
  public List<Hint> hints(View view, Seat seat) {
    checkRules(view);
    return ImmutableList.copyOf(
        Lists.transform(
            GameSupport.of(rules).hints().of(view, seat, settings, null),
            facts -> new Hint(view, facts)));
  }

  /**
   * Judges any legal move, as {@link #hints} would, even one whose word is not in the vocabulary. A
   * resignation is valued far below any other move.
   *
   * @param view the game as the mover may see it
   * @throws IllegalMoveException if the move is not legal
   * @throws IllegalArgumentException for a ruling, and as {@link #hints} does
   */
  public Hint evaluate(View view, Move move) {
    checkRules(view);
    checkArgument(!(move instanceof Ruling), "a ruling is not a player's move");
    view.guess(unseen -> unseen).attempt(move).orElseThrow();
    if (move instanceof Move.Resign) {
      return new Hint(view, new Suggestion(move, 0, RESIGNING, () -> List.of(Phrases.RESIGNS)));
    }
    Move canonical = view.parseMove(move.seat(), view.formatMove(move));
    return GameSupport.of(rules).compare(view, canonical, settings).played();
  }

  /**
   * Compares each move of a game with the best one, judged by what its player could see then. Each
   * move gets an eighth of a hint's steps and no time limit, so a review is repeatable. Under
   * {@link BotOptions#withTime}, it gets an eighth of the time instead. If the thread is
   * interrupted, the review stops where it is.
   *
   * @throws IllegalArgumentException as {@link #hints} does
   */
  public Review review(GameRecord<?> record) {
    return review(record, move -> {});
  }

  /** As {@link #review(GameRecord)}, and tells of each move as it goes, on the calling thread. */
  public Review review(GameRecord<?> record, Consumer<? super ReviewedMove> progress) {
    checkRules(record.start().view());
    return new Reviewer(settings).review(record, requireNonNull(progress));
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
