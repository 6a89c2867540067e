package io.github.tilewright.dictionary;

import java.util.Objects;
import java.util.Optional;

/**
 * The judge of which words may be played. A set, a database or a spell checker can be one:
 *
 * <pre>{@code
 * Lexicon club = Lexicon.named("club", Set.of("CAT", "DOG")::contains);
 * }</pre>
 *
 * <p>A lexicon must always give the same answer for a word, and be safe to ask from every thread
 * that plays. If it throws, the exception reaches the caller and the game stays as it was. For one
 * that can also be searched, use {@link WordList}.
 */
@FunctionalInterface
public interface Lexicon {
  /**
   * Whether a word may be played.
   *
   * @param word in upper case, folded by the game's {@link Alphabet}, with composed accents and no
   *     brackets: {@code CAFE}, {@code BÄR}, {@code CHICO}
   */
  boolean contains(String word);

  /** What records call this lexicon: {@code custom}, unless it has been given a name. */
  default String name() {
    return "custom";
  }

  /**
   * A digest of the words, without white space, if there is one. Records compare lexicons by it,
   * and by name where it is missing.
   */
  default Optional<String> fingerprint() {
    return Optional.empty();
  }

  /** Gives a name to a lambda or method reference. For a list, use {@link WordList#withName}. */
  static Lexicon named(String name, Lexicon lexicon) {
    Objects.requireNonNull(name);
    Objects.requireNonNull(lexicon);
    if (lexicon instanceof WordList list) {
      return list.withName(name);
    }
    return new Lexicon() {
      @Override
      public boolean contains(String word) {
        return lexicon.contains(word);
      }

      @Override
      public String name() {
        return name;
      }

      @Override
      public Optional<String> fingerprint() {
        return lexicon.fingerprint();
      }
    };
  }

  /**
   * The lexicon that an installed {@link LexiconProvider} offers under a name, such as {@code
   * english-1}.
   *
   * @throws IllegalArgumentException if none does; the message lists the known names
   */
  static Lexicon load(String name) {
    return Providers.load(name);
  }
}
