package io.github.tilewright.examples.benchmarks;

import com.google.common.base.Suppliers;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** The words, look-ups and games that every side is given. All are seeded. */
final class Workload {
  /** Names a word file for the JVMs that measure; if unset, they use the bundled list. */
  static final String WORDS_PROPERTY = "tilewright.words";

  private static final Supplier<WordList> WORDS =
      Suppliers.memoize(
          () -> {
            String file = System.getProperty(WORDS_PROPERTY);
            return file == null ? bundled() : read(file);
          });

  private Workload() {}

  static WordList bundled() {
    return WordList.load("english-1");
  }

  static WordList words() {
    return WORDS.get();
  }

  /** The same words in a new list, which has no search index. */
  static WordList copy() {
    return WordList.of(words().alphabet(), texts(words()));
  }

  /** Builds the list's search index. */
  static WordList prepared(WordList words) {
    try {
      words.prepare();
    } catch (NoSuchMethodError e) {
      // 1.0.0 lacks that method, and builds the index in its first search.
      words.anagramsOf(words.iterator().next().letters());
    }
    return words;
  }

  /** Standard Inkwell, ready to search. */
  static Inkwell inkwell(WordList words) {
    return Inkwell.builder().lexicon(prepared(words)).build();
  }

  private static WordList read(String file) {
    try {
      return WordList.read(Path.of(file), Alphabet.english());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> texts(WordList words) {
    return words.stream().map(Word::toString).toList();
  }

  /** Random words of the list, every second one with one letter changed. */
  static char[][] lookups(WordList words, int count) {
    List<Word> all = words.stream().toList();
    List<Letter> letters = words.alphabet().letters();
    Random random = new Random(1);
    char[][] lookups = new char[count][];
    for (int i = 0; i < count; i++) {
      char[] text = all.get(random.nextInt(all.size())).toString().toCharArray();
      int at = random.nextInt(text.length);
      for (char old = text[at]; i % 2 == 1 && text[at] == old; ) {
        text[at] = letters.get(random.nextInt(letters.size())).text().charAt(0);
      }
      lookups[i] = text;
    }
    Collections.shuffle(Arrays.asList(lookups), random);
    return lookups;
  }

  /** New strings, whose hashes nobody has cached, as those from a player would be. */
  static String[] fresh(char[][] lookups) {
    return Arrays.stream(lookups).map(String::new).toArray(String[]::new);
  }

  /** Plays a two-player game by picking evenly among the legal moves, showing each to a watcher. */
  static InkwellState playAtRandom(
      Inkwell rules, long seed, BiConsumer<InkwellState, Move> watcher) {
    SplittableRandom random = new SplittableRandom(seed);
    InkwellState game = rules.deal(2, Shuffle.seeded(seed));
    while (!game.isOver()) {
      List<InkwellMove> moves = game.legalMoves();
      InkwellMove move = moves.get(random.nextInt(moves.size()));
      watcher.accept(game, move);
      game = game.play(move);
    }
    return game;
  }

  static void checkAgree(Object ours, Object peer, Object question) {
    if (!ours.equals(peer)) {
      throw new IllegalStateException(
          "the sides disagree on " + question + ": " + ours + " and " + peer);
    }
  }
}
