package io.github.tilewright.core.internal.wording;

import com.google.common.base.MoreObjects;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the patterns of one language with the values of a phrase. */
public final class Patterns {
  /** {@code {name}} or {@code {name:style}}. */
  private static final Pattern FIELD = Pattern.compile("\\{([^{}:\\s]+)(?::([^{}]*))?\\}");

  private final Grammar grammar;
  private final Function<Object, String> wordOne;

  /** The function words any value but a list. */
  public Patterns(Grammar grammar, Function<Object, String> wordOne) {
    this.grammar = grammar;
    this.wordOne = wordOne;
  }

  /** Whether every value that a pattern names is there. */
  public static boolean canFill(String pattern, Map<String, ?> values) {
    for (Matcher field = FIELD.matcher(pattern); field.find(); ) {
      if (!values.containsKey(field.group(1))) {
        return false;
      }
    }
    return true;
  }

  /** Braces that name no value stay as they are, and a value is never read as a pattern. */
  public String fill(String pattern, Map<String, ?> values) {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (Matcher field = FIELD.matcher(pattern); field.find(); ) {
      Object value = values.get(field.group(1));
      if (value != null) {
        String style = field.group(2);
        text.append(pattern, at, field.start());
        text.append(style == null ? word(value) : styled(value, style));
        at = field.end();
      }
    }
    return text.append(pattern, at, pattern.length()).toString();
  }

  private String styled(Object value, String style) {
    return switch (style) {
      case "or" -> grammar.or(wordEach(value));
      case "commas" -> grammar.commas(wordEach(value));
      case "row" -> String.join(" ", wordEach(value));
      default -> grammar.form(count(value), Splitter.on('|').splitToList(style));
    };
  }

  /** The size of a list, or a number, even one that a violation's detail gives as text. */
  private static long count(Object value) {
    if (value instanceof Iterable<?> items) {
      return Iterables.size(items);
    }
    return value instanceof Number number
        ? number.longValue()
        : MoreObjects.firstNonNull(Longs.tryParse(value.toString()), 1L);
  }

  private String word(Object value) {
    return value instanceof Iterable ? grammar.and(wordEach(value)) : wordOne.apply(value);
  }

  private List<String> wordEach(Object value) {
    List<String> words = new ArrayList<>();
    for (Object item : value instanceof Iterable<?> items ? items : ImmutableList.of(value)) {
      words.add(word(item));
    }
    return words;
  }
}
