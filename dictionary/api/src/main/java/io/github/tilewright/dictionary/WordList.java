package io.github.tilewright.dictionary;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Fingerprint;
import io.github.tilewright.dictionary.internal.PackedWords;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.WordPile;
import io.github.tilewright.dictionary.internal.reader.WordListReader;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in {@link Lexicon}: a compact set of words that can also be searched.
 *
 * <p>A list is immutable and thread-safe, so one serves any number of games. It iterates, and every
 * search answers, in alphabet order with no repeats. The first search by letters builds an index,
 * which a program that only judges words never pays for. Two lists are equal when they have the
 * same alphabet and words, whatever their names.
 */
public final class WordList implements Lexicon, Iterable<Word> {
  private final String name;
  private final Alphabet alphabet;
  private final Dawg dawg;
  private final @Nullable ReadReport report;
  private volatile @Nullable String fingerprint;
  private volatile @Nullable AnagramIndex index;

  private WordList(
      String name,
      Alphabet alphabet,
      Dawg dawg,
      @Nullable String fingerprint,
      @Nullable ReadReport report) {
    this.report = report;
    this.name = name;
    this.alphabet = alphabet;
    this.dawg = dawg;
    this.fingerprint = fingerprint;
  }

  /**
   * A list of the given words, in any case and order, named {@code custom}.
   *
   * @throws IllegalArgumentException if the alphabet cannot spell one of them
   */
  public static WordList of(Alphabet alphabet, Iterable<String> words) {
    return collect("custom", alphabet, Iterables.transform(words, alphabet::word));
  }

  /**
   * The list that an installed {@link LexiconProvider} offers under a name.
   *
   * @throws IllegalArgumentException if none does, or if that lexicon is not a list
   */
  public static WordList load(String name) {
    if (Lexicon.load(name) instanceof WordList list) {
      return list;
    }
    throw new IllegalArgumentException("the lexicon " + name + " is not a word list");
  }

  /**
   * Reads a file of words in any common form and encoding, gzipped or not. The list is named after
   * the file, and its {@link #report} says what was guessed and what was skipped.
   *
   * @throws WordListException if the file is binary, damaged or ambiguous, holds no words, or is
   *     past the limit of 10 million entries or 512 MB unpacked
   */
  public static WordList read(Path file, Alphabet alphabet) throws IOException {
    return read(file, alphabet, ReadOptions.defaults());
  }

  /** As {@link #read(Path, Alphabet)}, with options in place of some guesses. */
  public static WordList read(Path file, Alphabet alphabet, ReadOptions options)
      throws IOException {
    String name = options.name().orElse(Text.nameOf(file));
    return from(reader(alphabet, options).read(file), name, alphabet);
  }

  /** As {@link #read(Path, Alphabet)}. The list is named {@code custom}; the stream stays open. */
  public static WordList read(InputStream in, Alphabet alphabet) throws IOException {
    if (in instanceof PackedWords packed) {
      Dawg dawg = packed.unpack();
      return new WordList("custom", alphabet, dawg, packed.fingerprint(), null);
    }
    return read(in, alphabet, ReadOptions.defaults());
  }

  /** As {@link #read(InputStream, Alphabet)}, with options in place of some guesses. */
  public static WordList read(InputStream in, Alphabet alphabet, ReadOptions options)
      throws IOException {
    String name = options.name().orElse("custom");
    return from(reader(alphabet, options).read(Objects.requireNonNull(in)), name, alphabet);
  }

  private static WordListReader reader(Alphabet alphabet, ReadOptions options) {
    return new WordListReader(alphabet.texts(), alphabet::encode, options);
  }

  private static WordList from(WordListReader.Result read, String name, Alphabet alphabet) {
    return new WordList(name, alphabet, read.words(), null, read.report());
  }

  private static WordList collect(String name, Alphabet alphabet, Iterable<Word> words) {
    WordPile pile = new WordPile();
    for (Word word : words) {
      pile.add(word.codes());
    }
    return new WordList(name, alphabet, pile.toDawg(alphabet.size()), null, null);
  }

  /** Whether the list has a word. It folds the text first, so any case will do. */
  @Override
  public boolean contains(String word) {
    int node = dawg.follow(word, alphabet.codeOfChar());
    if (node != Dawg.UNFOLDED) {
      return Dawg.endsWord(node);
    }
    byte[] codes = alphabet.encode(word);
    return codes != null && dawg.contains(codes);
  }

  /** Whether the list has a word. */
  public boolean contains(Word word) {
    return alphabet.equals(word.alphabet())
        ? dawg.contains(word.codes())
        : contains(word.toString());
  }

  @Override
  public String name() {
    return name;
  }

  /** Sixteen hex digits that depend on the words alone, and not on their order or source. */
  @Override
  public Optional<String> fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = Fingerprint.of(this);
      fingerprint = known;
    }
    return Optional.of(known);
  }

  /** How the list was {@link #read(Path, Alphabet) read}; empty if it was made another way. */
  public Optional<ReadReport> report() {
    return Optional.ofNullable(report);
  }

  /** The alphabet that the words are spelled in. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** How many words there are. */
  public int size() {
    return dawg.size();
  }

  @Override
  public Iterator<Word> iterator() {
    return startingWith(new byte[0]);
  }

  /** The words, one after another. */
  public Stream<Word> stream() {
    return Streams.stream(this);
  }

  /** The same words under another name. */
  public WordList withName(String name) {
    WordList renamed =
        new WordList(Objects.requireNonNull(name), alphabet, dawg, fingerprint, report);
    renamed.index = index;
    return renamed;
  }

  /** The words of both lists, which must share an alphabet. */
  public WordList plus(WordList other) {
    alphabet.checkSame(other.alphabet);
    return collect(name + "+" + other.name, alphabet, Iterables.concat(this, other));
  }

  /** The words of this list that another lexicon lacks. */
  public WordList minus(Lexicon other) {
    return filter(word -> !other.contains(word.toString())).withName(name + "-" + other.name());
  }

  /** The words that pass a test. */
  public WordList filter(Predicate<? super Word> test) {
    return collect(name + "-filtered", alphabet, Iterables.filter(this, test::test));
  }

  /** The words made of exactly these letters. */
  public List<Word> anagramsOf(Letters letters) {
    alphabet.checkSame(letters.alphabet());
    return index().anagramsOf(letters);
  }

  /** Prepares to search with a rack of letters. Keep the result to search with it many times. */
  public WordFinder using(Letters rack) {
    return using(rack, 0);
  }

  /** Prepares to search with a rack of letters and some blanks, each standing for any letter. */
  public WordFinder using(Letters rack, int blanks) {
    alphabet.checkSame(rack.alphabet());
    return new WordFinder(this, rack, blanks);
  }

  /** The words that begin with these letters, found as the stream is read. */
  public Stream<Word> startingWith(String prefix) {
    byte[] codes = prefix.isEmpty() ? new byte[0] : alphabet.encode(prefix);
    return codes == null ? Stream.empty() : Streams.stream(startingWith(codes));
  }

  private Iterator<Word> startingWith(byte[] prefix) {
    return Iterators.transform(dawg.startingWith(prefix), codes -> new Word(alphabet, codes));
  }

  /**
   * The words that fit a pattern, in which {@code ?} or {@code .} is any one letter and {@code *}
   * is any run of letters or none: {@code C?T*}.
   *
   * @throws IllegalArgumentException if the pattern holds anything else but letters
   */
  public List<Word> matching(String pattern) {
    return walk(found -> new WordPattern(pattern, alphabet).findIn(dawg, found));
  }

  /** Collects the words of a walk through the graph, which meets them in order. */
  List<Word> walk(Consumer<Consumer<byte[]>> walk) {
    ImmutableList.Builder<Word> words = ImmutableList.builder();
    walk.accept(codes -> words.add(new Word(alphabet, codes)));
    return words.build();
  }

  Dawg dawg() {
    return dawg;
  }

  AnagramIndex index() {
    AnagramIndex built = index;
    return built != null ? built : buildIndex();
  }

  private AnagramIndex buildIndex() {
    synchronized (dawg) {
      AnagramIndex built = index;
      if (built == null) {
        built = new AnagramIndex(this);
        index = built;
      }
      return built;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WordList that
        && alphabet.equals(that.alphabet)
        && dawg.equals(that.dawg);
  }

  @Override
  public int hashCode() {
    return dawg.hashCode();
  }

  @Override
  public String toString() {
    return name + " (" + size() + " words)";
  }
}
