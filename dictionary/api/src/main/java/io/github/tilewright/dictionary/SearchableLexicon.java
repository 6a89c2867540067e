package io.github.tilewright.dictionary;

import java.util.List;
import java.util.stream.Stream;

/**
 * A lexicon that can be searched, as legal moves, forced passes and bots need. Implement {@link
 * #alphabet}, {@link #contains(String)} and {@link #hasPrefix}, and every search is derived from
 * them, letter by letter:
 *
 * <pre>{@code
 * record Sorted(Alphabet alphabet, NavigableSet<String> words) implements SearchableLexicon {
 *   public boolean contains(String word) {
 *     return words.contains(word);
 *   }
 *
 *   public boolean hasPrefix(String prefix) {
 *     String next = words.ceiling(prefix);
 *     return next != null && next.startsWith(prefix);
 *   }
 * }
 * }</pre>
 *
 * <p>One search asks hundreds of questions, so give a slow lexicon a {@linkplain Lexicon#cached
 * cache}. Every search answers in alphabet order with no repeats, and throws {@link
 * IllegalArgumentException} for letters of another alphabet.
 */
public interface SearchableLexicon extends Lexicon {
  /** The alphabet that the words are spelled in. */
  Alphabet alphabet();

  /**
   * Whether some word begins with a prefix, or is that prefix. A needless {@code true} costs only
   * time, but a wrong {@code false} hides words from every search.
   *
   * @param prefix one or more letters, written as for {@link #contains(String)}
   */
  boolean hasPrefix(String prefix);

  /** Whether a word may be played with exactly these tiles. */
  default boolean contains(Word word) {
    return word.isUsual() && contains(word.toString());
  }

  /** The prefix of no letters, from which all the words can be walked. */
  default Prefix root() {
    return Prefix.rootOf(this);
  }

  /** Prepares to search with a rack of letters. Keep the result to search with it many times. */
  default WordFinder using(Letters rack) {
    return using(rack, 0);
  }

  /** Prepares to search with a rack of letters and some blanks, each standing for any letter. */
  default WordFinder using(Letters rack, int blanks) {
    return new WordFinder(root(), null, rack, blanks);
  }

  /** The words made of exactly these letters. */
  default List<Word> anagramsOf(Letters letters) {
    alphabet().checkSame(letters.alphabet());
    return RackWalk.anagramsOf(letters).all(root());
  }

  /** The words that begin with these letters, found as the stream is read. */
  default Stream<Word> startingWith(String prefix) {
    return Prefix.wordsAfter(root().follow(prefix));
  }

  /**
   * The words that fit a pattern, in which {@code ?} or {@code .} is any one letter and {@code *}
   * is any run of letters or none: {@code C?T*}.
   *
   * @throws IllegalArgumentException if the pattern holds anything else but letters
   */
  default List<Word> matching(String pattern) {
    return new WordPattern(pattern, alphabet()).findFrom(root());
  }
}
