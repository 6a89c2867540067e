package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Examples of each kind of data. The embedding module checks whole games against the schema. */
class DataTest {
  private final GameState steal = inkwell("inkwell E .; rack 1 W; word 2 RATE");

  @Test
  void anInkwellViewGivesItsTableAndScores() {
    assertThat(steal.toData())
        .containsEntry("inkwell", List.of("E", ""))
        .containsEntry(
            "page", List.of(Map.of("id", 0, "word", "RATE", "owner", 2, "flourishes", 0)))
        .containsKey("scores")
        .isEqualTo(GameRecord.of(steal).toData());
  }

  @Test
  void aTakeTwoViewGivesNoScoreUntilTheWordsAreJudged() {
    GameState building = takeTwo("players 1; hand 1 Q Z; grid 1 QZ");
    Map<String, Object> ended = played(building, "1 call").toData();

    assertThat(building.toData())
        .containsEntry("hands", List.of(List.of("Q", "Z")))
        .containsEntry("endings", List.of())
        .doesNotContainKey("scores");
    assertThat(ended).containsKey("scores");
    assertThat(ended.get("endings")).asString().contains("removedWords=[QZ]", "text=0,0 QZ");
  }

  @Test
  void movesGiveTheirTypeAndParts() {
    assertThat(InkwellMove.steal(ONE, 0, "WATER").toData())
        .isEqualTo(Map.of("type", "steal", "seat", 1, "wordId", 0, "word", "WATER"));
    assertThat(TakeTwoMove.keep(ONE, new Cell(2, 3)).toData())
        .isEqualTo(Map.of("type", "keep", "seat", 1, "cell", Map.of("row", 2, "column", 3)));
  }

  @Test
  void anOutcomeGivesItsEventsOrItsViolations() {
    Outcome<? extends GameState> taken = attempt(steal, "1 take E");

    assertThat(taken.toData()).containsEntry("state", taken.state().view().toData());
    assertThat(taken.events().get(0).toData())
        .isEqualTo(Map.of("type", "letter-taken", "seat", 1, "letter", "E", "place", 0));
    assertThat(attempt(steal, "2 pass").toData().get("violations"))
        .hasToString("[{code=not-your-turn, details={turn=1}, message=it is not your turn}]");
  }

  @Test
  void anUnreadableMoveGivesItsCodeAndPlace() {
    NotationException fault =
        catchThrowableOfType(NotationException.class, () -> steal.parseMove(ONE, "write c4t"));

    assertThat(fault.toData()).containsEntry("code", "not-letters").containsEntry("column", 7);
  }

  @Test
  void phrasesCompareByKeyPatternBundleAndValues() {
    Phrase phrase = Phrase.of("a.b", "{n} more").with("n", 1);

    assertThat(phrase.toData()).isEqualTo(Map.of("type", "a", "n", 1));
    assertThat(phrase)
        .isEqualTo(Phrase.of("a.b", "{n} more").with("n", 1))
        .isNotIn(
            Phrase.of("a.c", "{n} more").with("n", 1),
            Phrase.of("a.b", "{n} less").with("n", 1),
            Phrase.of("a.b", "{n} more").with("n", 2),
            phrase.in("mine"),
            "1 more");
  }
}
