package io.github.tilewright.examples.cli.anagrams;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableListMultimap;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Pace;
import io.github.tilewright.examples.cli.play.SaveFile;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Terminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
  private static final Duration PACE = Duration.ofSeconds(10);

  @TempDir Path folder;
  private Session session;
  private Race race;

  private void start(String level, String position) {
    GameRecord<GameState> record =
        GameRecord.parse(
            "tilewright 1\ngame anagrams\nplayers 2\nname 2 " + level + " bot\n" + position);
    OutputStream nowhere = OutputStream.nullOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), nowhere, nowhere, false, Map.of(), () -> 0);
    Session.Settings settings =
        new Session.Settings(
            new Thinking(BotOptions.defaults().withSteps(1_000)),
            1,
            new Pace(Optional.of(PACE), false),
            ImmutableListMultimap.of());
    SaveFile file = SaveFile.create(folder.resolve("race.game"), record.toText(), false, terminal);
    session = new Session(record, file, settings, terminal);
    race = new Race(session, PACE);
  }

  private String playNext() {
    Move move = race.takeNext().orElseThrow();
    String text = session.view().formatMove(move);
    session.play(move);
    return text;
  }

  @Test
  void tilesTurnOverAtThePaceWhoeverIsOnTurn() {
    start("expert", "bag QV");

    assertThat(race.untilNext()).contains(PACE);
    race.elapse(Duration.ofSeconds(4));
    assertThat(race.untilNext()).contains(Duration.ofSeconds(6));
    assertThat(playNext()).isEqualTo("flip");
    assertThat(race.untilNext()).contains(PACE);
    assertThat(playNext()).isEqualTo("flip");
    assertThat(playNext()).isEqualTo("done");
    assertThat(race.untilNext()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"beginner, 20, 30", "greedy, 12, 18", "lookahead, 8, 12", "expert, 4, 8"})
  void aStrongerBotClaimsSooner(String level, int soonest, int latest) {
    start(level, "pool AEINRST");

    assertThat(race.untilNext().orElseThrow())
        .isBetween(Duration.ofSeconds(soonest), Duration.ofSeconds(latest));
    assertThat(playNext()).startsWith("write ");
  }

  @Test
  void aFlipDoesNotPutOffASlowBotsClaim() {
    start("greedy", "pool JOY\nbag QV");

    assertThat(playNext()).isEqualTo("flip");
    assertThat(playNext()).isEqualTo("write JOY");
  }

  @Test
  void aPersonWhoIsQuickerGetsTheWord() {
    start("expert", "pool JOY");
    race.elapse(race.untilNext().orElseThrow().minusMillis(1));

    session.play(session.view().parseMove(session.view().seats().get(0), "write joy"));

    assertThat(playNext()).isEqualTo("done");
  }
}
