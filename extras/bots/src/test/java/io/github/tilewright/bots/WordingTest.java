package io.github.tilewright.bots;

import static io.github.tilewright.bots.internal.inkwell.Games.ONE;
import static io.github.tilewright.bots.internal.inkwell.Games.TWO;
import static io.github.tilewright.bots.internal.inkwell.Games.steps;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.bots.internal.taketwo.Fixtures;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.scoring.TileSet;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  private static final Inkwell RULES = Games.withWords("rate", "water", "crate", "rates").build();

  @ParameterizedTest
  @ValueSource(strings = {"fr", "de", "es"})
  void everyPhraseIsTranslatedWithAllItsValues(String language) throws IllegalAccessException {
    ResourceBundle bundle =
        ResourceBundle.getBundle("META-INF/tilewright/bots", Locale.forLanguageTag(language));
    Set<String> keys = new HashSet<>();
    for (Field field : Phrases.class.getFields()) {
      Phrase phrase = (Phrase) field.get(null);
      keys.add(phrase.key());
      assertThat(valuesIn(bundle.getString(phrase.key())))
          .as(phrase.key())
          .isEqualTo(valuesIn(phrase.toString()));
    }
    assertThat(bundle.keySet()).isEqualTo(keys);
  }

  private static Set<String> valuesIn(String pattern) {
    return Pattern.compile("\\{(\\w+)")
        .matcher(pattern)
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }

  @Test
  void playersAreCalledByTheirNamesWhateverThoseAre() {
    InkwellView view = RULES.position(2).word(TWO, "RATE").rack(ONE, "W").build().view();
    Wording french =
        Wording.of(Locale.FRENCH).withNames(seat -> seat.equals(TWO) ? "Seat 1 {old}" : "Ann");
    Advisor advisor = Advisor.of(RULES, steps(100));
    assertThat(advisor.hints(view, ONE).get(0).describe(french))
        .startsWith("Rapporte 13, et Seat 1 {old} perd RATE, qui valait 5. Il ne pourra jamais");
    assertThat(advisor.risk(view, "rate").describe(french))
        .isEqualTo("Ann peut faire WATER avec W.");
  }

  @Test
  void listsAndTheirPartsAreTranslatedToo() {
    InkwellView view = RULES.position(2).word(ONE, "RATE").inkwell("CSW").build().view();
    Risk risk = Advisor.of(RULES).risk(view, "rate");
    assertThat(risk.describe()).startsWith("A rival who takes C, S or W from");
    assertThat(risk.describe(Wording.of(Locale.GERMAN))).startsWith("Wer C, S oder W aus");
    Solver solver =
        Fixtures.solver(Fixtures.withWords(TileSet.english(), "CAT", "CART", "TO").build());
    assertThat(
            solver
                .extend(Fixtures.tiles("CATR?"), Crossword.parse("CAT"))
                .describe(Wording.of(Locale.forLanguageTag("es"))))
        .startsWith(
            "Levanta T de 0,2. Forma CART en horizontal desde 0,0 y TO en vertical desde 0,3 (un comodín como O).");
  }
}
