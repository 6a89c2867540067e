package io.github.tilewright.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.internal.wording.Grammar;
import io.github.tilewright.dictionary.internal.SourcedData;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A setting of a game, described well enough for a form or a help page to be built from it. */
public final class HouseRule implements PlainData {
  private final String name;
  private final String description;
  private final String defaultValue;
  private final ImmutableList<String> choices;
  private final int min;

  /** Less than {@link #min} if the rule takes no number. */
  private final int max;

  private HouseRule(
      String name,
      String description,
      String defaultValue,
      List<String> choices,
      int min,
      int max) {
    this.name = lowerCaseWord(name);
    this.description = requireNonNull(description);
    this.choices = ImmutableList.copyOf(choices);
    this.min = min;
    this.max = max;
    for (String choice : choices) {
      lowerCaseWord(choice);
    }
    this.defaultValue = normalise(defaultValue);
  }

  /** A rule that takes a number. A maximum of {@link Integer#MAX_VALUE} means that it has none. */
  public static HouseRule number(
      String name, int defaultValue, int min, int max, String description) {
    return new HouseRule(
        name, description, String.valueOf(defaultValue), ImmutableList.of(), min, max);
  }

  /**
   * A rule that is turned off by a word, which is its default, and otherwise takes a number. The
   * minimum must be at least 1, since games read the word as 0.
   */
  public static HouseRule optionalNumber(
      String name, String off, int min, int max, String description) {
    checkArgument(min >= 1, "the rule %s needs a minimum of at least 1, since 0 means off", name);
    return new HouseRule(name, description, off, ImmutableList.of(off), min, max);
  }

  /** A rule that takes one of some words. The first is its default. */
  public static HouseRule choice(String name, List<String> choices, String description) {
    checkArgument(!choices.isEmpty(), "the rule %s needs a choice", name);
    return new HouseRule(name, description, choices.get(0), choices, 1, 0);
  }

  private static String lowerCaseWord(String word) {
    checkArgument(
        Text.checkName("a house rule or its value", word).equals(Ascii.toLowerCase(word)),
        "%s must be in lower case",
        word);
    return word;
  }

  /** What records and builders call the rule: {@code min-word}. */
  public String name() {
    return name;
  }

  /** What the rule decides, as an English sentence. */
  public String description() {
    return description;
  }

  /** Its value in the standard game. */
  public String defaultValue() {
    return defaultValue;
  }

  /** The words that it can be set to; none if it takes only numbers. */
  public List<String> choices() {
    return choices;
  }

  /** The least number that it can be set to; empty if it takes no number. */
  public OptionalInt min() {
    return min <= max ? OptionalInt.of(min) : OptionalInt.empty();
  }

  /** The greatest number that it can be set to; empty if it takes none, or has no such limit. */
  public OptionalInt max() {
    return min <= max && max < Integer.MAX_VALUE ? OptionalInt.of(max) : OptionalInt.empty();
  }

  /** What it can be set to, in English: {@code 2 to 12}, or {@code forced or free}. */
  public String describeValues() {
    return Grammar.ENGLISH.or(Lists.transform(options(), Object::toString));
  }

  /** Its words, and a phrase for its numbers. */
  List<Object> options() {
    List<Object> values = new ArrayList<>(choices);
    if (max().isPresent()) {
      values.add(Phrase.of("values.range", "{min} to {max}").with("min", min).with("max", max));
    } else if (min().isPresent()) {
      values.add(Phrase.of("values.from", "{min} or more").with("min", min));
    }
    return values;
  }

  /**
   * A typed value as records write it.
   *
   * @throws IllegalArgumentException if the rule cannot be set to it; it says what the rule can be
   */
  public String normalise(String value) {
    if (choices.contains(Ascii.toLowerCase(value))) {
      return Ascii.toLowerCase(value);
    }
    Integer number = Ints.tryParse(value);
    if (number == null || number < min || number > max) {
      throw new IllegalArgumentException(
          "the rule " + name + " can be " + describeValues() + ", not " + Text.quote(value));
    }
    return number.toString();
  }

  @JsonValue
  @Override
  public Map<String, Object> toData() {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("name", name);
    data.put("description", description);
    data.put("default", defaultValue);
    data.put("choices", choices);
    data.put("min", min());
    data.put("max", max());
    return new SourcedData(this, PlainData.of(data));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof HouseRule that && toData().equals(that.toData()));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** The rule's name. */
  @Override
  public String toString() {
    return name;
  }
}
