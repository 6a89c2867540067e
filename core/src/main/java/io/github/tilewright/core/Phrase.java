package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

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
 * <p>In a pattern, {@code {name}} is a value: a seat is called by its player's name, and a list
 * reads "A, B and C". {@code {name:row}} sets a list apart by spaces instead. {@code
 * {name:one|many}} is the form that suits a number, or the size of a list.
 *
 * <p>The key up to its first dot is the phrase's {@link #type}. What follows tells apart several
 * sentences for one type, as in {@code word-stolen.own}.
 */
public final class Phrase {
  private final String key;
  private final String english;

  /** Each name, followed by its value. Most phrases are never read, so this is kept cheap. */
  private final Object[] arguments;

  private Phrase(String key, String english, Object[] arguments) {
    this.key = requireNonNull(key);
    this.english = requireNonNull(english);
    this.arguments = arguments;
  }

  /** A phrase with no values yet. Its pattern has no full stop. */
  public static Phrase of(String key, String english) {
    return new Phrase(key, english, new Object[0]);
  }

  /** The same phrase with one more value, which must be immutable. */
  public Phrase with(String name, Object value) {
    Object[] more = Arrays.copyOf(arguments, arguments.length + 2);
    more[arguments.length] = requireNonNull(name);
    more[arguments.length + 1] = requireNonNull(value);
    return new Phrase(key, english, more);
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

  /** The English sentence, calling each player by the name given. */
  String inEnglish(Function<Seat, String> names) {
    return Patterns.fill(english, arguments(), names);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Phrase that
        && key.equals(that.key)
        && english.equals(that.english)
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
