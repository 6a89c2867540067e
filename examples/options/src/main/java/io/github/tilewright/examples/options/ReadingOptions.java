package io.github.tilewright.examples.options;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Overrides the guesses of the word list reader, and reads with progress and a report. */
public final class ReadingOptions {
  private static final int ENTRIES_BETWEEN_NOTES = 500_000;

  @Option(
      names = "--form",
      paramLabel = "FORM",
      order = 90,
      description =
          "The list's form: plain, definitions, counts, table, inline, json,"
              + " marked, kwg or packed; all takes every word.")
  @Nullable Form form;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 91,
      description = "The list's encoding, such as ISO-8859-2.")
  @Nullable String encoding;

  @Option(
      names = "--column",
      paramLabel = "COLUMN",
      order = 92,
      description = "The list's column of words: a heading, a JSON key, or a number from 1.")
  @Nullable String column;

  @Option(
      names = "--separator",
      paramLabel = "CHAR",
      order = 93,
      description = "What stands between the list's cells: a character, or tab.")
  @Nullable String separator;

  @Option(
      names = "--skip-lines",
      paramLabel = "N",
      order = 94,
      description = "How many lines of title the list has.")
  @Nullable Integer skipLines;

  @Option(
      names = "--drop-names",
      order = 95,
      description = "Skip the list's entries that hold a capital.")
  boolean dropNames;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      order = 96,
      description = "The list's language, such as en or fr, if its tiles do not say. Bots need it.")
  @Nullable String language;

  /** Told the definitions, if a command wants them. */
  @Nullable BiConsumer<String, String> definitions;

  /** Whether any guess is overridden. */
  boolean isUsed() {
    return dropNames
        || Stream.of(form, encoding, column, separator, skipLines, language)
            .anyMatch(Objects::nonNull);
  }

  /**
   * Finds a list, to be read once its alphabet is known.
   *
   * @param source a file, {@code -} for standard input, or the name of an installed list
   */
  public Function<Alphabet, WordList> open(String source, Notes notes) {
    Optional<Locale> spoken = Optional.ofNullable(language).map(ReadingOptions::locale);
    ReadOptions options = Failure.checked(() -> options(source, notes));
    Path file = Path.of(source);
    if (!source.equals("-") && !Files.exists(file)) {
      WordList installed = installed(source, notes);
      return alphabet -> installed;
    }
    Failure.require(!Files.isDirectory(file), source + " is a folder, not a word list");
    return alphabet -> {
      try {
        WordList words =
            source.equals("-")
                ? WordList.read(notes.input(), alphabet, options)
                : WordList.read(file, alphabet, options);
        words.report().ifPresent(report -> notes.note(source + ": " + report));
        return spoken.map(words::withLanguage).orElse(words);
      } catch (IOException e) {
        throw Failure.of(source, e);
      }
    };
  }

  private WordList installed(String name, Notes notes) {
    try {
      WordList words = WordList.load(name);
      if (isUsed()) {
        notes.warn(name + " is built in, so the options for reading a file do nothing");
      }
      return words;
    } catch (IllegalArgumentException e) {
      String asName = name.matches("[\\w-]+") ? ", and " + e.getMessage() : "";
      throw Failure.wrongCall(name + ": no such file" + asName);
    }
  }

  private ReadOptions options(String source, Notes notes) {
    ReadOptions.Builder options = ReadOptions.builder().dropNames(dropNames);
    Optional.ofNullable(form).ifPresent(options::form);
    Optional.ofNullable(encoding).map(ReadingOptions::charset).ifPresent(options::encoding);
    Optional.ofNullable(column).ifPresent(options::column);
    Optional.ofNullable(separator).map(ReadingOptions::character).ifPresent(options::separator);
    Optional.ofNullable(skipLines).ifPresent(options::skipLines);
    Optional.ofNullable(definitions).ifPresent(options::definitions);
    options.progress(
        entries -> {
          if (entries % ENTRIES_BETWEEN_NOTES == 0) {
            notes.note(String.format(Locale.ROOT, "%s: %,d entries so far", source, entries));
          }
        });
    return options.build();
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("no encoding is named " + name + "; try UTF-8 or ISO-8859-1");
    }
  }

  private static Locale locale(String tag) {
    Failure.require(
        tag.matches("[a-zA-Z]{2,3}(-\\w+)*"), "--language is a tag, such as fr or en-GB");
    return Locale.forLanguageTag(tag);
  }

  private static char character(String text) {
    boolean tab = text.equals("tab") || text.equals("\\t");
    Failure.require(tab || text.length() == 1, "--separator is one character, or tab");
    return tab ? '\t' : text.charAt(0);
  }
}
