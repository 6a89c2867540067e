package io.github.tilewright.anagrams;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Records with known verdicts, read by a reader that finds the game as a service. */
class CasesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");

  static Stream<Arguments> cases() throws IOException {
    Map<String, Map<String, Object>> expected =
        new ObjectMapper()
            .readValue(CASES.resolve("expected.json").toFile(), new TypeReference<>() {});
    return expected.entrySet().stream().map(each -> Arguments.of(each.getKey(), each.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void eachRecordGetsItsVerdict(String file, Map<String, Object> expected) throws IOException {
    WordList words = WordList.read(CASES.resolve("words.txt"), Alphabet.english());

    Replay replay = RecordReader.standard().withLexicon(words).read(CASES.resolve(file));

    assertThat(verdictOf(replay)).isEqualTo(expected);
  }

  private static Map<String, Object> verdictOf(Replay replay) {
    View view = replay.record().state().view();
    Map<String, Object> verdict = new HashMap<>();
    verdict.put("scores", view.seats().stream().map(seat -> view.score(seat).total()).toList());
    if (!replay.isAccepted()) {
      verdict.put("status", "refused");
      verdict.put("line", replay.refusedLine().getAsInt());
      verdict.put("reasons", Games.codes(replay.violations()));
    } else if (view.isOver()) {
      verdict.put("status", "over");
      verdict.put("winners", view.winners().stream().map(Seat::number).toList());
    } else {
      verdict.put("status", "playing");
      verdict.put(
          "legal",
          view.movesFor(Games.ONE).stream()
              .filter(AnagramsMove.Claim.class::isInstance)
              .map(view::formatMove)
              .toList());
    }
    return verdict;
  }
}
