package io.github.tilewright.examples.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a command line with a home folder of its own. */
abstract class CliFixture {
  Path home;
  Cli cli;

  @BeforeEach
  void start(@TempDir Path folder) {
    home = folder;
    cli = new Cli(folder);
  }
}
