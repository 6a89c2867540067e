package io.github.tilewright.core;

/**
 * Text that cannot be read as a move, grid, view, snapshot or record. It is the only exception that
 * bad text causes, and its message is safe to log or show.
 */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final int line;
  private final int column;
  private final String reason;

  /** A fault at a line and a column, both counted from 1. */
  public NotationException(int line, int column, String reason) {
    super("line " + line + ", column " + column + ": " + reason);
    this.line = line;
    this.column = column;
    this.reason = reason;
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
