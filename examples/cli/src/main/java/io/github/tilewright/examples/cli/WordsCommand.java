package io.github.tilewright.examples.cli;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.cli.options.ReadingOptions;
import io.github.tilewright.examples.cli.options.TileOptions;
import io.github.tilewright.examples.cli.terminal.Failure;
import io.github.tilewright.examples.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print a word list as the games read it.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class WordsCommand implements Task {
  @Parameters(
      paramLabel = "FILE",
      description = "A word list, - for standard input, or a name such as english-1.")
  String source = "";

  @Mixin TileOptions tiles = new TileOptions();

  @Mixin ReadingOptions reading = new ReadingOptions();

  private final Terminal terminal;

  WordsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public int run() {
    Alphabet alphabet = tiles.read().alphabet();
    WordList words = reading.open(source, terminal).apply(alphabet);
    Failure.require(words.alphabet().equals(alphabet), source + " is not in these tiles' alphabet");
    words.forEach(word -> terminal.println(word.toString()));
    return 0;
  }
}
