package io.github.tilewright.dictionary;

import static io.github.tilewright.dictionary.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.dictionary.reading.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadDefinitionsTest {
  /** A slash is a line break. */
  private static List<String> definitions(String file, ReadOptions.Builder options)
      throws IOException {
    List<String> told = new ArrayList<>();
    read(file.replace('/', '\n'), options.definitions((word, text) -> told.add(word + "=" + text)));
    return told;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CAFÉ a bar, or inn/CAT# a pet/DOG",
        "CAFÉ\ta bar, or inn/CAT+\ta pet/DOG",
        "café: a bar, or inn/cat - a pet/ice cream: a sweet",
        "café\t9\ta bar, or inn/cat\t8\ta pet/dog\t7",
        "CAFÉ=a bar, or inn/CAT=a pet/DOG=",
        "[Header]/[Replace]/1=CA/[Words]/1FÉ=a bar, or inn;1/1T=a pet/DOG;1",
        "- café: a bar, or inn/- cat: a pet/- dog",
        "{\"café\": \"a bar, or inn\", \"cat\": [\"a pet\"], \"dog\": null}",
        "{\"café\": {\"type\": \"noun\", \"gloss\": \"a bar, or inn\"}, \"cat\": {\"def\": \"a pet\"}, \"dog\": {}}",
        "[{\"meaning\": \"a bar, or inn\", \"word\": \"café\"}, {\"word\": \"dog\"},"
            + " {\"meaning\": \"no word\"}, {\"word\": \"cat\", \"meaning\": \"a pet\"}]",
        "Meaning,Word,Type/\"a bar, or inn\",café,noun/a pet,cat,noun/,dog,noun"
      })
  void eachDefinitionIsHandedOverWithItsWordFolded(String file) throws IOException {
    assertThat(definitions(file, ReadOptions.builder()))
        .containsExactly("CAFE=a bar, or inn", "CAT=a pet");
  }

  @Test
  void aWordComesOnceForEachDefinitionAndASkippedOneNever() throws IOException {
    String file = "bat: a club/bat: an animal/Bath: a city/cat: a pet";
    assertThat(definitions(file, ReadOptions.builder().dropNames(true)))
        .containsExactly("BAT=a club", "BAT=an animal", "CAT=a pet");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat # a pet/dog", "cat 5/dog 4", "cat,5/dog,4", "word,type/cat,noun"})
  void commentsCountsAndOtherColumnsAreNoDefinitions(String file) throws IOException {
    assertThat(definitions(file, ReadOptions.builder())).isEmpty();
  }
}
