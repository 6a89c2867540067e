package io.github.tilewright.anagrams;

import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Word;
import java.util.List;

/** The messages and details of the reasons that the {@link RuleSheet} gives. */
final class Refusals {
  private Refusals() {}

  static Violation notOnTable(Word word) {
    return Violations.of("no-such-word.table", "{word} is not on the table").with("word", word);
  }

  static Violation namedTwice(Word word) {
    return Violations.of("no-such-word.twice", "{word} is on the table only once")
        .with("word", word);
  }

  static Violation tooManyWords(int limit) {
    return Violations.of("too-many-words", "a steal may take only {limit} {limit:word|words}")
        .with("limit", limit);
  }

  static Violation notAWord(Rules rules, Word word) {
    return Violations.notWords(List.of(rules.spelling().textOf(word)));
  }

  static Violation alreadyWritten(Word word) {
    return Violations.of("already-written.table", "{word} is already on the table")
        .with("word", word);
  }

  static Violation bagNotEmpty(int size) {
    return Violations.of("bag-not-empty", "the bag still has {size} {size:tile|tiles}")
        .with("size", size);
  }
}
