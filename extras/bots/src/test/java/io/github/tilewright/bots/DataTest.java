package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class DataTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Inkwell RULES = Games.withWords("rate", "water", "crate", "rates").build();

  static void assertJson(Object value, String expected) throws JsonProcessingException {
    assertThat(MAPPER.readTree(MAPPER.writeValueAsString(value)))
        .isEqualTo(MAPPER.readTree(expected));
  }

  @Test
  void aHintHasItsMoveAndItsReasons() throws JsonProcessingException {
    InkwellView view = RULES.position(2).word(TWO, "RATE").rack(ONE, "W").build().view();
    assertJson(
        Advisor.of(RULES, steps(100)).hints(view, ONE).get(0),
        """
        {"move": {"type": "steal", "seat": 1, "wordId": 0, "word": "WATER", "text": "steal RATE WATER"},
         "gain": 19, "value": 19, "finalLead": 13,
         "reasons": [{"type": "hint-steals", "seat": 2, "old": "RATE", "was": 5, "worth": 13},
                     {"type": "risk-none"}, {"type": "hint-finish-ahead", "points": 13}]}
        """);
  }

  @Test
  void thePartsOfASentenceAreDataToo() throws JsonProcessingException {
    TakeTwo rules = Fixtures.withWords(TileSet.english(), "AT", "CAT").build();
    TakeTwoView view =
        rules.position(1).hand(ONE, "CAT").grid(ONE, Crossword.parse("0,1 AT")).build().view();
    assertJson(
        Advisor.of(rules, steps(1000)).hints(view, ONE).get(0).toData().get("reasons"),
        """
        [{"type": "hint-make", "words": [{"type": "hint-across", "word": "CAT", "cell": "0,0"}]},
         {"type": "hint-call"}]
        """);
  }

  @Test
  void aRiskWithholdsWordsFromItsDataToo() throws JsonProcessingException {
    InkwellView view =
        RULES.position(2).word(ONE, "RATE").rack(TWO, "CW").inkwell("S").bag("SX").build().view();
    Vocabulary known = Vocabulary.of(WordList.of(Alphabet.english(), List.of("water")));
    assertJson(
        Advisor.of(RULES, steps(0).withVocabulary(known)).risk(view, "rate"),
        """
        {"word": "RATE",
         "threats": [{"seat": 2, "letters": ["C"]}, {"seat": 2, "word": "WATER", "letters": ["W"]}],
         "dangerInInkwell": ["S"], "dangerUnseen": ["S"], "canNeverBeExtended": false,
         "summary": {"type": "risk-now", "seat": 2, "word": "WATER", "letters": "W"}}
        """);
  }

  @Test
  void solutionsAndLayoutsAreData() throws JsonProcessingException {
    Solver solver = Fixtures.solver(Fixtures.withWords(TileSet.english(), "AT", "CAT").build());
    Solution solution = solver.extend(Fixtures.tiles("CATQ"), Crossword.parse("0,1 AT"));
    String grid = MAPPER.writeValueAsString(Crossword.parse("CAT"));
    assertJson(
        solution,
        """
        {"status": "impossible", "solved": false, "grid": %s, "unplaced": ["Q"], "moved": [],
         "newWords": ["CAT"],
         "instructions": [
           {"type": "hint-make", "words": [{"type": "hint-across", "word": "CAT", "cell": "0,0"}]},
           {"type": "hint-leaves", "tiles": ["Q"]}, {"type": "hint-impossible"}]}
        """
            .formatted(grid));

    ScoredLayout layout = solver.optimise(Fixtures.tiles("CATQ"));
    assertJson(
        layout,
        """
        {"grid": %s, "unplaced": ["Q"], "score": %s, "ceiling": 30, "provedBest": true}
        """
            .formatted(
                MAPPER.writeValueAsString(layout.grid()),
                MAPPER.writeValueAsString(layout.score())));
  }
}
