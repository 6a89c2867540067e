package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.POLISH;
import static io.github.tilewright.dictionary.Fixtures.SPANISH;
import static io.github.tilewright.dictionary.Fixtures.TURKISH;
import static io.github.tilewright.dictionary.Fixtures.report;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Replays the kept inputs. To fuzz one target: {@code JAZZER_FUZZ=1 mvn -Dquick -pl dictionary/api
 * test -Dtest='ParsersFuzzTest#wordList'}.
 */
class ParsersFuzzTest {
  private static final List<Alphabet> ALPHABETS = List.of(ENGLISH, SPANISH, POLISH, TURKISH);

  @FuzzTest(maxDuration = "30s")
  void wordList(byte[] file) throws IOException {
    readOrRefuse(file, ALPHABETS.get(file.length % ALPHABETS.size()), ReadOptions.defaults());
  }

  @FuzzTest(maxDuration = "30s")
  void wordListWithOptions(byte[] data) throws IOException {
    if (data.length > 0) {
      int choice = data[0] & 0xFF;
      Form form = Form.values()[choice % Form.values().length];
      ReadOptions.Builder options = ReadOptions.builder().form(form).dropNames(choice > 200);
      if (choice / 8 % 4 > 0) {
        options.skipLines(choice / 8 % 4 - 1);
      }
      if (form == Form.TABLE && choice / 32 % 3 > 0) {
        options.column(choice / 32 % 3 == 1 ? "2" : "a");
      }
      readOrRefuse(Arrays.copyOfRange(data, 1, data.length), ENGLISH, options.build());
    }
  }

  @FuzzTest(maxDuration = "30s")
  void kwg(byte[] file) throws IOException {
    readOrRefuse(file, SPANISH, ReadOptions.builder().form(Form.KWG).build());
  }

  /** The data is what follows the name, letters and fingerprint, under a checksum that fits. */
  @FuzzTest(maxDuration = "30s")
  void packedGraph(byte[] data) throws IOException {
    ReadBinaryTest.assertSoundOrRefused(ReadBinaryTest.packedAround(data));
  }

  private static void readOrRefuse(byte[] file, Alphabet alphabet, ReadOptions options)
      throws IOException {
    try {
      WordList list = WordList.read(new ByteArrayInputStream(file), alphabet, options);
      assertThat(list.stream().count()).isEqualTo(report(list).words());
      assertThat(list.size() > 0 || report(list).form() == Form.PACKED).isTrue();
      assertThat(list.stream().map(Word::toString)).allMatch(list::contains);
      report(list).toString().lines().forEach(ParsersFuzzTest::assertPrintable);
    } catch (WordListException refusal) {
      assertPrintable(refusal.getMessage());
    }
  }

  /** The first line is an alphabet, and the second is text typed in it. */
  @FuzzTest(maxDuration = "30s")
  void alphabetText(byte[] data) {
    String[] lines = (new String(data, UTF_8) + "\n").split("\n", 3);
    Alphabet alphabet;
    Letters row;
    try {
      alphabet = lines[0].isEmpty() ? SPANISH : Fixtures.alphabet(lines[0]);
    } catch (IllegalArgumentException refusal) {
      assertPrintable(refusal.getMessage());
      return;
    }
    assertThat(alphabet.sequence(alphabet.toString())).isEqualTo(alphabet.letters());
    alphabet
        .tryWord(lines[1])
        .ifPresent(word -> assertThat(alphabet.word(word.toString())).isEqualTo(word));
    try {
      row = alphabet.letters(lines[1]);
    } catch (IllegalArgumentException refusal) {
      assertPrintable(refusal.getMessage());
      return;
    }
    assertThat(alphabet.letters(row.toString())).isEqualTo(row);
  }

  @FuzzTest(maxDuration = "30s")
  void pattern(byte[] data) {
    WordList list = WordList.of(SPANISH, List.of("a", "chico", "perro", "año", "a".repeat(64)));
    try {
      assertThat(list.matching(new String(data, UTF_8))).isSorted().allMatch(list::contains);
    } catch (IllegalArgumentException refusal) {
      assertPrintable(refusal.getMessage());
    }
  }

  private static void assertPrintable(String message) {
    assertThat(message).isNotEmpty().isEqualTo(Text.printable(message));
  }
}
