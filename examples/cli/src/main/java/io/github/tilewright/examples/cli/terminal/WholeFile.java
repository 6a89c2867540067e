package io.github.tilewright.examples.cli.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file so that it is never seen, or left, half written. */
public final class WholeFile {
  private WholeFile() {}

  /**
   * Writes a draft beside the file, and then renames it. A symbolic link is followed.
   *
   * @param replace if not, an existing file is an error
   */
  public static void write(Path file, String text, boolean replace) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("this is not an ordinary file");
    }
    Path draft = target.resolveSibling(".tilewright-" + UUID.randomUUID() + ".tmp");
    try {
      Files.writeString(
          draft,
          text,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.WRITE,
          StandardOpenOption.DSYNC);
      if (replace) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(draft, target);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
