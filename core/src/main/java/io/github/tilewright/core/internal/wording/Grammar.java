package io.github.tilewright.core.internal.wording;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A language's plurals and lists, as the keys of its bundle that begin {@code grammar.} say. */
public final class Grammar {
  public static final Grammar ENGLISH = new Grammar(key -> Optional.empty());

  private final Function<String, Optional<String>> entries;

  /** What the entries leave unsaid is as in English. */
  public Grammar(Function<String, Optional<String>> entries) {
    this.entries = entries;
  }

  /** The form that suits a count. Each but the last has a regular expression for its counts. */
  String form(long count, List<String> forms) {
    String digits = Long.toString(Math.abs(count));
    Optional<String> plural = entry("plural");
    int last = forms.size() - 1;
    if (!plural.isPresent()) {
      return forms.get(digits.equals("1") ? 0 : last);
    }
    List<String> counts = Text.words(plural.get());
    for (int i = 0; i < Math.min(last, counts.size()); i++) {
      if (digits.matches(counts.get(i))) {
        return forms.get(i);
      }
    }
    return forms.get(last);
  }

  /** "A, B and C". */
  String and(List<String> items) {
    return join(items, "and", "{first} and {last}");
  }

  /** "A, B or C". */
  public String or(List<String> items) {
    return join(items, "or", "{first} or {last}");
  }

  /** "It is short, it is rude, and it is no word". */
  public String clauses(List<String> items) {
    return join(items, "clauses", "{first}, and {last}");
  }

  String commas(List<String> items) {
    return String.join(entry("comma").orElse(", "), items);
  }

  private String join(List<String> items, String key, String english) {
    if (items.size() < 2) {
      return commas(items);
    }
    String first = commas(items.subList(0, items.size() - 1));
    String last = items.get(items.size() - 1);
    // Spanish says "e" for "y" before the sound of an i.
    boolean changes = entry(key + ".before").map(last::matches).orElse(false);
    String pattern = entry(changes ? key + ".instead" : key).orElse(english);
    return new Patterns(ENGLISH, Object::toString)
        .fill(pattern, ImmutableMap.of("first", first, "last", last));
  }

  private Optional<String> entry(String key) {
    return entries.apply("grammar." + key);
  }
}
