package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.core.internal.wording.Grammar;
import io.github.tilewright.core.internal.wording.Patterns;
import io.github.tilewright.dictionary.internal.SourcedData;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A sentence that can be put into any language: a key, its English pattern, and the values that
 * fill the pattern.
 *
 * <pre>{@code
 * Phrase.of("tiles-swapped", "{seat} swapped {count} {count:tile|tiles}")
 *     .with("seat", seat)
 *     .with("count", 2);
 * }</pre>
 *
 * <p>In a pattern, {@code {name}} is a value: a seat is called by its player's name, a list reads
 * "A, B and C", and a phrase is worded in its turn. A list can also be written as {@code
 * {name:or}}, {@code {name:commas}} or, set apart by spaces, {@code {name:row}}. {@code
 * {name:one|many}} is the form that suits a number, or the size of a list.
 *
 * <p>The key up to its first dot is the phrase's {@link #type}. What follows tells apart several
 * sentences for one type, as in {@code word-stolen.own}. {@link Wording} translates it.
 */
public final class Phrase implements PlainData {
  /** An event with no type of its own. */
  record PlainEvent(Phrase phrase) implements PhrasedEvent {}

  private final String key;
  private final String english;
  private final @Nullable String bundle;

  /** Each name, followed by its value. Most phrases are never read, so this is kept cheap. */
  private final Object[] arguments;

  private Phrase(String key, String english, @Nullable String bundle, Object[] arguments) {
    this.key = requireNonNull(key);
    this.english = requireNonNull(english);
    this.bundle = bundle;
    this.arguments = arguments;
  }

  /** A phrase with no values yet. Its pattern has no full stop. */
  public static Phrase of(String key, String english) {
    return new Phrase(key, english, null, new Object[0]);
  }

  /** The same phrase with one more value, which must be immutable. */
  public Phrase with(String name, Object value) {
    Object[] more = Arrays.copyOf(arguments, arguments.length + 2);
    more[arguments.length] = requireNonNull(name);
    more[arguments.length + 1] = requireNonNull(value);
    return new Phrase(key, english, bundle, more);
  }

  /**
   * The same phrase, translated first of all by the {@linkplain Wording bundle} with this name. A
   * game needs this only to reword a key that the library or another game has too.
   */
  public Phrase in(String bundle) {
    return new Phrase(key, english, requireNonNull(bundle), arguments);
  }

  /** What translations of the phrase are found by. */
  public String key() {
    return key;
  }

  /** The key up to its first dot: the code of a violation, or the type of an event. */
  public String type() {
    int dot = key.indexOf('.');
    return dot < 0 ? key : key.substring(0, dot);
  }

  /** The values by name, in the order given. */
  public Map<String, Object> arguments() {
    Map<String, Object> byName = new LinkedHashMap<>();
    for (int i = 0; i < arguments.length; i += 2) {
      byName.put((String) arguments[i], arguments[i + 1]);
    }
    return Collections.unmodifiableMap(byName);
  }

  /** The {@code type}, and then the values, apart from any that is itself named {@code type}. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return toDataOf(this);
  }

  /** The data of this phrase, or of the event that it tells. */
  Map<String, Object> toDataOf(Object source) {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("type", type());
    arguments().forEach(data::putIfAbsent);
    return new SourcedData(source, PlainData.of(data));
  }

  /** The English sentence, calling each player by the name given. */
  String inEnglish(Function<Seat, String> names) {
    return new Patterns(Grammar.ENGLISH, value -> inEnglish(value, names))
        .fill(english, arguments());
  }

  private static String inEnglish(Object value, Function<Seat, String> names) {
    if (value instanceof Seat seat) {
      return names.apply(seat);
    }
    return value instanceof Phrase phrase ? phrase.inEnglish(names) : value.toString();
  }

  String english() {
    return english;
  }

  @Nullable String bundle() {
    return bundle;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Phrase that
        && key.equals(that.key)
        && english.equals(that.english)
        && Objects.equals(bundle, that.bundle)
        && arguments().equals(that.arguments());
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, arguments());
  }

  /** The English sentence, calling each player by their seat. */
  @Override
  public String toString() {
    return inEnglish(Seat::toString);
  }
}
