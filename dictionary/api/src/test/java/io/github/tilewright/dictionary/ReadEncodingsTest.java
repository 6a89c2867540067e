package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.POLISH;
import static io.github.tilewright.dictionary.Fixtures.TURKISH;
import static io.github.tilewright.dictionary.Fixtures.gzip;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadEncodingsTest {
  /** Longer than the decoder's window. */
  private static final String ASCII = "kot\n".repeat(70_000);

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-2", "windows-1250"})
  void polishIsReadInEachOfItsEncodings(String encoding) throws IOException {
    WordList list = read("żółć\nmąka\nświt\nźle\n".getBytes(encoding), POLISH);
    assertThat(text(list)).isEqualTo("MĄKA ŚWIT ŹLE ŻÓŁĆ");
    assertThat(report(list).encoding().name()).isEqualTo(encoding);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
    assertThat(text(read("\ufeffżal\nkot".getBytes(encoding), POLISH))).isEqualTo("KOT ŻAL");
  }

  @Test
  void turkishIsNotTakenForLatin1() throws IOException {
    assertThat(text(read("ışık\niğne\n".getBytes("windows-1254"), TURKISH))).isEqualTo("IŞIK İĞNE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-2", "windows-1250"})
  void theLetterThatSettlesTheEncodingMayComeLate(String encoding) throws IOException {
    byte[] file = (ASCII + "żal\n" + ASCII + "mąka\n").getBytes(encoding);
    assertThat(text(read(file, POLISH))).isEqualTo("KOT MĄKA ŻAL");
  }

  @Test
  void aCharacterMayStraddleTwoWindows() throws IOException {
    for (String shift : List.of("", "\n", "\n\n")) {
      WordList list = read((shift + "ż\n".repeat(90_000)).getBytes(UTF_8), POLISH);
      assertThat(report(list).repeats()).isEqualTo(89_999);
    }
  }

  @Test
  void aLineEndingMayStraddleTwoWindows() throws IOException {
    for (String shift : List.of("", " ", "  ")) {
      WordList list = read(shift + "a\r\n".repeat(90_000) + "7");
      assertThat(report(list).repeats()).isEqualTo(89_999);
      assertThat(report(list).skips().get(0).examples().get(0).line()).isEqualTo(90_001);
    }
  }

  @Test
  void aGuessIsWarnedOf() throws IOException {
    assertThat(report(read("café".getBytes(ISO_8859_1), ENGLISH)).warnings())
        .singleElement()
        .asString()
        .contains("windows-1252", "encoding option");
  }

  @Test
  void mixedEncodingsAreRefusedWithTheirLine() {
    String utf8 = new String("café\n".getBytes(UTF_8), ISO_8859_1);
    assertRefused((utf8 + "café\n").getBytes(ISO_8859_1), "line 2: this is not UTF-8");
    assertRefused((utf8 + ASCII + "café\n").getBytes(ISO_8859_1), "line 70002: this is not UTF-8");
    assertRefused(("café\n" + ASCII + utf8).getBytes(ISO_8859_1), "line 70002: this line is UTF-8");
  }

  @Test
  void otherEncodingsAreRefusedUntilNamed() throws IOException {
    byte[] mac = "cat\ncafé\n".getBytes("x-MacRoman");
    assertRefused(mac, "line 2: this is neither UTF-8 nor windows-1252");
    assertRefused("привет\n".getBytes("windows-1251"), "encoding option");
    ReadOptions options = ReadOptions.builder().encoding(Charset.forName("x-MacRoman")).build();
    assertThat(text(WordList.read(new ByteArrayInputStream(mac), ENGLISH, options)))
        .isEqualTo("CAFE CAT");
  }

  @Test
  void rivalsThatDisagreeAreNamed() {
    assertThatThrownBy(() -> read(new byte[] {'a', (byte) 0xA9, 'a'}, POLISH))
        .hasMessageContaining("could be ISO-8859-2 or windows-1250");
  }

  @Test
  void everyMemberOfAGzipFileIsRead() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(gzip("cat\n".getBytes(UTF_8)));
    byte[] empty = gzip(new byte[0]);
    for (int i = 0; i < 30_000; i++) {
      file.write(empty);
    }
    InputStream pausing =
        new SequenceInputStream(
            new ByteArrayInputStream(file.toByteArray()),
            new ByteArrayInputStream(gzip("dog\n".getBytes(UTF_8))));
    assertThat(text(WordList.read(pausing, ENGLISH))).isEqualTo("CAT DOG");
  }

  @Test
  void aGzipFileCutShortOrChangedIsRefused() throws IOException {
    byte[] file = gzip("cat\ndog\n".getBytes(UTF_8));
    for (int length = 2; length < file.length; length++) {
      assertRefused(Arrays.copyOf(file, length), "damaged or cut short");
    }
    assertRefused(Arrays.copyOf(file, file.length + 9), "damaged or cut short");
    file[file.length - 6]++;
    assertRefused(file, "damaged or cut short");
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> read(file, ENGLISH))
        .isInstanceOf(WordListException.class)
        .hasMessageContaining(cause);
  }
}
