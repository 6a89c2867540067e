package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest extends CliFixture {
  private Cli.Result match(String game, Path out, int games) {
    return cli.run(
        "match",
        "--game",
        game,
        "--bots",
        "greedy,beginner",
        "--games",
        games,
        "--steps",
        10_000,
        "--out",
        out);
  }

  @ParameterizedTest
  @ValueSource(strings = {"inkwell", "take-two", "anagrams"})
  void eachDealIsPlayedFromBothSeatsAndTheSummaryMatchesTheRecords(String game) throws IOException {
    Cli.Result result = match(game, home, 4);

    List<GameRecord<GameState>> records = new ArrayList<>();
    int wins = 0;
    int lead = 0;
    for (int i = 0; i < 4; i++) {
      Path file = home.resolve(game + "-000" + (i + 1) + ".game");
      GameRecord<GameState> record = RecordReader.standard().read(file).orElseThrow();
      Seat greedy = Seat.of(1 + i % 2);
      assertThat(record.state().isOver()).isTrue();
      assertThat(record.nameOf(greedy)).isEqualTo("greedy");
      wins += record.state().winners().equals(List.of(greedy)) ? 1 : 0;
      lead +=
          record.state().score(greedy).total() - record.state().score(Seat.of(2 - i % 2)).total();
      records.add(record);
    }
    assertThat(records.get(0).start())
        .isEqualTo(records.get(1).start())
        .isNotEqualTo(records.get(2).start());
    assertThat(result.out())
        .containsPattern("greedy +" + wins + " ")
        .contains(String.format(Locale.ROOT, "%+.1f (", lead / 4.0));
    assertThat(result.err()).hasLineCount(4);
  }

  @Test
  void stepsRepeatAMatchAndRecordsAreNotReplacedUnasked() {
    Cli.Result printed = match("inkwell", Path.of("-"), 1);
    match("inkwell", home, 1);

    assertThat(home.resolve("inkwell-0001.game")).content().isEqualTo(printed.out().strip() + "\n");
    assertThat(match("inkwell", home, 1).err()).contains("--overwrite");
  }
}
