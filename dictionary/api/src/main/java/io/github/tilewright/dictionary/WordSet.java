package io.github.tilewright.dictionary;

import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Fingerprint;
import io.github.tilewright.dictionary.internal.Speller;
import io.github.tilewright.dictionary.internal.Subtraction;
import io.github.tilewright.dictionary.internal.WordPile;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The words of a {@link WordList}, with their index and fingerprint. Renamed copies share it.
 *
 * <p>The {@link AnagramIndex} is built once searches without it have cost about as much as building
 * it would, so a program that searches a few times never pays for it.
 */
final class WordSet implements Iterable<Word> {
  /** Indexing one word takes about as long as this many steps of a walk. */
  private static final int STEPS_PER_WORD = 8;

  final Alphabet alphabet;
  final Dawg dawg;

  /** What Tilewright 1.1 made of the same sources; null if that cannot differ. */
  private final @Nullable Supplier<WordSet> former;

  private final AtomicLong stepsWalked = new AtomicLong();
  private volatile @Nullable AnagramIndex index;
  private volatile @Nullable String fingerprint;

  private WordSet(
      Alphabet alphabet,
      Dawg dawg,
      @Nullable String fingerprint,
      @Nullable Supplier<WordSet> former) {
    this.alphabet = alphabet;
    this.dawg = dawg;
    this.fingerprint = fingerprint;
    this.former = former;
  }

  static WordSet of(
      Alphabet alphabet, Dawg words, @Nullable String fingerprint, @Nullable Dawg formerWords) {
    return new WordSet(
        alphabet,
        words,
        fingerprint,
        formerWords == null ? null : Suppliers.ofInstance(of(alphabet, formerWords, null, null)));
  }

  WordSet formerOrThis() {
    return former == null ? this : Objects.requireNonNull(former.get());
  }

  Prefix root() {
    return Prefix.rootOf(alphabet, dawg);
  }

  @Nullable AnagramIndex indexIfBuilt() {
    return index;
  }

  /** Does a search that the index would have sped up, and counts its cost. */
  List<Word> walk(RackWalk search) {
    List<Word> words = search.all(root());
    if (stepsWalked.addAndGet(search.steps()) > (long) STEPS_PER_WORD * dawg.size()) {
      buildIndex();
    }
    return words;
  }

  synchronized void buildIndex() {
    if (index == null) {
      index = new AnagramIndex(alphabet, dawg);
    }
  }

  @Override
  public Iterator<Word> iterator() {
    return Iterators.transform(dawg.words(), codes -> new Word(alphabet, codes));
  }

  String fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = Fingerprint.of(Iterators.transform(dawg.words(), this::textToDigest));
      fingerprint = known;
    }
    return known;
  }

  private String textToDigest(byte[] word) {
    Speller speller = alphabet.speller();
    return !speller.isAmbiguous() || speller.isUsual(word)
        ? speller.write(word)
        : speller.write(word, /* allInBrackets= */ true);
  }

  WordSet plus(WordSet other) {
    return derive(other, (one, two) -> collect(Iterables.concat(one, two)));
  }

  WordSet minus(WordSet other) {
    WordSet rest =
        derive(other, (one, two) -> Subtraction.of(one.dawg, one.respell(two), alphabet.size()));
    if (!alphabet.speller().isAmbiguous() && rest.dawg.size() == dawg.size() - other.dawg.size()) {
      rest.fingerprint = Fingerprint.difference(fingerprint, other.fingerprint);
    }
    return rest;
  }

  WordSet filter(Predicate<? super Word> test) {
    return derive(this, (words, same) -> collect(Iterables.filter(words, test::test)));
  }

  /**
   * Applies an operation to two sets now. It is applied to their Tilewright 1.1 versions only when
   * the result's 1.1 version is asked for.
   */
  private WordSet derive(WordSet other, BiFunction<WordSet, WordSet, Dawg> operation) {
    Supplier<WordSet> derivedFormer =
        () -> of(alphabet, operation.apply(formerOrThis(), other.formerOrThis()), null, null);
    boolean mayDiffer = former != null || other.former != null;
    Dawg words = operation.apply(this, other);
    return new WordSet(alphabet, words, null, mayDiffer ? Suppliers.memoize(derivedFormer) : null);
  }

  /**
   * Another list's words, respelled in every way that this list spells them. A block list is plain
   * text, so it must match every spelling.
   */
  private Dawg respell(WordSet other) {
    if (!alphabet.speller().isAmbiguous()) {
      return other.dawg;
    }
    return collect(
        Iterables.transform(
            Iterables.concat(Iterables.transform(other, w -> root().follow(w.toString()))),
            Prefix::toWord));
  }

  private Dawg collect(Iterable<Word> words) {
    WordPile pile = new WordPile();
    for (Word word : words) {
      pile.add(word.codes());
    }
    return pile.toDawg(alphabet.size());
  }
}
