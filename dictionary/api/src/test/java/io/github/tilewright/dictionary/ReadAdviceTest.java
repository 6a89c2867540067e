package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.ENGLISH;
import static io.github.tilewright.dictionary.Fixtures.read;
import static io.github.tilewright.dictionary.Fixtures.report;
import static io.github.tilewright.dictionary.Fixtures.resource;
import static io.github.tilewright.dictionary.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Refusals and warnings name the true cause, and a way out that works. */
class ReadAdviceTest {
  @Test
  void androidsXmlIsCalledXml() {
    assertThatThrownBy(() -> WordList.read(resource("advice/android-array.xml"), ENGLISH))
        .hasMessageStartingWith("this is HTML or XML");
  }

  @Test
  void theRemarksInAnObjectOfRowsAreNoLostWords() throws IOException {
    WordList list = WordList.read(resource("advice/rows-by-number.json"), ENGLISH);
    assertThat(list.size()).isEqualTo(10);
    assertThat(report(list).warnings()).isEmpty();
  }

  @Test
  void aSecondFieldOfWordsInSuchRowsIsNamed() throws IOException {
    String file =
        "{'0': {'word': 'otter', 'plural': 'otters'}, '1': {'word': 'newt', 'plural': 'newts'}}";
    assertThat(report(read(file)).warnings())
        .singleElement()
        .asString()
        .contains("under the key \"plural\"", "column option");
    assertThat(text(read(file, ReadOptions.builder().column("plural")))).isEqualTo("NEWTS OTTERS");
  }

  @Test
  void shortDefinitionsAfterTabsAreToldOfTheirForm() throws IOException {
    String file = "otter\tswimmer\nheron\twader\nbadger\tdigger\n";
    assertThatThrownBy(() -> read(file)).hasMessageContaining("or to definitions");
    assertThat(text(read(file, ReadOptions.builder().form(Form.DEFINITIONS))))
        .isEqualTo("BADGER HERON OTTER");
  }
}
