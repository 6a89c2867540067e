package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Format 1 is a promise: these files must be read, and written to the byte, by every version. The
 * file {@code NAME.N.snapshot} or {@code NAME.N.view} is {@code NAME.game} after N moves.
 */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");
  private static final RecordReader HOUSE =
      RecordReader.standard()
          .withLexiconFor(
              tiles ->
                  tiles.equals(TileSet.english())
                      ? WORDS
                      : Lexicon.named("club", Set.of("OCHO", "OCHOS")::contains))
          .withScorer("plain", Scorer.letterValues())
          .withInkwellValidator("lenient", move -> List.of());

  static List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(GOLDEN)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void isReadAndWrittenAsItAlwaysWas(String file) throws IOException {
    String text = Files.readString(GOLDEN.resolve(file));
    String[] parts = file.split("\\.");
    GameRecord<GameState> record = HOUSE.read(GOLDEN.resolve(parts[0] + ".game")).orElseThrow();
    if (file.endsWith(".game")) {
      assertThat(record.toText()).isEqualTo(text);
      return;
    }
    GameState state = record.upTo(Integer.parseInt(parts[1])).state();
    if (file.endsWith(".view")) {
      assertThat(state.view().toText()).isEqualTo(text);
      assertThat(HOUSE.rulesOf(text).parseView(text)).isEqualTo(state.view());
    } else {
      assertThat(state.snapshot()).isEqualTo(text);
      assertThat(HOUSE.parse(text).orElseThrow().state()).isEqualTo(state);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inkwell | [14, -1] | [Seat 1]
          inkwell-house | [0, 10, 0] | [Seat 2]
          take-two | [-8, -4, -14] | [Seat 2]
          take-two-deserted | [0, 0] | [Seat 2]
          """)
  void endsAsItAlwaysDid(String name, String scores, String winners) throws IOException {
    GameState end = HOUSE.read(GOLDEN.resolve(name + ".game")).orElseThrow().state();

    assertThat(totals(end)).hasToString(scores);
    assertThat(end.winners()).hasToString(winners);
  }
}
