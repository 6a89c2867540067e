package io.github.tilewright.examples.web;

import com.google.common.base.Preconditions;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.examples.web.table.Language;
import io.github.tilewright.examples.web.table.Languages;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give a server a word list and tiles of its own, as on the command line. */
final class LanguageOptions {
  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "A word list for new games: a file, or an installed name.")
  private @Nullable String words;

  @Option(
      names = "--tiles",
      paramLabel = "NAME|FILE",
      description = "Its tile set: a name such as french, or a CSV file (default: english).")
  private String tiles = "english";

  private final ReadOptions.Builder reading = ReadOptions.builder();
  private boolean overridden;

  @Option(names = "--form", paramLabel = "FORM", description = "The list's form, if misread.")
  void form(Form form) {
    override().form(form);
  }

  @Option(names = "--encoding", paramLabel = "NAME", description = "The list's encoding.")
  void encoding(Charset encoding) {
    override().encoding(encoding);
  }

  @Option(names = "--column", paramLabel = "COLUMN", description = "The list's column of words.")
  void column(String column) {
    override().column(column);
  }

  @Option(names = "--separator", paramLabel = "CHAR", description = "Between its cells, or tab.")
  void separator(String text) {
    boolean tab = text.equals("tab") || text.equals("\\t");
    Preconditions.checkArgument(tab || text.length() == 1, "--separator is one character, or tab");
    override().separator(tab ? '\t' : text.charAt(0));
  }

  @Option(names = "--skip-lines", paramLabel = "N", description = "The list's lines of title.")
  void skipLines(int lines) {
    override().skipLines(lines);
  }

  @Option(names = "--drop-names", description = "Skip the list's entries that hold a capital.")
  void dropNames(boolean drop) {
    override().dropNames(drop);
  }

  private ReadOptions.Builder override() {
    overridden = true;
    return reading;
  }

  /**
   * Reads the files, and prints how the list was read.
   *
   * @throws IllegalArgumentException with the cause, if they cannot be played with
   */
  Languages read(PrintWriter notes) {
    Preconditions.checkArgument(
        words != null || !overridden, "options for reading a list need --words");
    TileSet set = readTiles();
    if (words == null && set.equals(TileSet.english())) {
      return Languages.BUNDLED;
    }
    Map<String, String> definitions = new HashMap<>();
    reading.definitions((word, text) -> definitions.merge(word, text, (a, b) -> a + "; " + b));
    WordList list = words == null ? WordList.load(Languages.STANDARD) : readWords(words, set);
    Preconditions.checkArgument(
        list.alphabet().equals(set.alphabet()),
        "%s has other letters than the %s tiles, which need their own --words FILE",
        list.name(),
        set.name());
    if (words == null) {
      notes.printf(
          "warning: the %s tiles are played with English words; for another language, give --words FILE%n",
          set.name());
    }
    list.report().ifPresent(report -> notes.println(words + ": " + report));
    return Languages.with(new Language(list, set, definitions));
  }

  /** A built-in name wins over a file, since word lists are often called "french" too. */
  private TileSet readTiles() {
    if (TileSet.names().contains(tiles.toLowerCase(Locale.ROOT))) {
      return TileSet.named(tiles);
    }
    try {
      return TileSet.read(Path.of(tiles));
    } catch (NoSuchFileException e) {
      throw new IllegalArgumentException(
          tiles + " is neither a file nor a tile set: " + String.join(", ", TileSet.names()), e);
    } catch (IOException | IllegalArgumentException e) {
      throw unreadable(tiles, e);
    }
  }

  private WordList readWords(String source, TileSet set) {
    if (!Files.exists(Path.of(source))) {
      try {
        return WordList.load(source);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(source + " is neither a file nor an installed list", e);
      }
    }
    try {
      return WordList.read(Path.of(source), set.alphabet(), reading.build());
    } catch (IOException e) {
      throw unreadable(source, e);
    }
  }

  private static IllegalArgumentException unreadable(String file, Exception fault) {
    String cause =
        fault instanceof AccessDeniedException ? "permission denied" : fault.getMessage();
    return new IllegalArgumentException(file + ": " + cause, fault);
  }
}
