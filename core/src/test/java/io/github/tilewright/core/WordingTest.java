package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  private static final Wording ENGLISH = Wording.of(Locale.ENGLISH);
  private static final Wording FRENCH = Wording.of(Locale.FRENCH);
  private static final InkwellState GAME =
      Inkwell.standard()
          .position(2)
          .inkwell("E")
          .rack(ONE, "SW")
          .word(TWO, "PORTE")
          .word(TWO, "RATE")
          .build();
  private static final Violation NOT_YOUR_TURN = Violations.notYourTurn(TWO);
  private static final Phrase GREETING = Phrase.of("greeting", "Hello, {seat}").with("seat", ONE);

  @TempDir Path jar;

  private static Wording in(String language) {
    return Wording.of(Locale.forLanguageTag(language));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en|POSE drops R and T, and is not longer than PORTE
          fr|POSE ne reprend pas les lettres R et T, et n’est pas plus long que le mot PORTE
          de-AT|POSE lässt R und T weg und ist nicht länger als PORTE
          es|POSE deja fuera las letras R y T y no es más larga que PORTE
          it|POSE drops R and T, and is not longer than PORTE
          """)
  void explainsARefusalNamingItsWordOnce(String language, String sentence) {
    assertThat(in(language).explain(GAME.view().check(InkwellMove.steal(ONE, 0, "pose"))))
        .isEqualTo(sentence);
  }

  @Test
  void onlyAWordIsLeftOutWhenItIsRepeated() {
    for (String start : List.of("10 ", "1,000 ", "A ", "?? ", "一二 ")) {
      List<Violation> both =
          List.of(Violation.of("a", start + "are due"), Violation.of("b", start + "are lost"));

      assertThat(Violation.explain(both))
          .isEqualTo(ENGLISH.explain(both))
          .isEqualTo(start + "are due, and " + start + "are lost");
    }
  }

  @Test
  void aWordInAScriptWithoutCapitalsIsNamedOnceUnlessItIsOneLetter() {
    Alphabet hebrew = TileSet.of("he", "א:1:1 ב:1:1").alphabet();
    Function<String, String> twice =
        text -> {
          Phrase odd = Phrase.of("odd", "{word} is odd").with("word", hebrew.word(text));
          return Violation.explain(List.of(Violation.of(odd), Violation.of(odd)));
        };

    assertThat(twice.apply("אב")).isEqualTo("אב is odd, and is odd");
    assertThat(twice.apply("א")).isEqualTo("א is odd, and א is odd");
  }

  @Test
  void seatsAndPhrasesInTheDetailsOfAViolationAreWordedToo() {
    Violation early =
        Violation.of(Phrase.of("early", "{rival} must first say: {greeting}"))
            .with("rival", TWO)
            .with("greeting", GREETING);

    assertThat(ENGLISH.withNames(Map.of(ONE, "Ada", TWO, "Bo")::get).describe(early))
        .isEqualTo("Bo must first say: Hello, Ada");
  }

  @Test
  void aWordingNamesItsLanguage() {
    assertThat(in("de-AT")).hasToString("wording in de-AT");
  }

  @Test
  void tellsEventsWithThePlayersNames() {
    List<Event> events = GAME.attempt(InkwellMove.steal(ONE, 1, "water")).events();
    Wording named = FRENCH.withNames(seat -> seat.equals(ONE) ? "{word}" : "Zoé");

    assertThat(events.stream().map(named::describe))
        .containsExactly(
            "{word} a volé RATE à Zoé pour former WATER",
            "WATER a gagné une fioriture",
            "À Zoé de jouer");
    assertThat(in("de").describe(events.get(2))).isEqualTo("Spieler 2 ist am Zug");
    assertThat(named.describe((Event) names -> names.apply(TWO) + " waved")).isEqualTo("Zoé waved");
  }

  @Test
  void anEventAndAViolationMayShareAKey() {
    Outcome<InkwellState> resigned = Inkwell.standard().deal(3).attempt(Move.resign(ONE));

    assertThat(FRENCH.describe(resigned.events().get(0))).isEqualTo("Joueur 1 a abandonné");
    assertThat(FRENCH.explain(resigned.state().view().check(Move.resign(ONE))))
        .isEqualTo("vous avez abandonné");
  }

  @Test
  void wordsScores() {
    Score score = GAME.play(InkwellMove.steal(ONE, 1, "water")).score(ONE);
    Score.Line bonus = Score.Line.ofBonus("most-words", List.of(new Score.Item("a {b}", 5)));

    assertThat(score.lines().stream().map(in("es")::describe))
        .containsExactly("WATER: letras 8, longitud 3, floritura 2", "S: sobrantes -1");
    for (Score.Line line :
        List.of(score.lines().get(0), bonus, Score.Line.ofWord("A", List.of()))) {
      assertThat(ENGLISH.describe(line)).isEqualTo(line.toString());
    }
    Wording own = in("de").withPatterns(Map.of("label.most-words", "Fleiß", "label.a-{b}", "C"));
    assertThat(own.describe(bonus)).isEqualTo("Fleiß: C 5");
  }

  @Test
  void wordsHouseRules() {
    HouseRule dump = TakeTwo.GAME.houseRules().get(5);

    assertThat(in("de").describe(TakeTwo.GAME, dump)).startsWith("Gegen wie viele neue Steine");
    assertThat(FRENCH.describeValues(dump)).isEqualTo("no ou de 2 à 5");
    assertThat(ENGLISH.describe(TakeTwo.GAME, dump)).isEqualTo(dump.description());
    assertThat(ENGLISH.describeValues(dump))
        .isEqualTo(dump.describeValues())
        .isEqualTo("no or 2 to 5");
  }

  @Test
  void wordsUnreadableMoves() {
    NotationException verb = faultOf("tke E");

    assertThat(verb.code()).isEqualTo("unknown-verb");
    assertThat(verb.details())
        .isEqualTo(Map.of("expected", "take write steal pass resign", "text", "tke"));
    assertThat(in("es").describe(verb))
        .isEqualTo("se esperaba take, write, steal, pass o resign, no «tke»");
    assertThat(in("de").describe(faultOf("steal rate")))
        .isEqualTo("am Ende der Zeile fehlt das neue Wort");
    assertThat(FRENCH.describe(new NotationException(1, 1, "{odd}"))).isEqualTo("{odd}");
  }

  private static NotationException faultOf(String move) {
    return requireNonNull(
        catchThrowableOfType(NotationException.class, () -> GAME.parseMove(ONE, move)));
  }

  @Test
  void eachLanguageHasItsOwnPlurals() {
    Wording polish = in("pl").withPatterns(Map.of("grammar.plural", "1 \\d*(?<!1)[2-4]"));

    assertThat(forms(ENGLISH, "{n:a|b}", -1, 0, 1, 2)).isEqualTo("abab");
    assertThat(forms(FRENCH, "{n:a|b}", -1, 0, 1, 2, 10)).isEqualTo("aaabb");
    assertThat(forms(in("de"), "{n:a|b}", 0, 1, 2)).isEqualTo("bab");
    assertThat(forms(in("es"), "{n:a|b}", 0, 1, 21)).isEqualTo("bab");
    assertThat(forms(polish, "{n:a|b|c}", 0, 1, 2, 5, 12, 21, 22)).isEqualTo("cabcccb");
  }

  private static String forms(Wording wording, String pattern, int... counts) {
    Wording with = wording.withPatterns(Map.of("count", pattern));
    Stream<Phrase> phrases =
        IntStream.of(counts).mapToObj(n -> Phrase.of("count", "").with("n", n));
    return String.join("", phrases.map(with::describe).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en|A|A|A
          en|A B C|A, B and C|A, B or C
          fr|A B C|A, B et C|A, B ou C
          de|A B|A und B|A oder B
          es|A H|A y H|A o H
          es|A B I|A, B e I|A, B o I
          es|Ana Íñigo|Ana e Íñigo|Ana o Íñigo
          es|A HIJO|A e HIJO|A o HIJO
          es|A HIELO|A y HIELO|A o HIELO
          es|A O|A y O|A u O
          es|A hora|A y hora|A u hora
          es|7 8|7 y 8|7 u 8
          es|7 11|7 y 11|7 u 11
          es|7 110|7 y 110|7 o 110
          """)
  void eachLanguageHasItsOwnLists(String language, String items, String and, String or) {
    Wording wording = in(language).withPatterns(Map.of("lists", "{items}/{items:or}"));

    assertThat(wording.describe(Phrase.of("lists", "").with("items", List.of(items.split(" ")))))
        .isEqualTo(and + "/" + or);
  }

  @Test
  void aSentenceThatFallsBackToEnglishHasEnglishGrammar() {
    Phrase phrase =
        Phrase.of("untranslated", "{n} {n:word|words} for {names}")
            .with("n", 0)
            .with("names", List.of("Ada", "Bob"));

    assertThat(FRENCH.describe(phrase)).isEqualTo("0 words for Ada and Bob");
  }

  @Test
  void phrasesNest() {
    Phrase both = Phrase.of("both", "{all}!").with("all", List.of(GREETING.in("club"), GREETING));

    assertThat(FRENCH.withPatterns(Map.of("both", "{all:or}")).describe(both))
        .isEqualTo("Bonjour, Joueur 1 ou Hello, Joueur 1");
    assertThat(both).hasToString("Hello, Seat 1 and Hello, Seat 1!");
  }

  @Test
  void whatAnAppAddsComesFirstAndTheLatestBeforeThat() throws IOException {
    Wording club = FRENCH.withBundle("club");
    Wording later =
        club.withBundle(
            new PropertyResourceBundle(new StringReader("violation.not-your-turn=non")));

    assertThat(later.describe(NOT_YOUR_TURN)).isEqualTo("non");
    assertThat(club.describe(NOT_YOUR_TURN)).isEqualTo("patience, c’est au joueur 2");
    assertThat(FRENCH.describe(NOT_YOUR_TURN)).isEqualTo("ce n’est pas votre tour");
    assertThat(club.describe(Violations.bagTooSmall(0, 1))).isEqualTo("le sac est vide");
  }

  @Test
  void aRegionChangesOnlyWhatItsFileHas() {
    Wording canadian = Wording.of(Locale.CANADA_FRENCH).withBundle("club");

    assertThat(canadian.describe(GREETING)).isEqualTo("Allô, Joueur 1");
    assertThat(canadian.describe(NOT_YOUR_TURN)).startsWith("patience");
  }

  @Test
  void anAppsOwnEnglishIsUsedWhereverEnglishIs() {
    Violation rude = Violation.of("rude", "that is {word}").with("word", "DARN");

    assertThat(ENGLISH.withBundle("club").describe(NOT_YOUR_TURN)).isEqualTo("wait for seat 2");
    assertThat(in("de").withBundle("club").describe(NOT_YOUR_TURN)).endsWith("nicht am Zug");
    assertThat(in("de").withBundle("club").describe(rude)).isEqualTo("DARN is not for this club");
    assertThat(in("de").describe(rude)).isEqualTo("that is {word}");
  }

  @Test
  void aValidatorsDetailsFillItsTranslation() {
    Wording wording = FRENCH.withPatterns(Map.of("violation.vowels", "{n} {n:voyelle|voyelles}"));
    Violation vowels = Violation.of("vowels", "too few vowels");

    assertThat(wording.describe(vowels.with("n", 0))).isEqualTo("0 voyelle");
    assertThat(wording.describe(vowels.with("n", 2))).isEqualTo("2 voyelles");
    assertThat(wording.describe(vowels.with("n", 2L))).isEqualTo("2 voyelles");
    assertThat(wording.describe(vowels.with("n", "2"))).isEqualTo("2 voyelles");
  }

  @Test
  void aPatternThatIsEmptyOrNeedsAMissingValueIsPassedOver() {
    for (String pattern : List.of("", "au tour de {player}")) {
      Wording wording = FRENCH.withPatterns(Map.of("violation.not-your-turn", pattern));

      assertThat(wording.describe(NOT_YOUR_TURN)).isEqualTo("ce n’est pas votre tour");
    }
    assertThat(FRENCH.describe(Violation.of(Codes.TOO_SHORT, "tiny"))).isEqualTo("tiny");
  }

  @Test
  void theDefaultLocalePlaysNoPart() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.FRANCE);
    try {
      assertThat(NOT_YOUR_TURN.message())
          .isEqualTo(Wording.of(Locale.JAPAN).describe(NOT_YOUR_TURN))
          .isEqualTo(Wording.of(Locale.ROOT).describe(NOT_YOUR_TURN))
          .isEqualTo("it is not your turn");
      assertThat(GAME.attempt(Move.resign(ONE)).events().get(0).describe())
          .isEqualTo("Seat 1 resigned");
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void aJarAddsALanguageHoweverItsFileWasSaved(String encoding, boolean mark) throws IOException {
    String text = (mark ? "\uFEFF" : "") + "violation.not-your-turn = non è l’ora\r\n";

    assertThat(withItalian(text, Charset.forName(encoding), w -> w.describe(NOT_YOUR_TURN)))
        .isEqualTo("non è l’ora");
  }

  @Test
  void aDamagedBundleIsNamed() {
    assertThatIllegalStateException()
        .isThrownBy(() -> withItalian("seat = \\u12", UTF_8, wording -> wording.name(ONE)))
        .withMessageContaining("core_it.properties");
  }

  private String withItalian(String bundle, Charset encoding, Function<Wording, String> use)
      throws IOException {
    Path folder = Files.createDirectories(jar.resolve("META-INF/tilewright"));
    Files.writeString(folder.resolve("core_it.properties"), bundle, encoding);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      return use.apply(withContextLoader(loader, () -> Wording.of(Locale.ITALY)));
    }
  }

  @Test
  void bundlesAreFoundFromAThreadThatCannotSeeThem() {
    ClassLoader blind = ClassLoader.getPlatformClassLoader();

    assertThat(withContextLoader(blind, () -> in("de").name(ONE))).isEqualTo("Spieler 1");
  }

  private static <T> T withContextLoader(ClassLoader loader, Supplier<T> step) {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(loader);
    try {
      return step.get();
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }
}
