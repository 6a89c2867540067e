package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.takeTwo;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.testing.EqualsTester;
import com.google.common.testing.NullPointerTester;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.screen.InkwellScreen;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.core.testing.Games;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Everything compares by value, and refuses null. */
class ValuesTest {
  /** Each value, made twice, equals its twin and none of the others. */
  private static void assertDistinctValues(Supplier<List<?>> values) {
    List<?> first = values.get();
    List<?> second = values.get();
    EqualsTester tester = new EqualsTester();
    for (int i = 0; i < first.size(); i++) {
      tester.addEqualityGroup(first.get(i), second.get(i));
    }
    tester.testEquals();
    assertThat(first.stream().map(Object::hashCode).distinct()).as("hashes").hasSizeGreaterThan(1);
  }

  private static <T> void assertDistinctValues(Function<String, T> maker, String... texts) {
    assertDistinctValues(() -> Stream.of(texts).map(maker).toList());
  }

  @Test
  void seatsViolationsAndOutcomes() {
    Violation no = Violation.of("a", "b");
    assertDistinctValues(() -> List.of(Seat.of(1), Seat.of(9), Seat.of(-9)));
    assertDistinctValues(
        () ->
            List.of(
                Violation.of("a", "b"),
                Violation.of("a", "c"),
                Violation.of("c", "b"),
                no.with("d", 1)));
    assertDistinctValues(
        () ->
            List.of(
                Outcome.accepted(1, List.of()),
                Outcome.accepted(2, List.of()),
                Outcome.accepted(1, attempt(inkwell("inkwell E"), "1 take E").events()),
                Outcome.refused(1, List.of(no))));
  }

  @Test
  void rulingsPhrasesAndHouseRules() {
    assertDistinctValues(
        () ->
            List.of(
                Ruling.stop(),
                Ruling.draw(),
                Ruling.forfeit(ONE, "time"),
                Ruling.forfeit(ONE, "absent"),
                Ruling.forfeit(Seat.of(2), "time")));
    assertDistinctValues(key -> Phrase.of(key, "Hello"), "hello", "welcome");
    assertDistinctValues(name -> HouseRule.number(name, 1, 1, 9, "How many."), "rack", "draw");
  }

  @Test
  void screens() {
    InkwellView view = inkwell("inkwell E; rack 1 CAT").view();
    assertDistinctValues(keys -> InkwellScreen.of(view, ONE).spell(keys), "", "CAT", "ACT");
  }

  @Test
  void moves() {
    InkwellView inkwell = inkwell("inkwell E; word 1 CAT; word 1 CAT").view();
    assertDistinctValues(
        text -> inkwell.parseMove(Seat.of(text.charAt(0) - '0'), text.substring(1)),
        "1 take E",
        "2 take E",
        "1 take E/2",
        "1 take S",
        "1 write E",
        "1 pass",
        "1 resign",
        "1 steal CAT CATS",
        "1 steal CAT/2 CATS",
        "1 steal CAT CAST",
        "1 steal DOG CATS",
        "1 steal GOD CATS");
    TakeTwoView takeTwo = takeTwo("hand 1").view();
    assertDistinctValues(
        text -> takeTwo.parseMove(Seat.of(text.charAt(0) - '0'), text.substring(1)),
        "1 ready",
        "2 ready",
        "1 lay A",
        "1 lay ?A",
        "1 call",
        "1 call 0",
        "1 stuck",
        "1 stuck 0",
        "1 keep 0,0",
        "1 keep 0,1");
  }

  @Test
  void inkwellGames() {
    String[] positions = {
      "inkwell E",
      "inkwell E .",
      "inkwell E; bag S",
      "inkwell E; rack 1 S",
      "inkwell E; turn 2",
      "inkwell E; word 1 CAT",
      "inkwell E; resigned 2",
      "inkwell E; rule rack 6"
    };
    assertDistinctValues(Games::inkwell, positions);
    assertDistinctValues(lines -> inkwell(lines).view(), positions);
    assertThat(inkwell("inkwell E; bag ST")).isNotEqualTo(inkwell("inkwell E; bag TS"));
    assertDistinctValues(
        lines -> inkwell(lines).view().page().stream().reduce((a, b) -> b).get(),
        "word 1 CAT",
        "word 1 ACT",
        "word 2 CAT",
        "word 1 CAT 1",
        "word 1 DOG; word 1 CAT");
  }

  @Test
  void takeTwoGames() {
    String[] positions = {
      "hand 1 A",
      "hand 2 A",
      "hand 1 A; grid 1 A",
      "hand 1 A; stuck 1",
      "hand 1 A; draws 1",
      "hand 1 A; bag E",
      "hand 1 A; phase over",
      "hand 1 A; rule draw 1"
    };
    assertDistinctValues(Games::takeTwo, positions);
    assertDistinctValues(lines -> takeTwo(lines).view(), positions);
    assertThat(takeTwo("hand 1; bag ST")).isNotEqualTo(takeTwo("hand 1; bag TS"));
    assertDistinctValues(
        lines -> takeTwo(lines + "; resigned 2; phase over").view().ending(ONE).get(),
        "hand 1 ATGO",
        "hand 1 AT",
        "hand 1 ATGO; grid 1 AG",
        "hand 1 ATGO; rule draw 1",
        "hand 1 ATGO; grid 1 AT.GO",
        "hand 1 ATGO; grid 1 AT.GO; kept 1 0,0");
  }

  @Test
  void gridsAndRuns() {
    String[] grids = {"AT", "A/T", "0,1 AT", "?AT", "TA"};
    assertDistinctValues(Crossword::parse, grids);
    assertDistinctValues(grid -> takeTwo("hand 1 AT; grid 1 " + grid).view(), "AT", "TA");
    assertDistinctValues(text -> Crossword.parse(text).runs().get(0), grids);
  }

  @Test
  void recordsAndReplays() {
    assertDistinctValues(
        lines -> READER.parse(inkwellText(lines)).record(),
        "bag ES",
        "bag SE",
        "bag ES; name 1 Ada",
        "bag ES; 1 take E",
        "bag ES; 1 take S");
    assertDistinctValues(
        lines -> READER.parse(inkwellText(lines)),
        "bag ES",
        "bag SE",
        "bag ES; 1 pass",
        "bag ES; 2 pass",
        "bag ES; #; 1 pass");
  }

  @Test
  void rulesCompareLexiconsByTheirWordsAndPlugInsByTheirNames() {
    for (Supplier<Rules.Builder> game :
        List.<Supplier<Rules.Builder>>of(
            () -> Inkwell.builder().freePass(true), TakeTwo::builder)) {
      assertDistinctValues(
          () ->
              Stream.of(
                      game.get(),
                      game.get().lexicon(WORDS),
                      game.get().lexicon(Lexicon.named("a", new HashSet<String>()::contains)),
                      game.get().lexicon(Lexicon.named("b", word -> true)),
                      game.get().tiles(TileSet.named("french")),
                      game.get().houseRule("min-word", "4"),
                      game.get().scorer("a", Scorer.letterValues()))
                  .map(Rules.Builder::build)
                  .toList());
      assertThat(game.get().lexicon(WORDS.withName("other")).build())
          .isEqualTo(game.get().lexicon(WORDS).build());
    }
    assertThat(Inkwell.builder().validator("a", move -> List.of()).build())
        .isEqualTo(
            Inkwell.builder().validator("A", Validator.refusing("x", "x", move -> true)).build())
        .isNotEqualTo(Inkwell.standard())
        .isNotEqualTo(TakeTwo.standard());
  }

  @Test
  void nullFailsFast() {
    InkwellState inkwell = inkwell("inkwell E; word 1 CAT");
    TakeTwoState takeTwo = takeTwo("hand 1 A; phase over");
    Word word = Alphabet.english().word("CAT");
    NullPointerTester tester =
        new NullPointerTester()
            .setDefault(int.class, 1)
            .setDefault(Seat.class, ONE)
            .setDefault(Phrase.class, Phrase.of("a", "b"))
            .setDefault(HouseRule.class, Inkwell.GAME.houseRules().get(0))
            .setDefault(String.class, "A")
            .setDefault(Cell.class, new Cell(0, 0))
            .setDefault(Tile.class, Tile.of(word.letterAt(0)))
            .setDefault(Word.class, word)
            .setDefault(Letters.class, word.letters())
            .setDefault(Alphabet.class, word.alphabet())
            .setDefault(Crossword.class, Crossword.empty());
    Stream.of(Move.class, InkwellMove.class, TakeTwoMove.class, Violation.class, Validator.class)
        .forEach(tester::testAllPublicStaticMethods);
    Stream.of(Shuffle.class, Steal.class, Crossword.class, GameRecord.class)
        .forEach(tester::testAllPublicStaticMethods);
    for (GameState game : List.of(inkwell, takeTwo)) {
      Stream.of(game, game.view(), game.rules(), GameRecord.of(game))
          .forEach(tester::testAllPublicInstanceMethods);
    }
    Stream.of(
            inkwell.rules().position(1),
            takeTwo.rules().position(1),
            takeTwo.view().ending(ONE).get(),
            Crossword.parse("AT"),
            new Cell(0, 0),
            Violation.of("a", "b"),
            READER)
        .forEach(tester::testAllPublicInstanceMethods);
  }
}
