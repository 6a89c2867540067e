package io.github.tilewright.testkit;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The few assertions that the suites need. Each {@code %s} in a message is the next value. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
final class Expect {
  private Expect() {}

  static void that(boolean holds, String fault, Object... values) {
    if (!holds) {
      throw new AssertionError(fault.formatted(values));
    }
  }

  static void equal(Object one, Object other, String fault, Object... values) {
    if (!one.equals(other)) {
      throw new AssertionError(fault.formatted(values) + "\nOne:   " + one + "\nOther: " + other);
    }
  }

  /** Runs a step, and says which it was if it throws. */
  static <T> T noException(Supplier<T> step, String fault, Object... values) {
    try {
      return step.get();
    } catch (RuntimeException e) {
      throw new AssertionError(fault.formatted(values) + "\nIt threw " + e, e);
    }
  }

  /** Asks some questions in order, then backwards, and then from several threads. */
  static <Q> void steadyAnswers(String plugIn, List<Q> questions, Function<Q, Object> ask) {
    List<Object> answers = questions.stream().map(ask).toList();
    for (int i = questions.size() - 1; i >= 0; i--) {
      Q question = questions.get(i);
      equal(
          answers.get(i),
          ask.apply(question),
          "The %s must always give the same answer, but gave two for %s.",
          plugIn,
          question);
    }
    List<List<Object>> atOnce =
        noException(
            () ->
                IntStream.range(0, 4)
                    .parallel()
                    .mapToObj(thread -> questions.stream().map(ask).toList())
                    .toList(),
            "The %s must be safe to ask from several threads at once.",
            plugIn);
    that(
        Collections.frequency(atOnce, answers) == atOnce.size(),
        "The %s gave other answers when it was asked from several threads at once.",
        plugIn);
  }
}
