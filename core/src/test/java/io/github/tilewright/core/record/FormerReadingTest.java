package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A list may spell a word with two tiles where there is one for both, as Hungarian HÁZSOR. */
class FormerReadingTest {
  private static final String SET =
      "A:2:1 Á:2:1 H:2:3 K:2:1 O:2:1 Ó:2:2 R:2:1 S:2:1 Z:2:4 [ZS]:1:8";
  private static final TileSet TILES = TileSet.of("hu", SET);
  private static final WordList LIST = read();
  private static final RecordReader BY_LIST = RecordReader.standard().withLexicon(LIST);
  private static final String APART = "hand 1 HÁZSOR\n1 lay HÁZSOR\n1 call\n";
  private static final String JOINED = "hand 1 HÁ[ZS]OR\n1 lay HÁ[ZS]OR\n1 call\n";

  private static WordList read() {
    try {
      return WordList.read(Path.of("src/test/resources/cases/hungarian.dic"), TILES.alphabet());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static String text(String lexicon, String lines) {
    return "tilewright 1\ngame take-two\nplayers 1\nrule check-words on-call\ntiles hu %s\nlexicon hu %s\n%s"
        .formatted(SET, lexicon, lines);
  }

  @Test
  void aGridIsJudgedByTheTilesThatTheListSpellsWith() {
    String now = LIST.fingerprint().get();

    assertThat(BY_LIST.parse(text(now, APART)).isAccepted()).isTrue();
    assertThat(BY_LIST.parse(text(now, JOINED)).violations())
        .map(Violation::code)
        .containsExactly("not-a-word");
  }

  @Test
  void aGameThatAnEarlierVersionSavedIsRefereedAsItWasThen() {
    String then =
        WordList.of(TILES.alphabet(), List.of("zsák", "házsor", "rózsa")).fingerprint().get();
    Rules rules = BY_LIST.rulesOf(text(LIST.fingerprint().get(), ""));

    for (RecordReader reader : List.of(BY_LIST, RecordReader.standard().withRules(rules))) {
      GameRecord<GameState> record = reader.parse(text(then, JOINED)).orElseThrow();

      assertThat(record.toText()).contains(then);
      assertThat(reader.parse(text(then, APART)).isAccepted()).isFalse();
      assertThat(rules.restore(record.state().snapshot())).isEqualTo(record.state());
      assertThat(rules.parseView(record.state().view().toText())).isEqualTo(record.state().view());
      assertUnreadable(() -> reader.parse(text("0123", JOINED)), "played with the lexicon");
    }
  }

  @Test
  void aLetterAndItsVowelSignAreTwoTilesOnAGrid() {
    Alphabet hindi = TileSet.of("hi", "क:3:1 ल:3:1 [ु]:3:1").alphabet();
    Crossword grid = Crossword.parse("कुल", hindi);

    assertThat(grid.size()).isEqualTo(3);
    assertThat(Crossword.parse(grid.toText(), hindi)).isEqualTo(grid);
    assertThat(grid.check(WordList.of(hindi, List.of("कुल")))).isEmpty();
  }
}
