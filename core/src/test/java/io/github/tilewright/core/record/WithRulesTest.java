package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A reader that is given whole rules needs nothing else. */
class WithRulesTest {
  private static final Inkwell HOUSE =
      Inkwell.builder()
          .lexicon(Lexicon.named("club", word -> true))
          .freePass(true)
          .scorer("plain", Scorer.letterValues())
          .validator("dry", Validator.refusing("dry", "no takes", InkwellProposal::isTake))
          .bonus("one", (view, seat) -> List.of(new Score.Item("one", 1)))
          .build();
  private static final RecordReader WITH_HOUSE = RecordReader.standard().withRules(HOUSE);

  private static String snapshot(Rules rules) {
    return rules.deal(2, Shuffle.seeded(1)).snapshot();
  }

  @Test
  void itBringsTheLexiconAndEveryPlugIn() {
    InkwellState game = HOUSE.position(2).inkwell("E").rack(ONE, "QZX").build();
    Replay replay = WITH_HOUSE.parse(game.snapshot() + "1 write QZX\n2 take E\n");

    assertThat(totals(replay.record().state())).containsExactly(29, 1);
    assertThat(replay.violations()).hasToString("[dry]");
  }

  @Test
  void theHouseRulesAreTheRecordsOwn() {
    Inkwell small = HOUSE.toBuilder().rackSize(5).build();

    assertThat(WITH_HOUSE.rulesOf(snapshot(small))).isEqualTo(small);
    assertThat(RecordReader.standard().withRules(small).rulesOf(snapshot(HOUSE))).isEqualTo(HOUSE);
  }

  @Test
  void severalRulesAreToldApartAndOtherRecordsAreStillRead() {
    Inkwell otherWords = HOUSE.toBuilder().lexicon(WORDS).build();
    TakeTwo race = TakeTwo.builder().lexicon(Lexicon.named("race", word -> true)).build();
    RecordReader reader = WITH_HOUSE.withRules(otherWords).withRules(race);

    for (Rules rules : List.of(HOUSE, otherWords, race, Inkwell.standard(), TakeTwo.standard())) {
      assertThat(reader.rulesOf(snapshot(rules))).isEqualTo(rules);
    }
  }

  @Test
  void aRecordOfAnotherLexiconIsRefusedUnlessThatIsAllowed() {
    String other = snapshot(HOUSE).replace("lexicon club", "lexicon pub");
    String standard = snapshot(HOUSE).replace("lexicon club", "lexicon english-1");

    assertUnreadable(() -> WITH_HOUSE.parse(other), "with the lexicon \"pub\", not club");
    assertThatThrownBy(() -> HOUSE.restore(other)).hasMessageEndingWith("\"pub\", not club");
    assertThat(WITH_HOUSE.allowingOtherLexicon().rulesOf(standard)).isEqualTo(HOUSE);
    assertThat(WITH_HOUSE.rulesOf(snapshot(HOUSE).replace("lexicon club\n", ""))).isEqualTo(HOUSE);
  }
}
