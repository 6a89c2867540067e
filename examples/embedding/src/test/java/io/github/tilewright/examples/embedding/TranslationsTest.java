package io.github.tilewright.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.github.tilewright.bots.Hint;
import io.github.tilewright.bots.Risk;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Every shipped language has every sentence. The sources tell of the rare ones, and random games
 * show that a {@link Wording} finds them.
 */
class TranslationsTest {
  static final List<String> LANGUAGES = List.of("fr", "de", "es");

  private static final Path CORE = Path.of("../../core");
  private static final Wording ENGLISH = Wording.of(Locale.ENGLISH);
  private static final Map<Path, List<SourcePhrases.Found>> PHRASES = new TreeMap<>();

  /** Core and the extras, but for those that speak only to programmers. */
  @BeforeAll
  static void findPhrases() throws IOException {
    try (Stream<Path> extras = Files.list(Path.of("../../extras"))) {
      for (Path module : Stream.concat(Stream.of(CORE), extras).toList()) {
        if (Files.isDirectory(module.resolve("src/main"))
            && !module.endsWith("testkit")
            && !module.endsWith("js")) {
          PHRASES.put(module, new SourcePhrases(module).phrases());
        }
      }
    }
    assertThat(PHRASES).hasSizeGreaterThan(2);
  }

  @ParameterizedTest
  @FieldSource("LANGUAGES")
  void everyPhraseInTheSourcesIsTranslatedWithItsOwnValues(String language) throws IOException {
    for (Path module : PHRASES.keySet()) {
      Map<String, String> bundles = bundlesOf(module, language);
      bundles.putAll(bundlesOf(CORE, language));
      for (SourcePhrases.Found phrase : PHRASES.get(module)) {
        List<String> patterns =
            phrase.keys().stream().filter(bundles::containsKey).map(bundles::get).toList();

        assertThat(patterns).as("%s in %s", phrase, language).isNotEmpty();
        assertThat(patterns)
            .as("the values of %s in %s", phrase, language)
            .anyMatch(pattern -> !pattern.isBlank() && phrase.canFill(pattern));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("LANGUAGES")
  void everyTranslationIsOfAPhraseThatWasFound(String language) throws IOException {
    for (Path module : PHRASES.keySet()) {
      Set<String> keys = new TreeSet<>(bundlesOf(module, language).keySet());
      PHRASES.get(module).forEach(phrase -> phrase.keys().forEach(keys::remove));

      assertThat(keys).allMatch(key -> key.matches("(grammar|label|rule)\\..*"));
    }
  }

  @ParameterizedTest
  @FieldSource("LANGUAGES")
  void everyCodeHouseRuleAndLabelIsTranslated(String language) throws Exception {
    Wording wording = Wording.of(Locale.forLanguageTag(language));
    Set<String> keys = bundlesOf(CORE, language).keySet();
    for (Field code : Codes.class.getFields()) {
      String key = "violation." + code.get(null);
      assertThat(keys).as(key).anyMatch(each -> (each + ".").startsWith(key + "."));
    }
    for (Game game : Game.all()) {
      for (HouseRule rule : game.houseRules()) {
        assertTranslated(wording, any -> any.describe(game, rule));
      }
    }
    Set<String> labels = new TreeSet<>();
    for (Outcome<?> outcome : RandomGames.seen(Outcome.class)) {
      View view = (View) outcome.state();
      view.score(Seat.of(1)).lines().forEach(l -> l.items().forEach(i -> labels.add(i.label())));
    }
    assertThat(labels).contains("letters", "length", "flourish", "unused");
    labels.forEach(label -> assertTranslated(wording, any -> any.label(label)));
  }

  @ParameterizedTest
  @FieldSource("LANGUAGES")
  void randomGamesAreToldInTheLanguage(String language) {
    Wording wording = Wording.of(Locale.forLanguageTag(language)).withNames(Seat::toString);
    for (Outcome<?> outcome : RandomGames.seen(Outcome.class)) {
      for (var event : outcome.events()) {
        assertThat(assertTranslated(wording, any -> any.describe(event)))
            .isEqualTo(event.describe());
      }
      for (var violation : outcome.violations()) {
        assertThat(assertTranslated(wording, any -> any.describe(violation)))
            .isEqualTo(violation.message());
      }
    }
    for (NotationException fault : RandomGames.seen(NotationException.class)) {
      assertThat(assertTranslated(wording, any -> any.describe(fault))).isEqualTo(fault.reason());
    }
    RandomGames.seen(Hint.class).stream()
        .flatMap(hint -> hint.reasons().stream())
        .forEach(reason -> assertTranslated(wording, any -> any.describe(reason)));
    RandomGames.seen(Risk.class).forEach(risk -> assertTranslated(wording, risk::describe));
  }

  /** The tests above show that the French bundles have every code. */
  @Test
  void theManualListsEveryCode() throws IOException {
    Set<String> codes = new TreeSet<>();
    for (Path module : PHRASES.keySet()) {
      bundlesOf(module, "fr").keySet().stream()
          .filter(key -> key.matches("(violation|notation)\\..*"))
          .forEach(key -> codes.add("`" + key.split("\\.")[1] + "`"));
    }

    assertThat(codes).contains("`no-dumping`", "`bag-not-empty`", "`unknown-verb`");
    assertThat(Files.readString(Path.of("../../docs/refusals.md"))).contains(codes);
  }

  /** Returns the English. */
  private static String assertTranslated(Wording wording, Function<Wording, String> sentence) {
    String english = sentence.apply(ENGLISH);
    assertThat(sentence.apply(wording)).isNotEqualTo(english).doesNotContain("{", "}", "|");
    return english;
  }

  private static Map<String, String> bundlesOf(Path module, String language) throws IOException {
    String name = module.getFileName() + "_" + language + ".properties";
    Properties bundle = new Properties();
    bundle.load(
        new StringReader(
            Files.readString(module.resolve("src/main/resources/META-INF/tilewright/" + name))));
    return new HashMap<>(Maps.fromProperties(bundle));
  }
}
