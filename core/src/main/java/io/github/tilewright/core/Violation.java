package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One reason to refuse a move: a code for programs, its details, and a sentence for people. */
public final class Violation {
  private final String code;
  private final String message;
  private final ImmutableMap<String, String> details;

  private Violation(String code, String message, ImmutableMap<String, String> details) {
    this.code = requireNonNull(code);
    this.message = requireNonNull(message);
    this.details = details;
  }

  /** A violation with no details. The message has no full stop, so that it can join others. */
  public static Violation of(String code, String message) {
    return new Violation(code, message, ImmutableMap.of());
  }

  /** The same violation with one more detail. */
  public Violation with(String key, Object value) {
    ImmutableMap.Builder<String, String> more = ImmutableMap.builder();
    return new Violation(
        code, message, more.putAll(details).put(key, value.toString()).buildKeepingLast());
  }

  /**
   * Joins violations into one sentence, naming a word only once: "HOSE drops T and N, and is not
   * longer than STONE".
   */
  public static String explain(List<Violation> violations) {
    StringBuilder sentence = new StringBuilder();
    String subject = "";
    for (int i = 0; i < violations.size(); i++) {
      String message = violations.get(i).message;
      sentence.append(i == 0 ? "" : i == violations.size() - 1 ? ", and " : ", ");
      sentence.append(message.startsWith(subject) ? message.substring(subject.length()) : message);
      String first = message.substring(0, message.indexOf(' ') + 1);
      // Words are in upper case; but so are "A" and "I", which may begin a house rule's sentence.
      subject = first.length() > 2 && first.equals(first.toUpperCase(Locale.ROOT)) ? first : "";
    }
    return sentence.toString();
  }

  /** One of {@link Codes}, or a house rule's own. */
  public String code() {
    return code;
  }

  /** The facts behind the message, for a program that words or draws its own. */
  public Map<String, String> details() {
    return details;
  }

  /**
   * The reason in English. Its wording may change between versions; the code and details do not.
   */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Violation that
        && code.equals(that.code)
        && message.equals(that.message)
        && details.equals(that.details);
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, details);
  }

  @Override
  public String toString() {
    return details.isEmpty() ? code : code + " " + details;
  }
}
