package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.gzip;
import static io.github.tilewright.dictionary.Fixtures.packed;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.resource;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packed lists and KWG files. */
class ReadBinaryTest {
  private static final String WORDS = "AÑO CALLE CHICO PERRO SOL";
  private static final WordList CLUB =
      WordList.of(SPANISH, List.of(WORDS.split(" "))).withName("club");

  private static final int VERSION_AT = 8;
  private static final int HEADER = 20;

  private static final int LAST = 1 << 22;
  private static final int WORD = 1 << 23;
  private static final int A = 1 << 24;
  private static final int B = 2 << 24;

  /** Users have files like this one. It must never be edited. */
  @Test
  void theGoldenFileOfVersionOneIsReadAndWrittenTheSame() throws IOException {
    Path golden = resource("binary/version-1.packed");
    WordList list = WordList.read(golden, SPANISH);
    assertThat(text(list)).isEqualTo(WORDS);
    assertThat(list).isEqualTo(CLUB);
    assertThat(list.name()).isEqualTo("club");
    assertThat(list.fingerprint()).isEqualTo(CLUB.fingerprint());
    assertThat(report(list)).hasToString("5 words (packed); 0 repeated, 0 skipped");
    assertThat(packed(CLUB)).isEqualTo(Files.readAllBytes(golden));
  }

  /** Version 2 adds the language. This file must never be edited either. */
  @Test
  void theGoldenFileOfVersionTwoIsReadAndWrittenTheSame() throws IOException {
    Path golden = resource("binary/version-2.packed");
    Locale mexican = Locale.forLanguageTag("es-MX");
    WordList list = WordList.read(golden, SPANISH);
    assertThat(list).isEqualTo(CLUB);
    assertThat(list.language()).contains(mexican);
    assertThat(packed(CLUB.withLanguage(mexican))).isEqualTo(Files.readAllBytes(golden));
  }

  @Test
  void aListOfSeveralMegabytesComesBackWhole() throws IOException {
    Random random = new Random(1);
    Supplier<String> word = () -> new String(random.ints(64, 'A', 'Z').toArray(), 0, 64);
    WordList list = WordList.of(ENGLISH, Stream.generate(word).limit(5_000).toList());
    byte[] file = packed(list);
    assertThat(file.length).isGreaterThan(2 << 20);
    assertThat(read(file, ENGLISH).equals(list)).isTrue();
  }

  @Test
  void anyListComesBackTheSame() throws IOException {
    Alphabet wide =
        Alphabet.of(
            IntStream.range(0, 64).mapToObj(i -> "" + (char) ('あ' + i)).toArray(String[]::new));
    for (WordList list :
        List.of(
            WordList.of(ENGLISH, List.of()),
            WordList.of(ENGLISH, List.of("a", "z".repeat(64))),
            WordList.of(wide, List.of("あ", "あめ", "めあめ")))) {
      assertThat(read(packed(list), list.alphabet())).isEqualTo(list).hasSize(list.size());
      assertThat(read(gzip(packed(list)), list.alphabet())).isEqualTo(list);
    }
    ReadOptions renamed = ReadOptions.builder().name("other").build();
    assertThat(WordList.read(new ByteArrayInputStream(packed(CLUB)), SPANISH, renamed).name())
        .isEqualTo("other");
  }

  @Test
  void everyCutAndEveryFlippedBitOfAPackedListIsRefused() throws IOException {
    byte[] sound = packed(CLUB);
    for (int at = 0; at < sound.length; at++) {
      byte[] cut = Arrays.copyOf(sound, at);
      assertRefused(() -> read(cut, SPANISH), at < 4 ? "no words" : "cut short");
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        byte[] flipped = flip(sound, at, bit);
        assertRefused(() -> read(flipped, SPANISH), at < 4 ? "binary" : "the packed word list");
      }
    }
    assertRefused(() -> read(Arrays.copyOf(sound, sound.length + 1), SPANISH), "damaged");
  }

  @Test
  void aForeignPackedListIsRefused() throws IOException {
    byte[] later = packed(CLUB);
    later[VERSION_AT] = 3;
    assertRefused(() -> read(later, SPANISH), "format version 3");
    assertRefused(() -> read(packed(CLUB), ENGLISH), "another alphabet, \"ABCCHD");
  }

  @Test
  void aForgedChecksumCannotBringAnUnsoundGraph() throws IOException {
    // The size and the root; the empty node; and a node whose letter A leads on.
    assertThat(text(read(packedAround(ints(1, 2, 0, 1, 1)), SPANISH))).isEqualTo("A");
    for (byte[] graph :
        List.of(
            ints(1, 2, 0, 1, 3), // To itself.
            ints(1, 2, 0, 1, 999),
            ints(1, 2, 0, 1 << 30, 1),
            ints(2, 2, 0, 1, 1))) {
      assertRefused(() -> read(packedAround(graph), SPANISH), "damaged");
    }
    byte[] sound = packed(CLUB);
    byte[] graph = Arrays.copyOfRange(sound, graphStart(), sound.length);
    for (int bit = 0; bit < graph.length * Byte.SIZE; bit++) {
      assertSoundOrRefused(packedAround(flip(graph, bit / Byte.SIZE, bit % Byte.SIZE)));
    }
  }

  static void assertSoundOrRefused(byte[] file) throws IOException {
    try {
      WordList list = read(file, SPANISH);
      assertThat(list).hasSize(list.size()).allMatch(list::contains);
      list.prepare();
      assertThat(list.using(SPANISH.letters("aeo"), 2).words()).allMatch(list::contains);
    } catch (WordListException refusal) {
      assertThat(refusal).hasMessageMatching(".*(damaged|limit).*");
    }
  }

  /** A packed Spanish list with other bytes for its graph, and a length and checksum to match. */
  static byte[] packedAround(byte[] graph) throws IOException {
    byte[] file = Arrays.copyOf(packed(CLUB), graphStart() + graph.length);
    System.arraycopy(graph, 0, file, graphStart(), graph.length);
    CRC32 checksum = new CRC32();
    checksum.update(file, HEADER, file.length - HEADER);
    byte[] fields = ints(file.length - HEADER, (int) checksum.getValue());
    System.arraycopy(fields, 0, file, HEADER - fields.length, fields.length);
    return file;
  }

  /** An empty list's graph is its size, its root and one node. */
  private static int graphStart() throws IOException {
    return packed(CLUB.filter(word -> false).withName("club")).length - 3 * Integer.BYTES;
  }

  @Test
  void aKwgIsKnownByItsNameOrTheFormOption(@TempDir Path folder) throws IOException {
    byte[] file = Files.readAllBytes(resource("binary/spanish.kwg"));
    assertThat(WordList.read(resource("binary/spanish.kwg"), SPANISH)).isEqualTo(CLUB);
    assertThat(readKwg(file, SPANISH)).isEqualTo(CLUB);
    assertRefused(() -> read(file, SPANISH), "set the form option to kwg");
    assertThat(text(WordList.read(Files.writeString(folder.resolve("text.kwg"), "cat"), ENGLISH)))
        .isEqualTo("CAT");
  }

  @Test
  void aKwgSpellsItsOwnTiles() throws IOException {
    // A then B, and AB as one letter.
    byte[] file = ints(LAST | 1, A | 3, 3 << 24 | WORD | LAST, B | WORD | LAST);
    WordList list = readKwg(file, Alphabet.of("A", "B", "AB"));
    assertThat(list).map(Word::length).containsExactly(2, 1);
    assertThat(list.formerReading().orElseThrow()).map(Word::length).containsExactly(1);
  }

  @Test
  void theRelativesOfAKwgAreRefusedByName(@TempDir Path folder) throws IOException {
    Path kad = Files.copy(resource("shapes/graph.kwg"), folder.resolve("CSW.KAD"));
    Path kbwg = Files.copy(kad, folder.resolve("big.kbwg"));
    for (ReadOptions options :
        List.of(ReadOptions.defaults(), ReadOptions.builder().form(Form.KWG).build())) {
      assertRefused(() -> WordList.read(kad, ENGLISH, options), "holds alphagrams");
      assertRefused(() -> WordList.read(kbwg, ENGLISH, options), "a .kbwg file is");
    }
  }

  @Test
  void everyCutOfAKwgIsRefused() throws IOException {
    byte[] sound = Files.readAllBytes(resource("shapes/graph.kwg"));
    for (int length = 0; length < sound.length; length++) {
      byte[] cut = Arrays.copyOf(sound, length);
      assertRefused(() -> readKwg(cut, ENGLISH), "not a sound KWG file");
    }
  }

  @Test
  void aDamagedOrForeignKwgIsRefused() {
    assertRefused(() -> readKwg(ints(LAST | 1, A | WORD | LAST | 1), ENGLISH), "a cycle");
    assertRefused(() -> readKwg(ints(LAST | 1, A | LAST | 9), ENGLISH), "past its own end");
    assertRefused(() -> readKwg(ints(LAST | 1, A | LAST), ENGLISH), "ends in no word");
    assertRefused(() -> readKwg(ints(LAST | 1, B | WORD, A | WORD | LAST), ENGLISH), "order");
    assertRefused(() -> readKwg(ints(LAST | 1, 27 << 24 | WORD | LAST), ENGLISH), "language");
    assertRefused(() -> readKwg(everyStringOfAsAndBs(60), ENGLISH), "10,000,000 entries");
  }

  @Test
  void aLargeKwgThatLeavesLettersUnusedMayBeInAnotherAlphabet() throws IOException {
    WordList list = readKwg(everyStringOfAsAndBs(13), ENGLISH);
    assertThat(list.size()).isEqualTo((1 << 14) - 2);
    assertThat(report(list).warnings()).singleElement().asString().contains("only the first 2");
  }

  private static byte[] everyStringOfAsAndBs(int longest) {
    int[] nodes = new int[1 + 2 * longest];
    nodes[0] = LAST | 1;
    for (int at = 1; at < nodes.length; at += 2) {
      int next = (at + 2) % nodes.length;
      nodes[at] = A | WORD | next;
      nodes[at + 1] = B | WORD | LAST | next;
    }
    return ints(nodes);
  }

  private static WordList readKwg(byte[] file, Alphabet alphabet) throws IOException {
    ReadOptions options = ReadOptions.builder().form(Form.KWG).build();
    return WordList.read(new ByteArrayInputStream(file), alphabet, options);
  }

  private static byte[] ints(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
    return bytes.array();
  }

  private static byte[] flip(byte[] bytes, int at, int bit) {
    byte[] flipped = bytes.clone();
    flipped[at] ^= (byte) (1 << bit);
    return flipped;
  }

  private static void assertRefused(ThrowingCallable reading, String cause) {
    assertThatThrownBy(reading).isInstanceOf(WordListException.class).hasMessageContaining(cause);
  }
}
