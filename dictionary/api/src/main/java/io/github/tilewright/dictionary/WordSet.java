package io.github.tilewright.dictionary;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Fingerprint;
import io.github.tilewright.dictionary.internal.Speller;
import io.github.tilewright.dictionary.internal.Subtraction;
import io.github.tilewright.dictionary.internal.WordPile;
import java.util.Iterator;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The words of a {@link WordList}, with their index and fingerprint. Renamed copies share it. */
final class WordSet implements Iterable<Word> {
  final Alphabet alphabet;
  final Dawg dawg;
  final LazyIndex index;

  /** What Tilewright 1.1 made of the same sources; null if that cannot differ. */
  private final @Nullable Supplier<WordSet> former;

  private volatile @Nullable String fingerprint;

  private WordSet(
      Alphabet alphabet,
      Dawg dawg,
      @Nullable String fingerprint,
      @Nullable Supplier<WordSet> former) {
    this.alphabet = alphabet;
    this.dawg = dawg;
    this.index = new LazyIndex(alphabet, dawg);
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
    return former == null ? this : former.get();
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
        : speller.writeInBrackets(word);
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
        former == null && other.former == null
            ? null
            : Suppliers.memoize(
                () ->
                    of(
                        alphabet,
                        operation.apply(formerOrThis(), other.formerOrThis()),
                        null,
                        null));
    return new WordSet(alphabet, operation.apply(this, other), null, derivedFormer);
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
            Iterables.concat(Iterables.transform(other, w -> index.root().follow(w.toString()))),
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
