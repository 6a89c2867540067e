package io.github.tilewright.dictionary;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Fingerprint;
import io.github.tilewright.dictionary.internal.PackedWords;
import io.github.tilewright.dictionary.internal.Subtraction;
import io.github.tilewright.dictionary.internal.WordPile;
import io.github.tilewright.dictionary.internal.reader.Speller;
import io.github.tilewright.dictionary.internal.reader.WordListReader;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The built-in {@link Lexicon}: a compact set of words that can also be searched.
 *
 * <p>A list is immutable and thread-safe, so one serves any number of games. It iterates, and every
 * search answers, in alphabet order with no repeats. Once searches by letters prove frequent, or on
 * {@link #prepare}, it builds an index that makes them many times faster. Two lists are equal when
 * they have the same alphabet and words, whatever their names.
 */
public final class WordList implements SearchableLexicon, Iterable<Word> {
  private final String name;
  private final Alphabet alphabet;
  private final Dawg dawg;
  private final @Nullable ReadReport report;
  private volatile @Nullable String fingerprint;

  /** Shared with the copies that {@link #withName} makes. */
  private volatile LazyIndex index;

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
    this.index = new LazyIndex(alphabet, dawg);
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
   * the file, and its {@link #report} says what was guessed and what was skipped. A file whose name
   * ends in {@code .kwg} is read as one, and a {@link #writePacked packed} list keeps its own name.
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
    return from(reader(alphabet, options).read(file), alphabet);
  }

  /** As {@link #read(Path, Alphabet)}. The list is named {@code custom}; the stream stays open. */
  public static WordList read(InputStream in, Alphabet alphabet) throws IOException {
    if (in instanceof PackedWords.Bundled) {
      PackedWords packed = PackedWords.read(in);
      return new WordList(packed.name(), alphabet, packed.words(), packed.fingerprint(), null);
    }
    return read(in, alphabet, ReadOptions.defaults());
  }

  /** As {@link #read(InputStream, Alphabet)}, with options in place of some guesses. */
  public static WordList read(InputStream in, Alphabet alphabet, ReadOptions options)
      throws IOException {
    return from(reader(alphabet, options).read(Objects.requireNonNull(in), "custom"), alphabet);
  }

  /**
   * Writes the list packed, with its alphabet, name and fingerprint. {@link #read(Path, Alphabet)
   * read} recognises that form, and opens it many times faster than text. Later releases will read
   * it too. The stream stays open.
   */
  public void writePacked(OutputStream out) throws IOException {
    out.write(new PackedWords(name, alphabet.texts(), fingerprint().get(), dawg).toBytes());
  }

  private static WordListReader reader(Alphabet alphabet, ReadOptions options) {
    return new WordListReader(new Speller(alphabet.texts(), alphabet::encode), options);
  }

  private static WordList from(WordListReader.Result read, Alphabet alphabet) {
    return new WordList(read.name(), alphabet, read.words(), read.fingerprint(), read.report());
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
  @Override
  public boolean contains(Word word) {
    AnagramIndex built = index.ifBuilt();
    if (built != null && built.found(word)) {
      return true;
    }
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

  @Override
  public Alphabet alphabet() {
    return alphabet;
  }

  /** How many words there are. */
  public int size() {
    return dawg.size();
  }

  @Override
  public Iterator<Word> iterator() {
    return Iterators.transform(dawg.startingWith(new byte[0]), codes -> new Word(alphabet, codes));
  }

  /** The words, one after another. */
  public Stream<Word> stream() {
    return StreamSupport.stream(
        Spliterators.spliterator(iterator(), size(), Spliterator.ORDERED), false);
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
    String restName = name + "-" + other.name();
    if (!(other instanceof WordList list && alphabet.equals(list.alphabet))) {
      return filter(word -> !other.contains(word.toString())).withName(restName);
    }
    Dawg rest = Subtraction.of(dawg, list.dawg, alphabet.size());
    boolean subset = rest.size() == size() - list.size();
    String digest = subset ? Fingerprint.difference(fingerprint, list.fingerprint) : null;
    return new WordList(restName, alphabet, rest, digest, null);
  }

  /** The words that pass a test. */
  public WordList filter(Predicate<? super Word> test) {
    return collect(name + "-filtered", alphabet, Iterables.filter(this, test::test));
  }

  /** Builds the index now, so that no search has to. */
  @Override
  public void prepare() {
    index.build();
  }

  /** Whether a word begins with these letters. It folds the text first, so any case will do. */
  @Override
  public boolean hasPrefix(String prefix) {
    byte[] codes = alphabet.encode(prefix);
    return codes == null ? prefix.isEmpty() && size() > 0 : root().follow(codes) != null;
  }

  @Override
  public Prefix root() {
    return index.root();
  }

  @Override
  public WordFinder using(Letters rack, int blanks) {
    return new WordFinder(root(), index, rack, blanks);
  }

  @Override
  public List<Word> anagramsOf(Letters letters) {
    alphabet.checkSame(letters.alphabet());
    AnagramIndex built = index.ifBuilt();
    return built == null ? index.walk(RackWalk.anagramsOf(letters)) : built.anagramsOf(letters);
  }

  boolean isIndexed() {
    return index.ifBuilt() != null;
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
