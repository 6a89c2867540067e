package io.github.tilewright.core;

import java.util.Map;

/**
 * Something that can be given as plain maps, lists, strings, numbers and booleans, which any JSON
 * library can write. Later versions may add keys, but keep those there are.
 */
public interface PlainData {
  /** The data, in a defined order. */
  Map<String, Object> toData();

  /**
   * Makes plain data of some values. A seat becomes its number, and a letter, tile or word its
   * text. An empty optional is left out.
   */
  static Map<String, Object> of(Map<String, ?> values) {
    return Values.toData(values);
  }
}
