package io.github.tilewright.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Entries;
import io.github.tilewright.dictionary.internal.PackedWords;
import io.github.tilewright.dictionary.internal.reader.WordListReader;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** A language tag; empty if it is not known. */
  private final String language;

  private final WordSet words;
  private final @Nullable ReadReport report;

  // Copied from {@code words} and its alphabet, to save a memory read on each look-up.
  private final Alphabet alphabet;
  private final Dawg dawg;
  private final byte[] codeOfChar;

  private WordList(String name, String language, WordSet words, @Nullable ReadReport report) {
    this.name = name;
    this.language = language;
    this.words = words;
    this.report = report;
    this.alphabet = words.alphabet;
    this.dawg = words.dawg;
    this.codeOfChar = alphabet.speller().codeOfChar();
  }

  /**
   * A list of the given words, in any case and order, named {@code custom}. If any word has a
   * letter in brackets, such as {@code [ZS]}, then ZS without brackets is read as Z and S
   * throughout the list.
   *
   * @throws IllegalArgumentException if the alphabet cannot spell one of them
   */
  public static WordList of(Alphabet alphabet, Iterable<String> words) {
    Entries entries = new Entries(alphabet.speller());
    for (String word : words) {
      if (!entries.add(word)) {
        alphabet.word(word); // This throws, and says why.
      }
    }
    WordSet spelled = WordSet.of(alphabet, entries.words(), null, entries.formerWords());
    return new WordList("custom", "", spelled, null);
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
      WordSet words = WordSet.of(alphabet, packed.words(), packed.fingerprint(), null);
      return new WordList(packed.name(), packed.language(), words, null);
    }
    return read(in, alphabet, ReadOptions.defaults());
  }

  /** As {@link #read(InputStream, Alphabet)}, with options in place of some guesses. */
  public static WordList read(InputStream in, Alphabet alphabet, ReadOptions options)
      throws IOException {
    return from(reader(alphabet, options).read(Objects.requireNonNull(in), "custom"), alphabet);
  }

  /**
   * Writes the list packed, with its alphabet, name, language and fingerprint. {@link #read(Path,
   * Alphabet) read} recognises that form, and opens it many times faster than text. Later releases
   * will read it too. The stream stays open.
   */
  public void writePacked(OutputStream out) throws IOException {
    List<String> letters = alphabet.speller().letters();
    out.write(new PackedWords(name, letters, words.fingerprint(), language, dawg).toBytes());
  }

  private static WordListReader reader(Alphabet alphabet, ReadOptions options) {
    return new WordListReader(alphabet.speller(), options);
  }

  private static WordList from(WordListReader.Result read, Alphabet alphabet) {
    WordSet words = WordSet.of(alphabet, read.words(), read.fingerprint(), read.formerWords());
    return new WordList(read.name(), read.language(), words, read.report());
  }

  /** Whether the list has a word, in any spelling. It folds the text first, so any case will do. */
  @Override
  public boolean contains(String word) {
    int node = dawg.follow(word, codeOfChar);
    return node != Dawg.UNFOLDED ? Dawg.endsWord(node) : containsFolded(word);
  }

  private boolean containsFolded(String word) {
    byte[] codes = alphabet.speller().spell(word);
    return (codes != null && dawg.contains(codes))
        || (alphabet.speller().isAmbiguous() && !spellingsOf(word).isEmpty());
  }

  /**
   * The list's spellings of a text. The one that takes the longest letter at each place comes
   * first.
   */
  List<Word> spellingsOf(String text) {
    List<Word> found = new ArrayList<>(1);
    for (Prefix spelling : root().follow(text)) {
      if (spelling.isWord()) {
        Word word = spelling.toWord();
        found.add(found.isEmpty() || !word.isUsual() ? found.size() : 0, word);
      }
    }
    return found;
  }

  /** Whether the list has a word with exactly these tiles. */
  @Override
  public boolean contains(Word word) {
    AnagramIndex built = words.indexIfBuilt();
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
    return Optional.of(words.fingerprint());
  }

  /**
   * The language of the words, if it is known. The bundled lists know theirs, and a list keeps it
   * when it is packed, filtered or combined. A list that was read from text has to be {@linkplain
   * #withLanguage told}.
   */
  public Optional<Locale> language() {
    return language.isEmpty() ? Optional.empty() : Optional.of(Locale.forLanguageTag(language));
  }

  /**
   * This list as Tilewright 1.0 and 1.1 would have read it from the same text; empty if the words
   * are the same. They dropped vowel signs, did not know a letter's other forms, and always took
   * the longest letter. A game that was saved then has that list's fingerprint, and is opened on
   * it.
   */
  public Optional<WordList> formerReading() {
    WordSet former = words.formerOrThis();
    return former.dawg.equals(dawg)
        ? Optional.empty()
        : Optional.of(new WordList(name, language, former, null));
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
    return words.iterator();
  }

  /** The words, one after another. */
  public Stream<Word> stream() {
    return StreamSupport.stream(
        Spliterators.spliterator(iterator(), size(), Spliterator.ORDERED), false);
  }

  /** The same words under another name. */
  public WordList withName(String name) {
    return new WordList(Objects.requireNonNull(name), language, words, report);
  }

  /** The same words, known to be in a language. {@link Locale#ROOT} makes it unknown. */
  public WordList withLanguage(Locale language) {
    String tag = language.getLanguage().isEmpty() ? "" : language.toLanguageTag();
    return new WordList(name, tag, words, report);
  }

  /**
   * The words of both lists, which must share an alphabet. Their language is this list's, or else
   * the other's.
   */
  public WordList plus(WordList other) {
    alphabet.checkSame(other.alphabet);
    String known = language.isEmpty() ? other.language : language;
    return new WordList(name + "+" + other.name, known, words.plus(other.words), null);
  }

  /** The words of this list that another lexicon lacks, in any spelling. */
  public WordList minus(Lexicon other) {
    WordSet rest =
        other instanceof WordList list && alphabet.equals(list.alphabet)
            ? words.minus(list.words)
            : words.filter(word -> !other.contains(word.toString()));
    return new WordList(name + "-" + other.name(), language, rest, null);
  }

  /** The words that pass a test. */
  public WordList filter(Predicate<? super Word> test) {
    return new WordList(name + "-filtered", language, words.filter(test), null);
  }

  /** Builds the index now, so that no search has to. */
  @Override
  public void prepare() {
    words.buildIndex();
  }

  /** Whether a word begins with these letters. It folds the text first, so any case will do. */
  @Override
  public boolean hasPrefix(String prefix) {
    return size() > 0 && !root().follow(prefix).isEmpty();
  }

  @Override
  public Prefix root() {
    return words.root();
  }

  @Override
  public WordFinder using(Letters rack, int blanks) {
    return new WordFinder(root(), words, rack, blanks);
  }

  @Override
  public List<Word> anagramsOf(Letters letters) {
    alphabet.checkSame(letters.alphabet());
    AnagramIndex built = words.indexIfBuilt();
    return built == null ? words.walk(RackWalk.anagramsOf(letters)) : built.anagramsOf(letters);
  }

  /** The list's name, size and fingerprint as plain data. The words are not in it. */
  @JsonValue
  public Map<String, Object> toData() {
    return ImmutableMap.of("name", name, "size", size(), "fingerprint", words.fingerprint());
  }

  boolean isIndexed() {
    return words.indexIfBuilt() != null;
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
