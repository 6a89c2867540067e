package io.github.tilewright.examples.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest {
  private static final String START = "tilewright 1\ngame inkwell\nplayers 1\ninkwell C A T S E\n";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Terminal terminal =
      new Terminal(InputStream.nullInputStream(), out, err, false, Map.of(), Instant::now);

  @TempDir Path folder;
  private Path file;
  private Path copy;

  @BeforeEach
  void saveAGame() throws IOException {
    file = Files.writeString(folder.resolve("my.game"), START);
    copy = folder.resolve("my-2.game");
  }

  private static String afterTaking(String letters) {
    return START + letters.replaceAll(".", "1 take $0\n");
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  @Test
  void twoWindowsKeepAllTheirMoves() {
    SaveFile first = SaveFile.open(file, terminal);
    SaveFile second = SaveFile.open(file, terminal);

    first.update(afterTaking("CATS"));
    second.update(afterTaking("E"));
    second.update(afterTaking("ES"));

    assertThat(first.close() && second.close()).isTrue();
    assertThat(file).hasContent(afterTaking("CATS"));
    assertThat(copy).hasContent(afterTaking("ES"));
    assertThat(second.path()).isEqualTo(copy);
    assertThat(err.toString(UTF_8)).containsOnlyOnce("another window").contains(copy.toString());
  }

  @Test
  void movesThatWereWrittenOverAreSavedAgainOnLeaving() throws IOException {
    SaveFile saved = SaveFile.open(file, terminal);
    saved.update(afterTaking("CA"));
    Files.writeString(file, afterTaking("E"));

    assertThat(saved.close()).isTrue();
    assertThat(file).hasContent(afterTaking("E"));
    assertThat(copy).hasContent(afterTaking("CA"));
  }

  @Test
  void aWindowThatAnotherHasPlayedOnFromLeavesNoCopy() {
    SaveFile first = SaveFile.open(file, terminal);
    first.update(afterTaking("C"));
    SaveFile.open(file, terminal).update(afterTaking("CA"));

    assertThat(first.close()).isTrue();
    assertThat(folder.toFile().list()).containsExactly("my.game");
    assertThat(file).hasContent(afterTaking("CA"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReadOnlyFileIsLeftAloneAndItsCopyIsPrivate() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--------"));

    SaveFile.open(file, terminal).update(afterTaking("C"));

    assertThat(file).hasContent(START);
    assertThat(copy).hasContent(afterTaking("C"));
    assertThat(mode(file) + " " + mode(copy)).isEqualTo("r-------- rw-------");
    assertThat(err.toString(UTF_8)).contains("read-only");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-r-----", "rw-rw-rw-"})
  @DisabledOnOs(OS.WINDOWS)
  void aFileKeepsItsMode(String mode) throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    SaveFile.open(file, terminal).update(afterTaking("C"));

    assertThat(file).content().endsWith("1 take C\n");
    assertThat(mode(file)).isEqualTo(mode);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aMoveIsSavedAtOnceThroughALinkAndLeavesNoDraft() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link.game"), file);

    SaveFile.open(link, terminal).update(afterTaking("C"));

    assertThat(file).content().endsWith("1 take C\n");
    assertThat(link).isSymbolicLink();
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aGameThatCannotBeSavedGoesOnAndIsPrintedOnceOnLeaving() throws IOException {
    SaveFile saved = SaveFile.open(file, terminal);
    Files.delete(file);
    Files.createDirectory(file);
    saved.update(afterTaking("C"));
    saved.update(afterTaking("CA"));

    assertThat(saved.close() || saved.close()).isFalse();
    assertThat(err.toString(UTF_8)).containsOnlyOnce("cannot save");
    assertThat(out.toString(UTF_8)).isEqualTo("\n" + afterTaking("CA"));
  }

  @Test
  void theDraftsOfKilledProcessesAreRemovedByTheNextSave() throws IOException {
    for (String left : List.of(".tilewright-1.tmp", ".tilewright-1.lock", ".tilewright-2.tmp")) {
      Files.createFile(folder.resolve(left));
    }

    SaveFile.open(file, terminal).update(afterTaking("C"));

    assertThat(folder.toFile().list()).containsExactly("my.game");
  }
}
