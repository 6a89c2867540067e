package io.github.tilewright.core;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.github.tilewright.dictionary.internal.SourcedData;
import io.github.tilewright.dictionary.internal.Text;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Text that cannot be read as a move, grid, view, snapshot or record. It is the only exception that
 * bad text causes, and its message is safe to log or show.
 */
public final class NotationException extends IllegalArgumentException implements PlainData {
  private static final long serialVersionUID = 1L;
  private static final String UNREADABLE = "unreadable";

  private final int line;
  private final int column;
  private final String reason;

  private final transient @Nullable Phrase phrase;

  /** A fault at a line and a column, both counted from 1, whose code is {@code unreadable}. */
  public NotationException(int line, int column, String reason) {
    this(line, column, Phrase.of(UNREADABLE, "{reason}").with("reason", reason));
  }

  /** A fault whose code is the phrase's type, and whose details are its values. */
  public NotationException(int line, int column, Phrase reason) {
    super("line " + line + ", column " + column + ": " + reason);
    this.line = line;
    this.column = column;
    this.reason = reason.toString();
    this.phrase = reason;
  }

  /** The same fault at another place, for a parser that was given a part of a larger text. */
  public NotationException at(int line, int column) {
    return new NotationException(line, column, phrase());
  }

  /** The kind of fault, such as {@code unknown-verb}; {@code unreadable} if it has no other. */
  public String code() {
    return phrase().type();
  }

  /** The facts behind the reason. Java serialization keeps only the reason. */
  public Map<String, String> details() {
    return ImmutableMap.copyOf(
        Maps.transformValues(
            phrase().arguments(),
            value ->
                value instanceof Iterable<?> items ? Text.join(" ", items) : value.toString()));
  }

  /** As a violation's data, with the reason as {@code message}, and the line and column. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return new SourcedData(
        this,
        ImmutableMap.of(
            "code", code(), "details", details(), "message", reason, "line", line, "column",
            column));
  }

  Phrase phrase() {
    return phrase != null ? phrase : Phrase.of(UNREADABLE, "{reason}").with("reason", reason);
  }

  /** The line at fault, from 1. */
  public int line() {
    return line;
  }

  /** Where on the line the fault begins, from 1. */
  public int column() {
    return column;
  }

  /** The cause, for a person, without the line and column. */
  public String reason() {
    return reason;
  }
}
