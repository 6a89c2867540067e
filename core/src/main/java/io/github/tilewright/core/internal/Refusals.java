package io.github.tilewright.core.internal;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Violation;
import java.util.List;

/** The violations that the kit shares with crosswords and records. */
public final class Refusals {
  private Refusals() {}

  public static Violation notWords(List<String> words) {
    return Violation.of(
            Phrase.of(Codes.NOT_A_WORD, "{words} {words:is|are} not in the word list")
                .with("words", ImmutableList.copyOf(words)))
        .with("words", String.join(" ", words));
  }

  public static Violation unwritable() {
    return Violation.of(Phrase.of(Codes.UNWRITABLE, "that move has text that cannot be saved"));
  }

  public static Violation recordFull() {
    return Violation.of(Phrase.of("unwritable.record", "the game's record is full"));
  }
}
