package io.github.tilewright.js.standins;

import java.util.ArrayList;
import java.util.List;

/** Stands in for {@link java.util.StringJoiner}. */
final class StringJoiner {
  private final CharSequence separator;
  private final CharSequence prefix;
  private final CharSequence suffix;
  private final List<String> parts = new ArrayList<>();

  public StringJoiner(CharSequence separator) {
    this(separator, "", "");
  }

  public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
    this.separator = separator;
    this.prefix = prefix;
    this.suffix = suffix;
  }

  public StringJoiner add(CharSequence part) {
    parts.add(String.valueOf(part));
    return this;
  }

  @Override
  public String toString() {
    return prefix + String.join(separator, parts) + suffix;
  }
}
