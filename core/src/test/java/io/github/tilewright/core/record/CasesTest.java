package io.github.tilewright.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Worked examples of the rules: each record in {@code cases} must give its expected verdict. */
class CasesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");
  private static final ObjectMapper JSON = new ObjectMapper();

  static Stream<String> cases() throws IOException {
    try (Stream<Path> files = Files.walk(CASES)) {
      return files
          .map(file -> CASES.relativize(file).toString())
          .filter(name -> name.endsWith(".game"))
          .sorted()
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void givesTheExpectedVerdict(String name) throws IOException {
    Path file = CASES.resolve(name);
    RecordReader reader =
        RecordReader.standard()
            .withLexicon(WordList.read(file.resolveSibling("words.txt"), Alphabet.english()));
    Replay replay = reader.read(file);

    JsonNode verdict = JSON.valueToTree(verdictOn(replay));
    JsonNode expected = JSON.readTree(file.resolveSibling("expected.json").toFile());
    assertThat(verdict).isEqualTo(expected.get(file.getFileName().toString()));
    assertThat(reader.parse(replay.record().toText()).orElseThrow()).isEqualTo(replay.record());
    GameState state = replay.record().state();
    assertThat(state.rules().restore(state.snapshot())).isEqualTo(state);
  }

  private static Map<String, Object> verdictOn(Replay replay) {
    GameState state = replay.record().state();
    Map<String, Object> verdict = new HashMap<>();
    verdict.put("scores", state.seats().stream().map(seat -> state.score(seat).total()).toList());
    if (!replay.isAccepted()) {
      verdict.put("status", "refused");
      verdict.put("line", replay.refusedLine().getAsInt());
      verdict.put("reasons", replay.violations().stream().map(Violation::code).toList());
    } else if (state.isOver()) {
      verdict.put("status", "over");
      verdict.put("winners", state.winners().stream().map(Seat::number).toList());
    } else {
      verdict.put("status", "playing");
      if (state instanceof InkwellState inkwell) {
        verdict.put("legal", inkwell.legalMoves().stream().map(state.view()::formatMove).toList());
      }
    }
    return verdict;
  }
}
