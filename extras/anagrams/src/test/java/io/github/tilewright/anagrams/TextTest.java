package io.github.tilewright.anagrams;

import static io.github.tilewright.anagrams.Games.ONE;
import static io.github.tilewright.anagrams.Games.TWO;
import static io.github.tilewright.anagrams.Games.after;
import static io.github.tilewright.anagrams.Games.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.kit.State;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves and positions, as text and as data. */
class TextTest {
  private final AnagramsView view = game("bag").view();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bag C A T",
        "pool A T; word 2 RED; word 1 CAT; turn 3; bag Q E",
        "word 1 CAT; turn 2; done 2; done 3; bag; resigned 1"
      })
  void aPositionIsWrittenAsItIsRead(String lines) {
    State<AnagramsView> game = game(lines);

    assertThat(game.snapshot().lines().skip(5)).containsExactly(lines.split("; "));
    assertThat(game.rules().parseView(game.view().toText())).isEqualTo(game.view());
  }

  @Test
  void aLonePlayerWhoResignedKeepsTheTurn() {
    State<AnagramsView> game = after(Games.builder().build().deal(1), "1 resign");

    assertThat(game.rules().restore(game.snapshot())).isEqualTo(game);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pool A?; bag                | 4 | without blanks
          pool QQ; bag                | 4 | there are 2 of Q
          pool Q; word 1 QUA; bag     | 5 | there are 2 of Q
          word 1 AT; bag              | 4 | AT is shorter than min-word
          word 1 CAT; word 2 cat; bag | 5 | CAT is on the table twice
          word 4 CAT; bag             | 4 | there is no seat 4
          done 1; bag E               | 4 | nobody is done while the bag has tiles
          done 1; done 1              | 5 | already a line
          resigned 2; turn 2          | 5 | seat 2 has resigned
          rack 1 A                    | 4 | Anagrams has no line
          """)
  void aTableThatNoGameCouldReachIsUnreadable(String lines, int line, String reason) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> game(lines))
        .withMessageContaining(reason)
        .satisfies(fault -> assertThat(fault.line()).isEqualTo(line));
  }

  @Test
  void movesAreReadInAnyCaseAndWrittenInOneWay() {
    assertThat(view.parseMove(ONE, "FLIP")).isEqualTo(AnagramsMove.flip(ONE));
    assertThat(view.parseMove(ONE, "done")).isEqualTo(AnagramsMove.done(ONE));
    assertThat(view.parseMove(ONE, "write cat")).isEqualTo(AnagramsMove.write(ONE, "CAT"));
    assertThat(view.parseMove(TWO, "steal red cat traced"))
        .isEqualTo(AnagramsMove.steal(TWO, List.of("CAT", "RED"), "TRACED"));
    assertThat(view.formatMove(AnagramsMove.steal(TWO, List.of("red", "cat"), "traced")))
        .isEqualTo("steal CAT RED TRACED");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> view.formatMove(AnagramsMove.write(ONE, "cat\n2 done")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          steal     | the word to steal
          steal CAT | the new word
          write     | a word
          flip E    | E
          take E    | flip, write, steal, done or resign
          """)
  void otherTextIsNoMove(String text, String reason) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> view.parseMove(ONE, text))
        .withMessageContaining(reason);
  }

  @Test
  void viewsMovesAndEventsArePlainData() throws JsonProcessingException {
    State<AnagramsView> game = game("pool RQ; word 1 CAT; turn 2; done 3");
    Move steal = AnagramsMove.steal(TWO, List.of("CAT"), "CART");

    assertThat(json(game.view()))
        .endsWith(
            "'turn':2,'pool':['Q','R'],'words':[{'word':'CAT','owner':1}],'done':[3],'unseen':[]}");
    assertThat(json(game.view().words())).isEqualTo("[{'word':'CAT','owner':1}]");
    assertThat(json(steal)).isEqualTo("{'type':'steal','oldWords':['CAT'],'word':'CART','seat':2}");
    assertThat(json(game.attempt(steal).events()))
        .isEqualTo(
            "[{'type':'word-stolen','old':'CAT','from':1,"
                + "'seat':2,'word':'CART','oldWords':['CAT'],'owners':[1]}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fr | Joueur 1 a réuni CAT et RED pour former TRACED     | le sac contient encore 2 tuiles
          de | Spieler 1 hat CAT und RED zu TRACED verbunden      | im Beutel liegen noch 2 Steine
          es | Jugador 1 ha unido CAT y RED para formar TRACED    | en la bolsa aún quedan 2 fichas
          """)
  void theGameBringsItsTranslations(String language, String merged, String tooSoon) {
    Wording wording = Wording.of(Locale.forLanguageTag(language));
    State<AnagramsView> game = game("word 1 CAT; word 2 RED; bag EE");

    Move merge = game.parseMove(ONE, "steal CAT RED TRACED");
    assertThat(wording.describe(game.attempt(merge).events().get(0))).isEqualTo(merged);
    assertThat(wording.explain(game.view().check(AnagramsMove.done(ONE)))).isEqualTo(tooSoon);
    assertThat(Anagrams.GAME.houseRules())
        .noneMatch(rule -> wording.describe(Anagrams.GAME, rule).equals(rule.description()));
  }

  private static String json(Object value) throws JsonProcessingException {
    return new ObjectMapper().writeValueAsString(value).replace('"', '\'');
  }
}
