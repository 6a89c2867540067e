package io.github.tilewright.core.internal;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import java.util.function.Function;
import java.util.function.Supplier;

/** A cursor over one line of notation, which knows where it is when something is wrong. */
public final class Line {
  /** Well above the largest tile set, written apart and in brackets. */
  private static final int MAX_ROW = 100_000;

  private final int number;
  private final String text;
  private int start;
  private int end;

  public Line(int number, String text) {
    this.number = number;
    this.text = text;
  }

  public int number() {
    return number;
  }

  public String text() {
    return text;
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
      throw fault("expected " + expected + ", but the line ends");
    }
    end = endOfWord();
    return text.substring(start, end);
  }

  public String keyword(String expected) {
    return Ascii.toLowerCase(next(expected));
  }

  public int integer(String expected) {
    String word = next(expected);
    Integer value = Ints.tryParse(word);
    if (value == null) {
      throw fault("expected " + expected + ", not " + Text.quote(word));
    }
    return value;
  }

  public Seat seat() {
    return Seat.of(integer("a seat number"));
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
      throw fault("this is longer than the limit of " + MAX_ROW + " characters");
    }
    return rest.toString();
  }

  /** Hands the rest of the line to another parser, and places any fault that it finds. */
  public <T> T remainder(Function<String, T> parser) {
    start = hasNext() ? end : text.length();
    end = text.length();
    try {
      return parser.apply(text.substring(start));
    } catch (NotationException e) {
      throw new NotationException(number, start + e.column(), e.reason());
    }
  }

  /** Returns what was read, provided that nothing follows it. */
  public <T> T finish(T result) {
    finish();
    return result;
  }

  public void finish() {
    if (hasNext()) {
      String extra = next("more");
      throw fault("expected the line to end, not " + Text.quote(extra));
    }
  }

  /** Runs a step, and pins any complaint about its arguments on the word last read. */
  public <T> T blame(Supplier<T> step) {
    try {
      return step.get();
    } catch (NotationException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }

  public void blameFor(Runnable step) {
    blame(
        () -> {
          step.run();
          return this;
        });
  }

  public NotationException fault(String reason) {
    return new NotationException(number, start + 1, reason);
  }

  private int endOfWord() {
    int at = end;
    while (at < text.length() && !Text.isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
