package io.github.tilewright.dictionary;

import java.util.Set;

/**
 * Offers lexicons by name to {@link Lexicon#load}, and so to any record that names one.
 *
 * <p>Providers are found by {@link java.util.ServiceLoader}: list yours in {@code
 * META-INF/services} for the class path, and under {@code provides} for the module path. A provider
 * is made afresh for each request, so keep anything costly in a static holder.
 */
public interface LexiconProvider {
  /** The names on offer. This should not load any words. */
  Set<String> names();

  /** The lexicon with one of those {@link #names}, which should also be its own name. */
  Lexicon load(String name);

  /**
   * The copyright notice and licence of these lexicons, for {@link Lexicon#notices}; empty if they
   * need none. Its first line should be a credit that can be shown alone.
   */
  default String notice() {
    return "";
  }
}
