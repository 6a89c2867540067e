package io.github.tilewright.examples.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.terminal.Failure;
import io.github.tilewright.examples.cli.terminal.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where a game is kept.
 *
 * @param comments lines from the file that was resumed, which a record alone would lose
 */
public record SaveFile(Path path, String comments) {
  /** The comment lines of a record's file, which is UTF-8 or UTF-16. */
  public static String commentsOf(Path file) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      String narrow = new String(bytes, UTF_8);
      String text = narrow.contains("\0") ? new String(bytes, StandardCharsets.UTF_16) : narrow;
      return text.replace("\uFEFF", "")
          .lines()
          .filter(line -> line.strip().startsWith("#"))
          .map(line -> line + "\n")
          .collect(joining());
    } catch (IOException e) {
      throw Failure.of(file, e);
    }
  }

  /** Saves for the first time, so that a bad place is found out before play begins. */
  public SaveFile create(GameRecord<?> record, boolean replace) {
    try {
      WholeFile.write(path, comments + record.toText(), replace);
      return this;
    } catch (IOException e) {
      throw Failure.of("cannot save to " + path, e);
    }
  }

  void update(GameRecord<?> record) throws IOException {
    WholeFile.write(path, comments + record.toText(), true);
  }
}
