package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A house rule of your own, which can refuse moves that the built-in rules allow.
 *
 * <p>It runs only once the built-in checks have passed, and sees the move normalised, with the view
 * it is made in. It also filters the legal moves, and so decides forced passes and the end. It
 * never sees a move that a game needs in order to finish: pass, resign, ready, stuck or keep. It
 * must always give the same answer, and be safe to call from any thread.
 *
 * <p>It may ask its view anything. That view lists, checks and guesses by every rule but the
 * validators now running, so "you must steal if you can" can ask for the legal moves.
 *
 * @param <P> the game's kind of proposal
 */
@FunctionalInterface
public interface Validator<P> {
  /** The reasons to refuse a move, or none to allow it. */
  List<Violation> check(P proposal);

  /** A validator that gives one violation for every move that matches. */
  static <P> Validator<P> refusing(String code, String message, Predicate<? super P> matches) {
    requireNonNull(matches);
    List<Violation> refusal = ImmutableList.of(Violation.of(code, message));
    return proposal -> matches.test(proposal) ? refusal : ImmutableList.of();
  }
}
