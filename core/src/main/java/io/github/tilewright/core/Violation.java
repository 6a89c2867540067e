package io.github.tilewright.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.internal.wording.Grammar;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.SourcedData;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One reason to refuse a move: a code for programs, its details, and a sentence for people. */
public final class Violation implements PlainData {
  private final String code;
  private final Phrase phrase;

  /** The message, if it was given as plain text and so must not be read as a pattern. */
  private final @Nullable String plainMessage;

  private final Map<String, String> details;

  private Violation(
      String code, Phrase phrase, @Nullable String plainMessage, Map<String, String> details) {
    this.code = code;
    this.phrase = phrase;
    this.plainMessage = plainMessage;
    this.details = details;
  }

  /** A violation with no details. The message has no full stop, so that it can join others. */
  public static Violation of(String code, String message) {
    return new Violation(code, Phrase.of(code, message), message, Collections.emptyMap());
  }

  /** A violation with no details, whose code is the phrase's {@linkplain Phrase#type type}. */
  public static Violation of(Phrase phrase) {
    return new Violation(phrase.type(), phrase, null, Collections.emptyMap());
  }

  /**
   * The same violation with one more detail, which is the value's {@code toString}. Its phrase and
   * translations may use the value too, and there a list reads "A, B and C".
   */
  public Violation with(String key, Object value) {
    String text = requireNonNull(value.toString());
    Map<String, String> more = new LinkedHashMap<>(details);
    more.put(requireNonNull(key), text);
    boolean phraseHasItsOwn = !details.containsKey(key) && phrase.arguments().containsKey(key);
    return new Violation(
        code,
        phraseHasItsOwn ? phrase : phrase.with(key, worded(value)),
        plainMessage,
        Collections.unmodifiableMap(more));
  }

  /** An immutable copy of a value, in the form that a phrase words best. */
  private static Object worded(@Nullable Object value) {
    if (value instanceof Collection || value instanceof Letters) {
      return ImmutableList.copyOf(Iterables.transform((Iterable<?>) value, Violation::worded));
    }
    return value instanceof Seat || value instanceof Phrase ? value : String.valueOf(value);
  }

  /**
   * Joins violations into one sentence, naming a word only once: "HOSE drops T and N, and is not
   * longer than STONE".
   */
  public static String explain(List<Violation> violations) {
    return Grammar.ENGLISH.clauses(clauses(violations, Violation::message));
  }

  /** The messages, each without the word that it begins with if the one before began with it. */
  static List<String> clauses(List<Violation> violations, Function<Violation, String> messages) {
    List<String> clauses = new ArrayList<>();
    String subject = "";
    for (Violation violation : violations) {
      String message = messages.apply(violation);
      clauses.add(message.startsWith(subject) ? message.substring(subject.length()) : message);
      subject = violation.subjectOf(message);
    }
    return clauses;
  }

  /** The played word that a message begins with, and its space; or nothing. */
  private String subjectOf(String message) {
    String first = message.substring(0, Math.max(0, message.indexOf(' ')));
    // Only its capitals mark a word in plain text. A single one may be "A" or "I".
    boolean inCapitals =
        first.length() > 1
            && Character.isUpperCase(first.charAt(0))
            && first.chars().allMatch(c -> Character.isUpperCase(c) || isWithinLetter(c));
    boolean named =
        phrase.arguments().get("word") instanceof Word word && first.equals(word.toString());
    return inCapitals || (named && first.length() > 1) ? first + " " : "";
  }

  private static boolean isWithinLetter(int c) {
    return c == '·' || Character.getType(c) == Character.NON_SPACING_MARK;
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
    return plainMessage != null ? plainMessage : phrase.toString();
  }

  Phrase phrase() {
    return phrase;
  }

  boolean isPlainText() {
    return plainMessage != null;
  }

  /** The {@code code}, the {@code details} and the English {@code message}. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return new SourcedData(
        this,
        ImmutableMap.of(
            "code", code, "details", ImmutableMap.copyOf(details), "message", message()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Violation that
        && code.equals(that.code)
        && details.equals(that.details)
        && message().equals(that.message());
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
