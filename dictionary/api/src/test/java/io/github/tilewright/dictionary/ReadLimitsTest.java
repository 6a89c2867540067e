package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.gzip;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadLimitsTest {
  @Test
  void aWordHasAtMost64Letters() throws IOException {
    WordList list = read("a".repeat(64) + "\n" + "b".repeat(65) + "\n" + "c".repeat(5000));
    assertThat(text(list)).isEqualTo("A".repeat(64));
    assertThat(report(list).skips())
        .extracting(ReadReport.Skip::code, ReadReport.Skip::count)
        .containsExactly(tuple("too-long", 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "cat\n", "cat, dog, ", "[\""})
  void anEndlessLineIsRefused(String start) {
    InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream(start.getBytes(UTF_8)),
            endless("a".repeat(8192).getBytes(UTF_8)));
    assertRefused(in, "limit of 1,000,000 characters");
  }

  @Test
  void anEndlessGzipFileIsRefused() throws IOException {
    assertRefused(
        endless(gzip("a\n".repeat(1 << 16).getBytes(UTF_8))), "limit of 10,000,000 entries");
  }

  @Test
  void endlessEmptyLinesAreRefused() {
    assertRefused(endless("\n".repeat(8192).getBytes(UTF_8)), "limit of 30,000,000 lines");
  }

  @Test
  void anEndlessGzipHeaderIsRefused() {
    byte[] extraFieldsOnly = new byte[60_000 + 22];
    byte[] header = {0x1f, (byte) 0x8b, 8, 4, 0, 0, 0, 0, 0, 0, (byte) 0x60, (byte) 0xEA};
    System.arraycopy(header, 0, extraFieldsOnly, 0, header.length);
    extraFieldsOnly[header.length + 60_000] = 3; // An empty final block.
    assertRefused(endless(extraFieldsOnly), "limit of 512 MB");
  }

  @Test
  void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("huge.txt");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((512L << 20) + 1);
    }
    assertThatThrownBy(() -> WordList.read(file, ENGLISH)).hasMessageContaining("limit of 512 MB");
  }

  @Test
  void aFolderOrAMissingFileIsNamedAsSuch(@TempDir Path folder) {
    assertThatThrownBy(() -> WordList.read(folder, ENGLISH)).hasMessageContaining("folder");
    assertThatThrownBy(() -> WordList.read(folder.resolve("no"), ENGLISH))
        .isInstanceOf(NoSuchFileException.class);
  }

  private static void assertRefused(InputStream in, String cause) {
    assertThatThrownBy(() -> WordList.read(in, ENGLISH))
        .isInstanceOf(WordListException.class)
        .hasMessageContaining(cause);
  }

  private static InputStream endless(byte[] unit) {
    return new InputStream() {
      private int at;

      @Override
      public int read() {
        at %= unit.length;
        return unit[at++] & 0xFF;
      }

      @Override
      public int read(byte[] buffer, int offset, int length) {
        at %= unit.length;
        int count = Math.min(length, unit.length - at);
        System.arraycopy(unit, at, buffer, offset, count);
        at += count;
        return count;
      }
    };
  }
}
