package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  private static final int UPDATES = 150;

  /** A rival process, which says when it is ready. */
  public static void main(String[] args) throws IOException {
    append(Path.of(args[0]), "b");
    System.out.println();
    for (int i = 1; i < UPDATES; i++) {
      append(Path.of(args[0]), "b");
    }
  }

  private static void append(Path file, String letter) throws IOException {
    while (true) {
      String seen = Files.readString(file);
      try {
        WholeFile.update(file, seen.getBytes(UTF_8), seen + letter);
        return;
      } catch (FileAlreadyExistsException e) {
        // The other process came first.
      }
    }
  }

  @Test
  void twoProcessesThatUpdateOneFileLoseNothing(@TempDir Path folder) throws Exception {
    Path file = Files.createFile(folder.resolve("shared"));
    Process rival =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                WholeFileTest.class.getName(),
                file.toString())
            .start();
    try {
      assertThat(rival.getInputStream().read()).isNotNegative();
      for (int i = 0; i < UPDATES; i++) {
        append(file, "a");
      }
      assertThat(rival.waitFor()).isZero();
    } finally {
      rival.destroy();
    }

    assertThat(file).content().hasSize(2 * UPDATES);
    assertThat(folder.toFile().list()).containsExactly("shared");
  }
}
