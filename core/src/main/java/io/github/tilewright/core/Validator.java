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
