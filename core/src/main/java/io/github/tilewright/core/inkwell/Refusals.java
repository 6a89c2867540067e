package io.github.tilewright.core.inkwell;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * The reasons against a move, as an immutable list. Their messages are made only on demand, since a
 * search asks about thousands of words and needs to know only whether there is a reason.
 */
final class Refusals {
  static final Refusals NONE = new Refusals(ImmutableList.of());

  /** The order of the reasons against a word. Any others follow, in the order that they came. */
  private static final List<String> ORDER =
      List.of(
          Codes.DROPS_LETTERS,
          Codes.NOT_LONGER,
          Codes.TOO_SHORT,
          Codes.TOO_LONG,
          Codes.LETTERS_MISSING,
          Codes.NOT_A_WORD,
          Codes.NOT_REARRANGED);

  private final ImmutableList<Supplier<Violation>> reasons;

  private Refusals(ImmutableList<Supplier<Violation>> reasons) {
    this.reasons = reasons;
  }

  Refusals plus(Supplier<Violation> reason) {
    return new Refusals(
        isEmpty()
            ? ImmutableList.of(reason)
            : ImmutableList.<Supplier<Violation>>builder().addAll(reasons).add(reason).build());
  }

  boolean isEmpty() {
    return reasons.isEmpty();
  }

  /** These reasons and some others, in the order of the rules. */
  List<Violation> inOrderWith(List<Violation> others) {
    return isEmpty()
        ? others
        : ImmutableList.sortedCopyOf(
            Comparator.comparingInt(Refusals::rank),
            Iterables.concat(others, Lists.transform(reasons, Supplier::get)));
  }

  private static int rank(Violation reason) {
    return ORDER.contains(reason.code()) ? ORDER.indexOf(reason.code()) : ORDER.size();
  }

  static Violation rackFull(int limit) {
    return Violations.of(Codes.RACK_FULL, "your rack is full, at {limit} letters")
        .with("limit", limit);
  }

  static Violation notInInkwell(Letter letter, int copy) {
    Phrase phrase =
        copy == 1
            ? Phrase.of(Codes.NOT_IN_INKWELL, "the inkwell has no {letter}")
            : Phrase.of("not-in-inkwell.copy", "the inkwell has no copy {copy} of {letter}");
    return Violation.of(phrase.with("letter", letter.text()).with("copy", copy))
        .with("letter", letter);
  }

  static Violation notAWord(Inkwell rules, Word word) {
    return Violations.notWords(List.of(rules.spelling().textOf(word)));
  }

  static Violation noSuchWord(String word) {
    return Violations.of("no-such-word.page", "there is no word {word} on the page")
        .with("word", word);
  }

  static Violation alreadyWritten(Word word) {
    return Violations.of("already-written.page", "{word} is already on the page")
        .with("word", word);
  }

  static Violation mustMove() {
    return Violations.of(Codes.MUST_MOVE, "you may not pass while you can take, write or steal");
  }
}
