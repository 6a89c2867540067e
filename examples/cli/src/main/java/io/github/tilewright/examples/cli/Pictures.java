package io.github.tilewright.examples.cli;

import io.github.tilewright.examples.cli.terminal.WholeFile;
import io.github.tilewright.examples.options.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes what {@code --svg} asks for. */
final class Pictures {
  private Pictures() {}

  static void save(String svg, Path picture, Path record) {
    try {
      Failure.require(
          !WholeFile.isSame(record, picture), "--svg would write over the record itself");
      Files.writeString(picture, svg);
    } catch (IOException e) {
      throw Failure.of(picture, e);
    }
  }
}
