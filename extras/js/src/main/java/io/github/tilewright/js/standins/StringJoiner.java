package io.github.tilewright.js.standins;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link java.util.StringJoiner}. */
final class StringJoiner {
  private final CharSequence separator;
  private final List<String> parts = new ArrayList<>();

  public StringJoiner(CharSequence separator) {
    this.separator = separator;
  }

  public StringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  @Override
  public String toString() {
    return String.join(separator, parts);
  }
}
