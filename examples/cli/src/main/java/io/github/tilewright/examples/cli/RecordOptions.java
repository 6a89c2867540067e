package io.github.tilewright.examples.cli;

import com.google.common.base.Suppliers;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import java.nio.file.Path;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that reads records, and the reading itself. */
final class RecordOptions {
  @Mixin LanguageOptions language = new LanguageOptions();

  @Option(
      names = "--allow-other-lexicon",
      order = 82,
      description = "Read a record even if it was played with another word list.")
  boolean otherLexicon;

  private final Terminal terminal;
  private final Supplier<RecordReader> reader = Suppliers.memoize(this::newReader);

  RecordOptions(Terminal terminal) {
    this.terminal = terminal;
  }

  private RecordReader newReader() {
    RecordReader strict = language.reader(terminal);
    return otherLexicon ? strict.allowingOtherLexicon() : strict;
  }

  RecordReader reader() {
    return reader.get();
  }

  /** Referees a file, or standard input for {@code -}. */
  Verdict referee(Path file) {
    Verdict verdict = Verdict.of(file, reader(), terminal.input());
    verdict.record().ifPresent(read -> language.warnOfEnglishWords(read.state().rules(), terminal));
    return verdict;
  }

  /** The whole record, for a command that can do nothing with part of one. */
  GameRecord<GameState> read(Path file) {
    Verdict verdict = referee(file);
    if (verdict.fault().isPresent()) {
      throw Failure.of(file + ": " + verdict.summary());
    }
    return verdict.record().orElseThrow();
  }
}
