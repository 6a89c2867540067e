package io.github.tilewright.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir private Path folder;

  private static String run(int status, String... args) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output, true);
    int actual = Main.commandLine().setOut(writer).setErr(writer).execute(args);
    assertThat(actual).as("%s", output).isEqualTo(status);
    return output.toString();
  }

  @Test
  void helpNamesTheOptions() {
    assertThat(run(0, "--help")).contains("--host", "--port", "--db", "load-trial");
  }

  @Test
  void aServerThatCannotStartSaysWhy() throws Exception {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "Not a database. ".repeat(99));
    try (Site running = new Site(folder)) {
      String port = String.valueOf(running.address().getPort());

      assertThat(run(1, "--port", port, "--db", folder + "/a b?c/new.db"))
          .contains("cannot listen on 127.0.0.1, port " + port);
      assertThat(folder.resolve("a b?c/new.db")).exists();
      assertThat(run(1, "--port", port, "--db", folder + "/games.db"))
          .contains("another server is using it");
      assertThat(run(1, "--port", port, "--db", notes.toString())).contains("not a database");
    }
    assertThat(notes).hasContent("Not a database. ".repeat(99));
    assertThat(run(1, "--port", "70000")).contains("from 0 to 65535");
    assertThat(run(1, "--origin", "games.example")).contains("an origin looks like");
    assertThat(run(1, "--tiles", "spanish")).contains("spanish tiles", "--words FILE");
    assertThat(run(1, "--column", "2")).contains("options for reading a list need --words");
    assertThat(run(1, "--tiles", "elvish")).contains("neither a file nor a tile set", "french");
    assertThat(run(1, "--words", folder + "/none.txt")).contains("none.txt: no such file");
  }

  @Test
  void theLoadTrialPlaysBothGamesAndChecksWhatWasStored() {
    assertThat(run(0, "load-trial", "--games", "2"))
        .contains("2 games at once", "99th percentile", "read back from the database: 0");
  }
}
