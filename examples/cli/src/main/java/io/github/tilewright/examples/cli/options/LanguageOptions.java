package io.github.tilewright.examples.cli.options;

import com.google.common.base.Ascii;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.cli.terminal.Failure;
import io.github.tilewright.examples.cli.terminal.Terminal;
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

  /** Gives a game its tiles and words. */
  public Rules build(Rules.Builder game, Terminal terminal) {
    TileSet set = tiles.read(terminal);
    Optional<Function<Alphabet, WordList>> list = list(terminal);
    Failure.require(
        list.isPresent() || set.alphabet().equals(Alphabet.english()),
        "the bundled list is English, so the " + set + " tiles need --words FILE");
    list.ifPresent(source -> game.lexicon(source.apply(set.alphabet())));
    Rules rules = Failure.checked(() -> game.tiles(set).build());
    warnOfEnglishWords(rules, terminal);
    return rules;
  }

  /** Warns, once for each set, if tiles that may be another language's fell back on English. */
  public void warnOfEnglishWords(Rules rules, Terminal terminal) {
    String set = rules.tiles().name();
    String lexicon = rules.lexicon().name();
    if (words == null && isEnglish(lexicon) && !isEnglish(set) && warnedOf.add(set)) {
      terminal.complain(
          "warning: the "
              + set
              + " tiles are played with English words ("
              + lexicon
              + "); for another language, give --words FILE");
    }
  }

  private static boolean isEnglish(String name) {
    return Ascii.toLowerCase(name).startsWith("english");
  }

  /** A reader that reads the word list under each record's own alphabet, once for each. */
  public RecordReader reader(Terminal terminal) {
    RecordReader reader = RecordReader.standard().withDefaultTiles(tiles.read(terminal));
    Map<Alphabet, Supplier<WordList>> lists = new HashMap<>();
    return list(terminal)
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

  private Optional<Function<Alphabet, WordList>> list(Terminal terminal) {
    Failure.require(words != null || !reading.isUsed(), "options for reading a list need --words");
    return Optional.ofNullable(words).map(source -> reading.open(source, terminal));
  }
}
