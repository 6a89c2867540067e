package io.github.tilewright.examples.options;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses the words and tiles, for new games and for records. */
public final class LanguageOptions {
  private static final String BUNDLED = "english-1";

  @Option(
      names = "--words",
      paramLabel = "FILE",
      order = 80,
      description = "A word list in place of the bundled english-1: a file, or an installed name.")
  @Nullable String words;

  @Mixin TileOptions tiles = new TileOptions();

  @Mixin ReadingOptions reading = new ReadingOptions();

  private final Set<String> warnedOf = new HashSet<>();

  /** Whether a list was named, as it must be again to read a record of this game. */
  public boolean hasWords() {
    return words != null;
  }

  /** The definitions by word, which are filled in when the list is read. */
  public ListMultimap<String, String> keepDefinitions() {
    ListMultimap<String, String> definitions =
        MultimapBuilder.hashKeys().arrayListValues(1).build();
    reading.definitions = definitions::put;
    return definitions;
  }

  /**
   * Reads the tiles and the words.
   *
   * @throws Failure if a file cannot be read, or the two do not go together
   */
  public Language read(Notes notes) {
    TileSet set = tiles.read(notes);
    Optional<WordList> own = list(notes).map(source -> source.apply(set.alphabet()));
    WordList list = own.orElseGet(() -> WordList.load(BUNDLED));
    Failure.require(
        list.alphabet().equals(set.alphabet()),
        list.name() + " has other letters, so the " + set.name() + " tiles need --words FILE");
    warnOfEnglishWords(set.name(), list.name(), notes);
    return new Language(list, set);
  }

  /** Gives a game its tiles and words. */
  public Rules build(Rules.Builder game, Notes notes) {
    Language language = read(notes);
    if (words != null) { // Otherwise the game keeps its own default.
      game.lexicon(language.words());
    }
    return Failure.checked(() -> game.tiles(language.tiles()).build());
  }

  /** Warns, once for each set, if tiles that may be another language's fell back on English. */
  public void warnOfEnglishWords(Rules rules, Notes notes) {
    warnOfEnglishWords(rules.tiles().name(), rules.lexicon().name(), notes);
  }

  private void warnOfEnglishWords(String set, String lexicon, Notes notes) {
    if (words == null && isEnglish(lexicon) && !isEnglish(set) && warnedOf.add(set)) {
      notes.warn(
          "the %s tiles are played with English words (%s); for another language, give --words FILE"
              .formatted(set, lexicon));
    }
  }

  private static boolean isEnglish(String name) {
    return Ascii.toLowerCase(name).startsWith("english");
  }

  /** A reader that reads the word list under each record's own alphabet, once for each. */
  public RecordReader reader(Notes notes) {
    RecordReader reader = RecordReader.standard().withDefaultTiles(tiles.read(notes));
    Map<Alphabet, Supplier<WordList>> lists = new HashMap<>();
    return list(notes)
        .map(
            source ->
                reader.withLexiconFor(
                    set -> lists.computeIfAbsent(set.alphabet(), key -> once(source, key)).get()))
        .orElse(reader);
  }

  /** Reads a list now, and keeps the result even if that is a failure. */
  private static Supplier<WordList> once(Function<Alphabet, WordList> source, Alphabet alphabet) {
    try {
      WordList list = source.apply(alphabet);
      return () -> list;
    } catch (Failure e) {
      return () -> {
        throw e;
      };
    }
  }

  private Optional<Function<Alphabet, WordList>> list(Notes notes) {
    Failure.require(words != null || !reading.isUsed(), "options for reading a list need --words");
    return Optional.ofNullable(words).map(source -> reading.open(source, notes));
  }
}
