package io.github.tilewright.examples.cli.anagrams;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Pace;
import io.github.tilewright.examples.cli.play.SaveFile;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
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
        new Terminal(
            InputStream.nullInputStream(), nowhere, nowhere, false, Map.of(), () -> Instant.EPOCH);
    Pace pace = new Pace(Optional.of(PACE), false);
    Session.Settings settings =
        new Session.Settings(
            new Thinking(BotOptions.defaults().withSteps(1_000)),
            1,
            pace,
            false,
            ImmutableListMultimap.of());
    SaveFile file = SaveFile.create(folder.resolve("race.game"), record.toText(), false, terminal);
    TimeControl flips = new AnagramsAdapter().paced(TimeControl.none(), pace);
    session = new Session(LiveGame.start(record, flips, Instant.EPOCH), file, settings, terminal);
    race = new Race(session);
  }

  private String playNext() {
    assertThat(race.playNext()).isTrue();
    return session.view().formatMove(Iterables.getLast(session.record().moves()));
  }

  @Test
  void tilesTurnOverAtThePaceWhoeverIsOnTurn() {
    start("expert", "bag QV");

    assertThat(session.skipTo(Instant.ofEpochMilli(9_999))).isFalse();
    assertThat(session.skipTo(Instant.ofEpochSecond(10))).isTrue();
    assertThat(session.skipTo(Instant.ofEpochMilli(19_999))).isFalse();
    assertThat(session.skipTo(Instant.ofEpochSecond(20))).isTrue();
    assertThat(session.record().toText()).endsWith("1 flip\n2 flip\n");
    assertThat(playNext()).isEqualTo("done");
    assertThat(race.playNext()).isFalse();
    assertThat(session.skipTo(Instant.MAX)).as("the pace says done for a person").isFalse();
  }

  @ParameterizedTest
  @CsvSource({"beginner, 19, 29", "greedy, 12, 18", "lookahead, 8, 12", "expert, 4, 8"})
  void aStrongerBotClaimsSooner(String level, int soonest, int latest) {
    start(level, "pool AEINRST");

    assertThat(playNext()).startsWith("write ");
    assertThat(session.now())
        .isBetween(Instant.ofEpochSecond(soonest), Instant.ofEpochSecond(latest));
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
    assertThat(race.isBotDue()).isFalse();
    session.skipTo(Instant.ofEpochSecond(4));
    assertThat(race.isBotDue()).isFalse();

    session.play(session.view().parseMove(session.view().seats().get(0), "write joy"));

    assertThat(playNext()).isEqualTo("done");
  }
}
