package io.github.tilewright.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolversTest extends CliFixture {
  private static TakeTwoView endOf(Cli.Result result) {
    assertThat(result.status()).as(result.err()).isZero();
    TakeTwoView end = GameRecord.parse(result.out()).as(TakeTwoState.class).state().view();
    assertThat(end.isOver()).isTrue();
    return end;
  }

  @Test
  void solvePrintsAFinishedRecordWithEveryTileInAWord() {
    TakeTwoView end = endOf(cli.run("solve", "quiet", "Z?"));

    assertThat(end.grid(Seat.of(1)).size()).isEqualTo(7);
    assertThat(end.grid(Seat.of(1)).check(end.rules().lexicon())).isEmpty();
  }

  @Test
  void solveTellsImpossibleFromGivingUp() {
    Cli.Result impossible = cli.run("solve", "QVV", "--steps", 10_000_000);
    Cli.Result gaveUp = cli.run("solve", "QUIETZEBRAS", "--steps", 0);

    assertThat(impossible.err()).contains("impossible");
    assertThat(gaveUp.err()).contains("gave up");
    assertThat(List.of(impossible.status(), gaveUp.status())).containsOnly(1);
    assertThat(impossible.out() + gaveUp.out()).isEmpty();
  }

  @Test
  void solitaireUsesTheWholeSetAndReplaysToTheScoreItReports() {
    Cli.Result result = cli.run("solitaire", "--vocabulary", "common", "--steps", 20_000);

    TakeTwoView end = endOf(result);
    assertThat(end.hand(Seat.of(1))).hasSize(100);
    assertThat(result.err())
        .contains("tiles score " + end.score(Seat.of(1)).total() + " (ceiling 374).");
  }

  @Test
  void solitaireFinishesAHandThatDoesNotFit() {
    Cli.Result result =
        cli.run("solitaire", "CATQ", "--words", cli.file("few", "cat"), "--steps", 100_000);

    assertThat(result.out()).endsWith("1 stuck\n");
    assertThat(result.err()).contains("3 of 4 tiles score -5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"beginner", "expert"})
  void botsAndHintsLeaveOutABlockListThatPeopleMayPlay(String level) {
    Path blocked = cli.file("blocked.txt", "You");
    Path game =
        cli.record(
            "inkwell", 2, "name 2 " + level + " bot", "rule pass free", "rack 1 YOU", "rack 2 YOU");
    Path copy = home.resolve("copy.game");

    assertThat(cli.run("hint", game).out()).contains("write YOU");
    assertThat(cli.run("hint", game, "--block-list", blocked).out())
        .contains("pass")
        .doesNotContain("YOU");
    cli.typing("you", "/pass")
        .run("play", "--resume", game, "--save", copy, "--block-list", blocked);
    assertThat(copy).content().contains("1 write YOU", "2 pass").doesNotContain("2 write YOU");
  }

  @Test
  void hintRanksMovesAndRisksInInkwell() {
    Path record = cli.record("inkwell", 2, "inkwell V", "rack 1 H", "word 2 STONE");

    List<String> lines =
        cli.run("hint", record, "--count", 1, "--words", Cli.CASE_WORDS).out().lines().toList();

    assertThat(lines.get(1)).startsWith("  steal STONE HONEST  ");
    assertThat(lines).last().asString().contains("STONE: Seat 1 can make HONEST with H");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bag CATSE", "hand 1 CATS", "hand 1 CATGO\n1 lay CAT/.../GO.\n1 stuck"})
  void hintEndsWithALegalMoveInEveryPhaseOfTakeTwo(String position) {
    List<String> lines =
        cli.run("hint", cli.record("take-two", 1, position)).out().lines().toList();

    Path followed = cli.record("take-two", 1, position, "1 " + lines.get(lines.size() - 1));

    assertThat(cli.run("replay", followed).status()).isZero();
  }
}
