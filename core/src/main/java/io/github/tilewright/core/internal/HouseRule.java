package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The definition of a house rule: the words that it can be set to, and the range of numbers.
 *
 * @param max below {@code min} if the rule takes no number
 */
public record HouseRule(String name, String standard, List<String> words, int min, int max) {
  public static HouseRule number(String name, int standard, int min, int max) {
    return new HouseRule(name, String.valueOf(standard), ImmutableList.of(), min, max);
  }

  public static HouseRule choice(String name, String standard, String other) {
    return new HouseRule(name, standard, ImmutableList.of(standard, other), 1, 0);
  }

  /** A value as records write it. */
  String normalise(String value) {
    Integer number = Ints.tryParse(value);
    if (number != null && number >= min && number <= max) {
      return number.toString();
    }
    if (words.contains(Ascii.toLowerCase(value))) {
      return Ascii.toLowerCase(value);
    }
    List<String> allowed = new ArrayList<>(words);
    if (min <= max) {
      allowed.add(max == Integer.MAX_VALUE ? min + " or more" : min + " to " + max);
    }
    throw new IllegalArgumentException(
        "the rule "
            + name
            + " can be "
            + String.join(" or ", allowed)
            + ", not "
            + Text.quote(value));
  }
}
