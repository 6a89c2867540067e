package io.github.tilewright.core;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Fills the pattern of a {@link Phrase} with its values. */
final class Patterns {
  private Patterns() {}

  /** Braces that name no value stay as they are, and a value is never read as a pattern. */
  static String fill(String pattern, Map<String, Object> values, Function<Seat, String> names) {
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', open + 1)) {
      int close = pattern.indexOf('}', open);
      String[] field = pattern.substring(open + 1, Math.max(close, open + 1)).split(":", 2);
      Object value = values.get(field[0]);
      if (value != null && open >= at) {
        text.append(pattern, at, open);
        text.append(field.length == 1 ? word(value, names) : styled(value, field[1], names));
        at = close + 1;
      }
    }
    return text.append(pattern, at, pattern.length()).toString();
  }

  private static String styled(Object value, String style, Function<Seat, String> names) {
    if (style.equals("row")) {
      return String.join(" ", wordEach(value, names));
    }
    long count = value instanceof Number n ? n.longValue() : wordEach(value, names).size();
    List<String> forms = Splitter.on('|').splitToList(style);
    return forms.get(count == 1 ? 0 : forms.size() - 1);
  }

  private static String word(Object value, Function<Seat, String> names) {
    if (value instanceof Seat seat) {
      return names.apply(seat);
    } else if (value instanceof Phrase phrase) {
      return phrase.inEnglish(names);
    }
    return value instanceof Iterable ? Text.inWords(wordEach(value, names)) : value.toString();
  }

  private static List<String> wordEach(Object value, Function<Seat, String> names) {
    List<String> words = new ArrayList<>();
    for (Object item : value instanceof Iterable<?> items ? items : ImmutableList.of(value)) {
      words.add(word(item, names));
    }
    return words;
  }
}
