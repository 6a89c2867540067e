package io.github.tilewright.dictionary;

import java.util.List;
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
 * that plays. If it throws, the exception reaches the caller and the game stays as it was. Legal
 * moves, forced passes and bots need a {@link SearchableLexicon}, such as a {@link WordList}.
 *
 * <p><b>Give each lexicon a name of its own.</b> Rules and records tell lexicons apart by {@link
 * #fingerprint}, or else by {@link #name}, and never by their words. So rules with two different
 * unnamed lambdas are equal, and each restores the other's games.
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

  /**
   * Does now whatever slow work the first look-ups and searches would do, so that an app can have
   * it done off its main thread. Calling it is optional, and changes no answer.
   */
  default void prepare() {}

  /**
   * Gives a name to a lambda or any other lexicon. The result is a {@link SearchableLexicon}, or a
   * {@link WordList}, if the original is.
   */
  static Lexicon named(String name, Lexicon lexicon) {
    Objects.requireNonNull(name);
    Objects.requireNonNull(lexicon);
    return lexicon instanceof WordList list
        ? list.withName(name)
        : WrappedLexicon.named(name, lexicon);
  }

  /**
   * Remembers a slow lexicon's latest answers, and keeps its name and fingerprint. The result is a
   * {@link SearchableLexicon} if the original is. A {@link WordList} is faster than any cache, and
   * comes back as it is.
   *
   * @param size the most words to remember, and also the most prefixes; each takes about 100 bytes
   * @throws IllegalArgumentException if the size is not positive
   */
  static Lexicon cached(Lexicon lexicon, int size) {
    return WrappedLexicon.cached(lexicon, size);
  }

  /** As {@link #cached(Lexicon, int)}, with no cast needed to search the result. */
  static SearchableLexicon cached(SearchableLexicon lexicon, int size) {
    return (SearchableLexicon) WrappedLexicon.cached(lexicon, size);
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

  /**
   * The copyright notice and licence of each installed {@link LexiconProvider} that has one. The
   * first line of each is a credit that can be shown alone.
   *
   * <p>The licence of the bundled English lists asks every app that uses them to display that
   * credit prominently, and to include the rest verbatim.
   */
  static List<String> notices() {
    return Providers.notices();
  }
}
