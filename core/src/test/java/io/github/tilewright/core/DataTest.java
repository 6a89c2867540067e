package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import com.google.common.collect.Iterables;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Examples of each kind of data. The embedding module checks whole games against the schema. */
class DataTest {
  private final GameState steal = inkwell("inkwell E .; rack 1 W; word 2 RATE");
  private final Wording french = Wording.of(Locale.FRENCH);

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
  void rulesGiveTheValuesOfTheirTiles() {
    Map<String, Object> rules = steal.rules().toData();

    assertThat(rules).containsEntry("game", "inkwell").doesNotContainKey("scorer");
    assertThat(rules.get("tileSet")).asString().contains("{tile=Q, count=1, value=10}");
  }

  @Test
  void aWordingWordsTheMessagesAtAnyDepth() {
    Outcome<? extends GameState> stolen = attempt(steal, "1 steal RATE WATER");
    Outcome<? extends GameState> refused = attempt(steal, "1 steal RATE WHAT");
    NotationException fault =
        catchThrowableOfType(NotationException.class, () -> steal.parseMove(ONE, "jump"));

    assertThat(french.toData(stolen).toString())
        .contains("message=" + french.describe(stolen.events().get(0)))
        .contains("message=" + french.describe(stolen.state().score(ONE).lines().get(0)))
        .contains("{label=letters, points=8, message=lettres}");
    assertThat(french.toData(Map.of("mine", List.of(refused.toData(), fault.toData()))).toString())
        .contains("message=WHAT ne reprend pas", "message=il faut")
        .doesNotContain("drops R", "expected take");
    assertThat(
            french.toData(catchThrowableOfType(IllegalMoveException.class, refused::orElseThrow)))
        .containsEntry("message", french.explain(refused.violations()));
  }

  @Test
  void aWordingWordsTheHouseRulesOfAGame() {
    Game game = steal.rules().definition();
    HouseRule rule = game.houseRules().get(0);

    assertThat(french.toData(rule))
        .containsEntry("description", french.describe(game, rule))
        .isNotEqualTo(rule.toData());
    assertThat(french.toData(game.toData()).get("houseRules"))
        .asInstanceOf(LIST)
        .startsWith(french.toData(rule));
  }

  @Test
  void aWordingKeepsAPhrasesOwnValueNamedMessage() {
    Phrase said = Phrase.of("said", "Somebody said {message}").with("message", "hello");

    assertThat(french.toData(said)).isEqualTo(said.toData());
    assertThat(french.toData(PhrasedEvent.of(said))).isEqualTo(said.toData());
  }

  @Test
  void dataIsSerializedWithoutItsSource() throws IOException, ClassNotFoundException {
    Map<String, Object> data = attempt(steal, "1 steal RATE WATER").toData();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject(data);

    assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
        .isEqualTo(data);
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

  @Test
  void anEventWithoutAPhraseGivesItsSentence() {
    Event waved = names -> names.apply(ONE) + " waved";

    assertThat(waved.toData()).isEqualTo(Map.of("type", "other", "message", "Seat 1 waved"));
    assertThat(french.toData(waved)).containsEntry("message", "Joueur 1 waved");
  }

  @Test
  void aHouseRuleIsWordedByTheGameThatHasIt() {
    HouseRule last = Iterables.getLast(TakeTwo.GAME.houseRules());

    assertThat(french.toData(last).get("description"))
        .isEqualTo(french.describe(TakeTwo.GAME, last))
        .isNotEqualTo(last.description());
  }

  @Test
  void aGridAndItsRunsGiveTheirCellsAndTiles() {
    Crossword grid = Crossword.parse("A/T");

    assertThat(grid.toData())
        .hasToString(
            "{text=0,0 A/T, tiles=[{row=0, column=0, tile=A}, {row=1, column=0, tile=T}]}");
    assertThat(grid.runs().get(0).toData())
        .hasToString(
            "{direction=down, text=AT, cells=[{row=0, column=0}, {row=1, column=0}], tiles=[A, T]}");
  }
}
