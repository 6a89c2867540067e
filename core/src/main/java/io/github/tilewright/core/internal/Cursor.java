package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads one line of notation word by word, and knows where it is when something is wrong. */
public final class Cursor {
  /** Well above the largest tile set, written apart and in brackets. */
  private static final int MAX_ROW = 100_000;

  /** This bounds every list that a game can build from one line. */
  private static final int MAX_WORDS = 100_000;

  private final int number;
  private final String text;

  /** The word last read. */
  private int start;

  private int end;
  private int wordsRead;

  public Cursor(int number, String text) {
    this.number = number;
    this.text = text;
  }

  public boolean hasNext() {
    while (end < text.length() && Text.isSpace(text.charAt(end))) {
      end++;
    }
    return end < text.length();
  }

  /** The next word, left unread; empty at the end of the line. */
  public String peek() {
    return hasNext() ? text.substring(end, endOfWord()) : "";
  }

  public String next(String expected) {
    boolean present = hasNext();
    start = end;
    if (!present) {
      throw fault(
          Phrase.of("line-ends", "expected {expected}, but the line ends")
              .with("expected", phraseOf(expected)));
    }
    if (++wordsRead > MAX_WORDS) {
      throw fault(
          Phrase.of("too-long.words", "the line has more than the limit of {limit} words")
              .with("limit", MAX_WORDS));
    }
    end = endOfWord();
    return text.substring(start, end);
  }

  public String keyword(String expected) {
    return Ascii.toLowerCase(next(expected));
  }

  /** Reads one of some keywords, typed in any case, and returns it in lower case. */
  public String keyword(String expected, String... keywords) {
    String keyword = keyword(expected);
    if (!Arrays.asList(keywords).contains(keyword)) {
      throw fault(
          Phrase.of("unknown-keyword", "expected {expected:or}, not \"{text}\"")
              .with("expected", ImmutableList.copyOf(keywords))
              .with("text", Text.excerpt(keyword)));
    }
    return keyword;
  }

  public int integer(String expected) {
    String word = next(expected);
    Integer value = Ints.tryParse(word);
    if (value == null) {
      throw unexpected(expected, word);
    }
    return value;
  }

  /** The one letter that some text, which has just been read, stands for. */
  public Letter letter(String typed, Alphabet alphabet) {
    Optional<Word> word = alphabet.tryWord(typed);
    if (!word.isPresent() || word.get().length() != 1) {
      throw fault(
          Phrase.of("not-letters.letter", "\"{text}\" is not a letter of this alphabet")
              .with("text", Text.excerpt(typed)));
    }
    return word.get().letterAt(0);
  }

  /** The rest of the line, its words set apart by single spaces. */
  public String rest() {
    StringBuilder rest = new StringBuilder();
    int from = hasNext() ? end : start;
    while (hasNext() && rest.length() <= MAX_ROW) {
      rest.append(rest.length() == 0 ? "" : " ").append(next("more"));
    }
    start = from;
    if (rest.length() > MAX_ROW) {
      throw tooLong(MAX_ROW);
    }
    return rest.toString();
  }

  public NotationException tooLong(int limit) {
    return fault(
        Phrase.of("too-long.line", "this is longer than the limit of {limit} characters")
            .with("limit", limit));
  }

  /** Hands the rest of the line to another parser, and moves any fault that it finds to here. */
  public <T> T parseRest(Function<String, T> parser) {
    start = hasNext() ? end : text.length();
    end = text.length();
    return parseLast(parser);
  }

  /** Hands the next word to another parser, and moves any fault that it finds to here. */
  public <T> T parseNext(String expected, Function<String, T> parser) {
    next(expected);
    return parseLast(parser);
  }

  private <T> T parseLast(Function<String, T> parser) {
    try {
      return parser.apply(text.substring(start, end));
    } catch (NotationException e) {
      throw e.at(number, start + e.column());
    }
  }

  /** Returns what was read, provided that nothing follows it. */
  public <T> T finish(T result) {
    finish();
    return result;
  }

  public void finish() {
    if (hasNext()) {
      String extra = Text.excerpt(next("more"));
      throw fault(
          Phrase.of("extra-text", "expected the line to end, not \"{text}\"").with("text", extra));
    }
  }

  /**
   * Runs a step that checks what was just read, and reports its {@link IllegalArgumentException} as
   * a fault in the text. The step must call no plug-in, whose own exception would be taken for one.
   */
  public <T> T checked(Supplier<T> step) {
    try {
      return step.get();
    } catch (NotationException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }

  public NotationException unexpected(String expected, String found) {
    return fault(
        Phrase.of("unexpected", "expected {expected}, not \"{text}\"")
            .with("expected", phraseOf(expected))
            .with("text", Text.excerpt(found)));
  }

  public NotationException fault(String reason) {
    return new NotationException(number, start + 1, reason);
  }

  public NotationException fault(Phrase reason) {
    return new NotationException(number, start + 1, reason);
  }

  /** What was expected is translated by a key made of its English: {@code expected.a-word}. */
  private static Phrase phraseOf(String expected) {
    return Phrase.of("expected." + expected.replace(' ', '-'), expected);
  }

  private int endOfWord() {
    int at = end;
    while (at < text.length() && !Text.isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
