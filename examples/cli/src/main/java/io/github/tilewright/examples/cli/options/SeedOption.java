package io.github.tilewright.examples.cli.options;

import picocli.CommandLine.Option;

/** The random seed of a command that gives the same result each time by default. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 45,
      description = "The random seed (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  public long value() {
    return seed;
  }
}
