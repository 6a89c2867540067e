package io.github.tilewright.examples.cli;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.cli.terminal.WholeFile;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.ReadingOptions;
import io.github.tilewright.examples.options.TileOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a word list as the games read it, or pack it.")
final class WordsCommand implements Task {
  @Parameters(
      paramLabel = "FILE",
      description = "A word list, - for standard input, or a name such as english-1.")
  String source = "";

  @Option(
      names = "--pack",
      paramLabel = "OUT",
      order = 1,
      description = "Print nothing, but write the list packed. --words opens that at once.")
  @Nullable Path pack;

  @Mixin TileOptions tiles = new TileOptions();

  @Mixin ReadingOptions reading = new ReadingOptions();

  private final Terminal terminal;

  WordsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public int run() {
    Alphabet alphabet = tiles.read(terminal).alphabet();
    WordList words = reading.open(source, terminal).apply(alphabet);
    Failure.require(words.alphabet().equals(alphabet), source + " is not in these tiles' alphabet");
    if (pack == null) {
      // Brackets go wherever the alphabet alone would read a word as other tiles.
      Spelling plain = Spelling.of(alphabet, text -> false);
      words.forEach(word -> terminal.println(plain.textOf(word)));
    } else {
      pack(words, pack);
    }
    return 0;
  }

  private void pack(WordList words, Path file) {
    Failure.require(
        !file.toString().equals("-"), "--pack needs a file, since its output is binary");
    try {
      Failure.require(
          !WholeFile.isSame(Path.of(source), file), "--pack would write over the list itself");
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      words.writePacked(packed);
      WholeFile.write(file, packed.toByteArray(), /* replace= */ true);
      terminal.note(file + ": packed " + words);
    } catch (IOException e) {
      throw Failure.of(file, e);
    }
  }
}
