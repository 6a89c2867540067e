package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static io.github.tilewright.core.testing.Games.totals;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever the text, a parser throws nothing but {@link NotationException}, and what it reads can
 * be written and read back equal. A test run replays the kept inputs without Jazzer's agent, which
 * would slow every later test. To fuzz one target:
 *
 * <pre>
 * JAZZER_FUZZ=1 mvn -Dquick -pl core -am package -Dtest='NotationFuzzTest#record' \
 *     -Dsurefire.failIfNoSpecifiedTests=false -Djazzer.instrument='io.github.tilewright.**'
 * </pre>
 */
class NotationFuzzTest {
  private static final Path INPUTS =
      Path.of("src/test/resources/io/github/tilewright/core/NotationFuzzTestInputs");

  private static final RecordReader ANY =
      RecordReader.standard()
          .withLexiconFor(NotationFuzzTest::wordsFor)
          .withScorer("plain", Scorer.letterValues())
          .withInkwellValidator("lenient", move -> List.of());

  private static final List<GameState> GAMES =
      Stream.of(
              inkwellText("inkwell E S E; bag Q; rack 1 WTS; word 1 RATE; word 2 RATE"),
              inkwellText("tiles catalan; inkwell [L·L] [NY] Ç; rack 1 [QU]E; word 2 ANS"),
              takeTwoText("hand 1 CATOE?; bag S"),
              takeTwoText("tiles spanish; hand 1 O[CH]CHÑ?"),
              takeTwoText("hand 1 ATGO; grid 1 AT.GO; phase settling"))
          .map(text -> ANY.parse(text).orElseThrow().state())
          .toList();

  static List<Path> keptInputs() throws IOException {
    try (Stream<Path> files = Files.walk(INPUTS)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("keptInputs")
  void everyParserCopesWith(Path input) throws IOException {
    byte[] data = Files.readAllBytes(input);
    record(data);
    snapshot(data);
    view(data);
    move(data);
    grid(data);
  }

  private static Lexicon wordsFor(TileSet tiles) {
    Alphabet alphabet = tiles.alphabet();
    return alphabet.equals(WORDS.alphabet())
        ? WORDS
        : WordList.of(alphabet, List.of(alphabet.letters().get(0).text().repeat(3)));
  }

  @FuzzTest(maxDuration = "60s")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void record(byte[] file) throws IOException {
    GameRecord<GameState> record;
    try {
      record = ANY.read(new ByteArrayInputStream(file)).record();
    } catch (NotationException fault) {
      assertFitToShow(fault);
      return;
    }
    assertThat(ANY.parse(record.toText()).orElseThrow()).isEqualTo(record);
    assertSound(record.state());
  }

  @FuzzTest(maxDuration = "60s")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void snapshot(byte[] data) {
    read(data, text -> ANY.rulesOf(text).restore(text)).ifPresent(NotationFuzzTest::assertPlayable);
  }

  @FuzzTest(maxDuration = "60s")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void view(byte[] data) {
    read(data, text -> ANY.rulesOf(text).parseView(text))
        .ifPresent(view -> assertSound(view.guess(Shuffle.seeded(1))));
  }

  @FuzzTest(maxDuration = "60s")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void move(byte[] data) {
    for (GameState game : GAMES) {
      read(data, text -> game.parseMove(ONE, text))
          .ifPresent(
              move -> {
                assertThat(game.parseMove(ONE, game.view().formatMove(move))).isEqualTo(move);
                Outcome<? extends GameState> outcome = game.attempt(move);
                if (outcome.isAccepted()) {
                  assertSound(outcome.state());
                }
              });
      assertPrintable(refusal(game.attempt(InkwellMove.write(ONE, new String(data, UTF_8)))));
    }
  }

  @FuzzTest(maxDuration = "60s")
  @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
  void grid(byte[] data) {
    for (String name : List.of("english", "catalan", "turkish")) {
      Alphabet alphabet = TileSet.named(name).alphabet();
      read(data, text -> Crossword.parse(text, alphabet))
          .ifPresent(
              grid -> {
                assertThat(Crossword.parse(grid.toText(), alphabet)).isEqualTo(grid);
                assertThat(grid.groups().stream().mapToInt(Crossword::size).sum())
                    .isEqualTo(grid.size());
                assertThat(grid.transpose().runs()).hasSameSizeAs(grid.runs());
              });
    }
    read(data, Cell::parse)
        .ifPresent(cell -> assertThat(Cell.parse(cell.toString())).isEqualTo(cell));
  }

  private static <T> Optional<T> read(byte[] data, Function<String, T> parser) {
    try {
      return Optional.of(parser.apply(new String(data, UTF_8)));
    } catch (NotationException fault) {
      assertFitToShow(fault);
      return Optional.empty();
    }
  }

  /** No text gives a game that is stuck, or that a move turns into one that cannot be saved. */
  private static void assertPlayable(GameState state) {
    assertSound(state);
    for (Seat seat : state.waitingOn()) {
      assertSound(state.play(Move.resign(seat)));
      assertSound(state.play(nextMove(state, seat)));
    }
  }

  private static Move nextMove(GameState state, Seat seat) {
    if (state instanceof InkwellState inkwell) {
      return inkwell.legalMoves().get(0);
    }
    TakeTwoView view = ((TakeTwoState) state).view();
    return switch (view.phase()) {
      case DEALT -> TakeTwoMove.ready(seat);
      case BUILDING -> TakeTwoMove.stuck(seat);
      default -> TakeTwoMove.keep(seat, view.ending(seat).get().counted().get().tiles().firstKey());
    };
  }

  private static void assertSound(GameState state) {
    GameState restored = state.rules().restore(state.snapshot());
    assertThat(restored).isEqualTo(state);
    assertThat(totals(restored)).isEqualTo(totals(state));
    assertThat(state.rules().parseView(state.view().toText())).isEqualTo(state.view());
    assertThat(state.waitingOn().isEmpty()).isEqualTo(state.isOver());
  }

  private static void assertFitToShow(NotationException fault) {
    assertThat(Math.min(fault.line(), fault.column())).isPositive();
    assertThat(fault.reason()).isNotEmpty().isNotEqualTo("null");
    assertPrintable(fault.getMessage());
  }

  private static void assertPrintable(String text) {
    assertThat(text.chars().noneMatch(Character::isISOControl)).as(text).isTrue();
  }
}
