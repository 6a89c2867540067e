package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.AbstractIterator;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Speller;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The first letters of some of a lexicon's words. Start at {@link SearchableLexicon#root} and add a
 * letter at a time, to walk the words as you would a trie, with no copy of them.
 *
 * <p>A prefix is immutable and thread-safe, so to backtrack is to keep the shorter one. It marks a
 * place in a walk, and is equal only to itself.
 */
public abstract class Prefix {
  /** Sets of letters are held as bits, by {@link Letter#index}. This one has them all. */
  static final long ANY_LETTER = -1;

  private final @Nullable Prefix shorter;
  private final byte last;
  private final byte length;

  /** The prefix of no letters. */
  Prefix() {
    this.shorter = null;
    this.last = 0;
    this.length = 0;
  }

  Prefix(Prefix shorter, int last) {
    this.shorter = shorter;
    this.last = (byte) last;
    this.length = (byte) (shorter.length + 1);
  }

  // Callers use these factories, not the constructors, so that the JVM's verifier loads no subclass
  // before the first search.
  static Prefix rootOf(Alphabet alphabet, Dawg dawg) {
    return new GraphPrefix(alphabet, dawg);
  }

  static Prefix rootOf(SearchableLexicon lexicon) {
    return new TextPrefix(lexicon);
  }

  /** Whether these letters are a whole word. Longer words may begin with them too. */
  public abstract boolean isWord();

  /** How many letters there are. */
  public final int length() {
    return length;
  }

  /** This prefix and one more letter; empty if no word goes on that way. */
  public final Optional<Prefix> plus(Letter letter) {
    alphabet().checkSame(letter.alphabet());
    return nextAmong(1L << letter.index()) == 0
        ? Optional.empty()
        : Optional.of(child(letter.index()));
  }

  /** The letters for which {@link #plus} is not empty, once each. */
  public final Letters nextLetters() {
    long next = nextAmong(ANY_LETTER);
    byte[] codes = new byte[Long.bitCount(next)];
    for (int i = 0; next != 0; next &= next - 1) {
      codes[i++] = (byte) Long.numberOfTrailingZeros(next);
    }
    return Letters.sorting(alphabet(), codes);
  }

  /**
   * These letters in order, whether or not the lexicon has them as a word.
   *
   * @throws IllegalStateException if there are none
   */
  public final Word toWord() {
    checkState(length > 0, "the root has no letters");
    return new Word(alphabet(), codes());
  }

  /** The letters as they stand in a word. */
  @Override
  public final String toString() {
    return new Word(alphabet(), codes()).toString();
  }

  abstract Alphabet alphabet();

  /** Those of a set of letters that may come next. */
  abstract long nextAmong(long letters);

  /** This prefix and a letter that is known to be one of the next. */
  abstract Prefix child(int letter);

  final byte[] codes() {
    byte[] codes = new byte[length];
    for (Prefix at = this; at.shorter != null; at = at.shorter) {
      codes[at.length - 1] = at.last;
    }
    return codes;
  }

  /**
   * The prefixes reached by appending a text, in order: one for each spelling of it that some word
   * continues with.
   */
  final List<Prefix> follow(String text) {
    Speller speller = alphabet().speller();
    List<Prefix> found = new ArrayList<>(1);
    if (speller.isAmbiguous() || text.isEmpty()) {
      follow(speller.fold(text), 0, found);
      return found;
    }
    byte[] letters = speller.spell(text);
    Prefix end = letters == null ? null : follow(letters);
    if (end != null) {
      found.add(end);
    }
    return found;
  }

  private void follow(String folded, int at, List<Prefix> found) {
    if (at == folded.length()) {
      found.add(this);
      return;
    }
    Speller speller = alphabet().speller();
    for (long next = nextAmong(speller.lettersAt(folded, at)); next != 0; next &= next - 1) {
      int letter = Long.numberOfTrailingZeros(next);
      child(letter).follow(folded, speller.endOf(letter, folded, at), found);
    }
  }

  private @Nullable Prefix follow(byte[] letters) {
    Prefix at = this;
    for (byte letter : letters) {
      if (at.nextAmong(1L << letter) == 0) {
        return null;
      }
      at = at.child(letter);
    }
    return at;
  }

  /** The words that begin with any of some prefixes, in order, found as the stream is read. */
  static Stream<Word> wordsAfter(List<Prefix> starts) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(new Words(starts), Spliterator.ORDERED), false);
  }

  private static final class Words extends AbstractIterator<Word> {
    private final Deque<Prefix> unvisited;

    Words(List<Prefix> starts) {
      unvisited = new ArrayDeque<>(starts);
    }

    @Override
    protected @Nullable Word computeNext() {
      while (!unvisited.isEmpty()) {
        Prefix at = unvisited.pop();
        // The last letter goes on the stack first, so that the first comes off first.
        for (long next = at.nextAmong(ANY_LETTER); next != 0; next ^= Long.highestOneBit(next)) {
          unvisited.push(at.child(Long.SIZE - 1 - Long.numberOfLeadingZeros(next)));
        }
        if (at.isWord()) {
          return at.toWord();
        }
      }
      return endOfData();
    }
  }
}
