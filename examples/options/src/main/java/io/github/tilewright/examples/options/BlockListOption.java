package io.github.tilewright.examples.options;

import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.dictionary.Alphabet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names words that bots and hints leave out. */
public final class BlockListOption {
  @Option(
      names = "--block-list",
      paramLabel = "FILE",
      order = 53,
      description = "A list of words that bots and hints leave out. People may still play them.")
  @Nullable String source;

  /**
   * Reads the list, if one was named. Keep the result, since it caches the words that remain.
   *
   * @throws Failure if it cannot be read
   */
  public BotOptions applyTo(BotOptions options, Alphabet alphabet, Notes notes) {
    return source == null
        ? options
        : options.withBlockList(new ReadingOptions().open(source, notes).apply(alphabet));
  }
}
