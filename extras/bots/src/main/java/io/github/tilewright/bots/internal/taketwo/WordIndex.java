package io.github.tilewright.bots.internal.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Prefix;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A lexicon's tries for the searches, and letter statistics from its short words. */
final class WordIndex {
  /** The longest word that counts as short. Those are the ones that fit into tight corners. */
  static final int SHORT = 5;

  /** One index for each vocabulary. An index must not refer to its weak key, or both would leak. */
  private static final Cache<Object, WordIndex> BUILT =
      CacheBuilder.newBuilder().weakKeys().softValues().build();

  /** A list is quick to read whole. Any other lexicon is read only as far as each search goes. */
  private final @Nullable Trie shared;

  private final Trie shortWords;
  private final double[] rarity;
  private final long vowels;

  private WordIndex(SearchableLexicon lexicon) {
    shared = lexicon instanceof WordList ? Trie.whole(lexicon) : null;
    List<Word> words = new ArrayList<>();
    addShortWords(lexicon.root(), words);
    shortWords =
        Trie.whole(WordList.of(lexicon.alphabet(), Lists.transform(words, WordIndex::inBrackets)));
    List<byte[]> spellings = Lists.transform(words, WordIndex::spell);
    rarity = rarities(spellings, lexicon.alphabet().size());
    vowels = findVowels(spellings, lexicon.alphabet().size());
  }

  private static void addShortWords(Prefix prefix, List<Word> words) {
    if (prefix.isWord()) {
      words.add(prefix.toWord());
    }
    if (prefix.length() < SHORT) {
      prefix.nextLetters().forEach(letter -> addShortWords(prefix.plus(letter).get(), words));
    }
  }

  static WordIndex of(TakeTwo rules, KnownWords known) {
    checkArgument(
        known.words().alphabet().equals(rules.tiles().alphabet()),
        "the vocabulary is not in the alphabet of the %s tiles",
        rules.tiles());
    return of(known);
  }

  static WordIndex of(KnownWords known) {
    WordIndex index = BUILT.getIfPresent(known.cacheKey());
    if (index == null) {
      index = new WordIndex(known.words());
      BUILT.put(known.cacheKey(), index);
    }
    return index;
  }

  /** With each letter in brackets, no two are read as one. */
  private static String inBrackets(Word word) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      text.append('[').append(word.letterAt(i).text()).append(']');
    }
    return text.toString();
  }

  static byte[] spell(Word word) {
    byte[] letters = new byte[word.length()];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (byte) word.letterAt(i).index();
    }
    return letters;
  }

  private static double[] rarities(List<byte[]> words, int alphabetSize) {
    double[] uses = new double[alphabetSize];
    Arrays.fill(uses, 1);
    for (byte[] word : words) {
      // The shorter a word, the more places there are for it.
      double places = Math.pow(5, SHORT - word.length);
      for (byte letter : word) {
        uses[letter] += places;
      }
    }
    double most = Arrays.stream(uses).max().getAsDouble();
    return Arrays.stream(uses).map(count -> StrictMath.log(most / count)).toArray();
  }

  /**
   * Finds the vowels of any alphabet by Sukhotin's algorithm: a vowel is next to a consonant more
   * often than to another vowel.
   */
  private static long findVowels(List<byte[]> words, int alphabetSize) {
    int[][] beside = new int[alphabetSize][alphabetSize];
    for (byte[] word : words) {
      for (int i = 1; i < word.length; i++) {
        if (word[i - 1] != word[i]) {
          beside[word[i - 1]][word[i]]++;
          beside[word[i]][word[i - 1]]++;
        }
      }
    }
    int[] lead = Arrays.stream(beside).mapToInt(row -> Arrays.stream(row).sum()).toArray();
    long vowels = 0;
    while (true) {
      int next =
          IntStream.range(0, alphabetSize).reduce((a, b) -> lead[b] > lead[a] ? b : a).orElse(0);
      if (lead[next] <= 0) {
        return vowels;
      }
      vowels |= 1L << next;
      lead[next] = 0;
      for (int letter = 0; letter < alphabetSize; letter++) {
        lead[letter] -= 2 * beside[letter][next];
      }
    }
  }

  Trie trieForOneSearch(KnownWords known) {
    return shared == null ? new Trie(known.words()) : shared;
  }

  Trie shortWords() {
    return shortWords;
  }

  /** How hard a letter is to place: 0 for the easiest, and about 5 for an English Q. */
  double rarity(int letter) {
    return rarity[letter];
  }

  /** A bit for each vowel. */
  long vowels() {
    return vowels;
  }
}
