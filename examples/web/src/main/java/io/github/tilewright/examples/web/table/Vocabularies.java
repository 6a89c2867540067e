package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Rules;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Making a vocabulary reads a whole list, so all games share the few that there are. */
public final class Vocabularies {
  private static final Map<List<String>, Vocabulary> MADE = new ConcurrentHashMap<>();

  private Vocabularies() {}

  /** See {@link Vocabulary#named}. */
  public static Vocabulary named(String name, Rules rules) {
    return MADE.computeIfAbsent(
        List.of(name, rules.lexicon().name()), key -> Vocabulary.named(name, rules));
  }
}
