package io.github.tilewright.examples.cli.options;

import picocli.CommandLine.Option;

/** The seed of a command whose luck is repeatable unless it is told otherwise. */
public final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 45,
      description = "The seed of all luck (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  public long value() {
    return seed;
  }
}
