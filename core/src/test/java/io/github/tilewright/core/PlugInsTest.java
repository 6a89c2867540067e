package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellProposal;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.testing.Logs;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A plug-in may ask its view anything, and its own faults stay its own. */
class PlugInsTest {
  private static final Validator<InkwellProposal> MUST_STEAL =
      Validator.refusing(
          "must-steal",
          "you must steal if you can",
          move ->
              !move.isSteal()
                  && move.view().movesFor(move.seat()).stream()
                      .anyMatch(InkwellMove.Steal.class::isInstance));
  private static final Validator<InkwellProposal> NO_BARE_S =
      Validator.refusing(
          "bare-s",
          "an S is not enough",
          move -> move.isSteal() && move.letters().toString().equals("S"));

  private static Inkwell.Builder inkwellRules() {
    return Inkwell.builder()
        .lexicon(WordList.of(Alphabet.english(), List.of("CAT", "CATS", "CART")));
  }

  private static List<String> legal(Inkwell rules, String rack) {
    InkwellState game = rules.position(2).inkwell("E").rack(ONE, rack).word(TWO, "CAT").build();
    return game.legalMoves().stream().map(game.view()::formatMove).toList();
  }

  @Test
  void aValidatorListsMovesByEveryRuleButItself() {
    Inkwell.Builder one = inkwellRules().validator("a", MUST_STEAL).validator("b", NO_BARE_S);
    Inkwell.Builder other = inkwellRules().validator("b", NO_BARE_S).validator("a", MUST_STEAL);
    for (Inkwell rules : List.of(one.build(), other.build())) {
      assertThat(legal(rules, "S")).containsExactly("take E");
      assertThat(legal(rules, "RS")).containsExactly("steal CAT CART");
    }
    assertThat(legal(inkwellRules().validator("a", MUST_STEAL).build(), "S"))
        .containsExactly("steal CAT CATS");
  }

  @Test
  void plugInsThatAskEverythingOfTheirViewsDoNotLoop() {
    Set<String> asked = new HashSet<>();
    Validator<InkwellProposal> curious =
        move -> {
          asked.add("checking " + move.view());
          askEverything(move.view());
          return List.of();
        };
    Inkwell rules =
        inkwellRules()
            .tiles(TileSet.of("english-few", TileSet.english().distribution()))
            .inkwellSize(1)
            .validator("curious", curious)
            .bonus(
                "curious",
                (view, seat) -> {
                  askEverything(view);
                  return List.of(new Score.Item("asked", 1));
                })
            .build();
    InkwellState game = rules.position(1).inkwell("E").build();

    assertThat(totals(game)).containsExactly(1);
    assertThat(asked).contains("checking " + game.view());
    assertThat(game.play(game.legalMoves().get(0)).isOver()).isTrue();
  }

  private static void askEverything(InkwellView view) {
    InkwellState guess = view.guess(Shuffle.seeded(1));
    view.legalMoves().forEach(guess::play);
    view.check(InkwellMove.pass(ONE));
    view.toData();
    view.rules().toBuilder().build().restore(guess.snapshot());
    assertThat(view.rules().parseView(view.toText())).isEqualTo(view);
  }

  @Test
  void textCallsNoPlugInEvenWhenItMustSayThatTheGameGoesOn() {
    AtomicBoolean broken = new AtomicBoolean();
    Runnable call = () -> assertThat(broken).isFalse();
    SearchableLexicon lexicon =
        new SearchableLexicon() {
          @Override
          public Alphabet alphabet() {
            return Alphabet.english();
          }

          @Override
          public boolean contains(String word) {
            call.run();
            return word.equals("CAT");
          }

          @Override
          public boolean hasPrefix(String prefix) {
            call.run();
            return "CAT".startsWith(prefix);
          }

          @Override
          public String name() {
            call.run();
            return "cat";
          }
        };
    Inkwell rules =
        Inkwell.builder()
            .lexicon(lexicon)
            .validator(
                "any",
                move -> {
                  call.run();
                  return List.of();
                })
            .build();
    InkwellState game = rules.position(3).rack(ONE, "CA").rack(TWO, "CAT").build();
    InkwellState stalled = game.play(Move.resign(TWO));
    broken.set(true);

    assertThat(game.toString()).doesNotContain("over");
    assertThat(rules.toString()).contains(" cat ");
    assertThat(stalled.view().toText()).endsWith("resigned 2\nover no\n");
    String saved = GameRecord.of(stalled).toText();
    broken.set(false);
    assertThat(rules.restore(saved)).isEqualTo(stalled);
  }

  @Test
  void aPlugInsOwnExceptionIsNotBlamedOnTheFile() {
    IllegalArgumentException own = new IllegalArgumentException("the database is down");
    Lexicon failing =
        word -> {
          throw own;
        };
    RecordReader words = RecordReader.standard().withLexicon(failing);
    RecordReader validator =
        READER.withInkwellValidator(
            "down",
            move -> {
              throw own;
            });
    RecordReader lexicons =
        READER.withLexiconFor(
            tiles -> {
              throw own;
            });
    String grid = "players 1; hand 1 ATAT; grid 1 AT.AT; phase ";

    assertThatThrownBy(() -> words.parse(takeTwoText(grid + "settling"))).isSameAs(own);
    assertThatThrownBy(() -> words.parse(takeTwoText(grid + "over; kept 1 0,0"))).isSameAs(own);
    assertThatThrownBy(() -> validator.parse(inkwellText("validator down; bag E"))).isSameAs(own);
    assertThatThrownBy(() -> validator.parse(inkwellText("validator down; inkwell E")))
        .isSameAs(own);
    assertThatThrownBy(() -> lexicons.parse(inkwellText("bag E"))).isSameAs(own);
  }

  @Test
  void aScoreThatDoesNotFitFailsClearly() {
    Inkwell rich = inkwellRules().scorer("rich", Scorer.perWord("all", w -> 1_500_000_000)).build();
    InkwellState game = rich.position(2).inkwell("E").word(ONE, "CAT").word(ONE, "CAT").build();

    assertThatThrownBy(() -> game.score(ONE))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageStartingWith("3,000,000,000 points do not fit a score");
    assertThat(rich.restore(game.snapshot())).isEqualTo(game);
  }

  @Test
  void anUnchangedGridIsJudgedOnce() {
    List<String> asked = new ArrayList<>();
    TakeTwoState game =
        TakeTwo.builder()
            .lexicon(asked::add)
            .build()
            .position(1)
            .hand(ONE, "CATOP")
            .grid(ONE, Crossword.parse("CAT/..O/..P"))
            .bag("EE")
            .build();
    for (int i = 0; i < 10; i++) {
      game.score(ONE);
    }
    game.play(TakeTwoMove.call(ONE)).score(ONE);

    assertThat(asked).containsExactly("CAT", "TOP");
  }

  @Test
  void tilesOfAnotherLanguageWithNoLexiconBringAWarning() {
    TileSet french = TileSet.named("french");
    String warning =
        "WARNING The french tiles were given no lexicon, so their words are English: give them one";

    assertThat(Logs.during(() -> Inkwell.standard().toBuilder().tiles(french).build()))
        .containsOnlyOnce(warning);
    assertThat(Logs.during(() -> GameRecord.parse(takeTwoText("tiles french; hand 1 A"))))
        .containsOnlyOnce(warning);
    assertThat(Logs.during(() -> TakeTwo.builder().tiles(french).lexicon(WORDS).build())).isEmpty();
    assertThat(Logs.during(() -> TakeTwo.builder().tiles(TileSet.named("english-144")).build()))
        .noneMatch(line -> line.startsWith("WARNING"));
  }

  @Test
  void preparingReachesTheLexicon() {
    AtomicBoolean prepared = new AtomicBoolean();
    Lexicon lexicon =
        new Lexicon() {
          @Override
          public boolean contains(String word) {
            return true;
          }

          @Override
          public void prepare() {
            prepared.set(true);
          }
        };
    TakeTwo.builder().lexicon(lexicon).build().prepare();

    assertThat(prepared).isTrue();
  }
}
