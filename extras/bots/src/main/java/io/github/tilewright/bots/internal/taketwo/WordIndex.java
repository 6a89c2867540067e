package io.github.tilewright.bots.internal.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A word list made ready for the searches, with what it tells about each letter. Immutable. */
final class WordIndex {
  /** The longest word that counts as short. Those are the ones that fit into tight corners. */
  static final int SHORT = 5;

  /** An index takes a moment to build, so all who use one list share it while the list lives. */
  private static final LoadingCache<SearchableLexicon, WordIndex> BUILT =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(WordIndex::new));

  private final Trie trie;
  private final Trie shortWords;
  private final int longest;
  private final double[] rarity;
  private final long vowels;

  private WordIndex(SearchableLexicon list) {
    List<byte[]> all = list.startingWith("").map(WordIndex::spell).collect(Collectors.toList());
    List<byte[]> brief =
        all.stream().filter(word -> word.length <= SHORT).collect(Collectors.toList());
    trie = new Trie(all);
    shortWords = new Trie(brief);
    longest = all.stream().mapToInt(word -> word.length).max().orElse(0);
    rarity = rarities(brief, list.alphabet().size());
    vowels = findVowels(brief, list.alphabet().size());
  }

  static WordIndex of(TakeTwo rules, KnownWords known) {
    checkArgument(
        known.words().alphabet().equals(rules.tiles().alphabet()),
        "the vocabulary is not in the alphabet of the %s tiles",
        rules.tiles());
    return of(known);
  }

  static WordIndex of(KnownWords known) {
    return BUILT.getUnchecked(known.words());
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

  /** Sukhotin's algorithm, for any alphabet: vowels stand beside consonants more than vowels. */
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

  Trie trie() {
    return trie;
  }

  Trie shortWords() {
    return shortWords;
  }

  int longest() {
    return longest;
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
