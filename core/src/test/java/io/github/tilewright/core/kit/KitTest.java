package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.story;
import static io.github.tilewright.core.testing.Games.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.testing.Logs;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What the kit gives a game that is not built in. */
class KitTest {
  private static final Bluff GAME = new Bluff();
  private static final GameRules<Bluff.Table> RULES = GAME.builder().lexicon(WORDS).build();
  private static final State<Bluff.Table> START =
      RULES.deal(3, Shuffle.exactly(TileSet.english().parse("CAT DOG ZIP EEN")));

  private static String position(String text) {
    return text.substring(text.indexOf('\n', text.indexOf("lexicon")) + 1).replace("\n", "; ");
  }

  private static State<Bluff.Table> restore(String lines) {
    return RULES.restore("tilewright 1\ngame bluff\nplayers 2\n" + lines.replace("; ", "\n"));
  }

  private static View parseView(String lines) {
    return RULES.parseView(
        "tilewright-view 1\ngame bluff\nplayers 2\n" + lines.replace("; ", "\n"));
  }

  @Test
  void aPositionSetUpByHandCannotHaveMoreTilesThanTheSet() {
    Word pizza = RULES.tiles().alphabet().word("pizza");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GAME.position(RULES, 2).start(List.of(pizza)))
        .withMessage("there are 2 of Z, but the english set has 1");
  }

  @Test
  void aRuleIsReadAsANumberOnlyIfThatCannotMislead() {
    HouseRule pass = Inkwell.GAME.houseRules().get(4);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Inkwell.builder().lexicon(WORDS).build().number(pass))
        .withMessage("the rule pass takes no number: ask for its value");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> HouseRule.optionalNumber("limit", "none", 0, 5, "A limit."))
        .withMessageContaining("0 means off");
  }

  @Test
  void eachSeatSeesOnlyItsOwnTilesAndSecrets() {
    GameState game = played(START, "1 seal QUIZ; 2 seal JAM");

    assertThat(position(game.snapshot()))
        .isEqualTo(
            "bag E E N; hidden 1 C A T; secrets 1 QUIZ; hidden 2 D O G; secrets 2 JAM; hidden 3 Z I P; ");
    assertThat(position(game.viewFor(TWO).toText()))
        .isEqualTo(
            "unseen A C E E I N P T Z; hidden 1 3; hidden 2 D O G; secrets 2 JAM; hidden 3 3; ");
    assertThat(position(game.toString()))
        .isEqualTo("unseen A C D E E G I N O P T Z; hidden 1 3; hidden 2 3; hidden 3 3; ");
    assertThat(game.viewFor(TWO).toData())
        .containsEntry("hiddenTiles", List.of(List.of(), List.of("D", "O", "G"), List.of()))
        .containsEntry("hiddenCounts", List.of(3, 3, 3))
        .containsEntry("secrets", List.of(List.of(), List.of("JAM"), List.of()))
        .containsEntry("bagSize", 3);
    assertThat(game.toData()).isEqualTo(game.view().toData());
    assertThat(game).isNotEqualTo(played(START, "1 seal QUIT; 2 seal JAM"));
    assertThat(game.view()).isEqualTo(START.view()).isNotEqualTo(game.viewFor(ONE));
    assertThatIllegalArgumentException().isThrownBy(() -> game.viewFor(Seat.of(4)));
  }

  @Test
  void everyViewAndSnapshotReadsBack() {
    for (String moves :
        List.of("1 seal JAM", "1 show CAT; 2 show DO", "1 show CAT; 3 resign", "2 swap G")) {
      GameState game = played(START, moves);

      assertThat(RULES.restore(game.snapshot())).isEqualTo(game).hasSameHashCodeAs(game);
      assertThat(RULES.parseView(game.view().toText())).isEqualTo(game.view());
      for (Seat seat : game.seats()) {
        assertThat(RULES.parseView(game.viewFor(seat).toText())).isEqualTo(game.viewFor(seat));
      }
    }
    assertThat(restore("hidden 2; secrets 2 JAM").viewFor(TWO))
        .isEqualTo(parseView("hidden 1; secrets 2 JAM"));
  }

  @Test
  void theEndShowsAllAndScoresIt() {
    GameState sealed = played(START, "2 seal JAM; 1 show CAT");
    Outcome<? extends GameState> last = attempt(sealed, "3 show ZIP");

    assertThat(totals(sealed)).containsExactly(0, 0, 0);
    assertThat(story(last)).isEqualTo("Seat 3 moved. Seat 1 is next. Seat 2 won");
    assertThat(position(last.state().toString()))
        .isEqualTo(
            "shown CAT; shown ZIP; unseen; hidden 1 E E N; hidden 2 D O G; secrets 2 JAM; hidden 3; ");
    assertThat(last.state().toData()).containsEntry("position", List.of("shown CAT", "shown ZIP"));
  }

  @Test
  void aGuessKeepsWhatTheSeatSeesAndDealsTheRest() {
    Bluff.Table view = START.viewFor(TWO);
    GameState guess = view.guess(Shuffle.exactly(TileSet.english().parse("EEN ZIP CAT")));

    assertThat(position(guess.snapshot()))
        .isEqualTo("bag C A T; hidden 1 E E N; hidden 2 D O G; hidden 3 Z I P; ");
    assertThat(guess.viewFor(TWO)).isEqualTo(view);
    assertThat(view.unseenTiles()).hasSize(9);
  }

  @Test
  void movesAreJudgedAndListedByTheMoversOwnView() {
    assertThat(START.viewFor(TWO).listsMoves()).isTrue();
    assertThat(START.viewFor(TWO).movesFor(TWO))
        .map(START.view()::formatMove)
        .containsExactly("show DOG");
    assertThat(refusal(attempt(START, "1 show COG")))
        .isEqualTo("[letters-missing {letters=OG}] COG needs O and G, which are not there");
    assertThat(codes(attempt(START, "4 show CAT"))).containsExactly("no-such-seat");
    assertThat(refusal(START.attempt(InkwellMove.pass(ONE)))).endsWith("not a move in Bluff");
    assertThat(START.view().toData(START.parseMove(ONE, "Show cat")))
        .isEqualTo(Map.of("type", "show", "seat", 1, "text", "show CAT"));
    assertUnreadable(
        () -> START.parseMove(ONE, "fold"), "seal, show, swap or resign, not \"fold\"");
  }

  @Test
  void aViewSaysWhetherItListsMoves() {
    View race = TakeTwo.standard().deal(1).view();

    assertThat(race.listsMoves()).isFalse();
    assertThatIllegalStateException()
        .isThrownBy(() -> race.movesFor(ONE))
        .withMessage("take-two does not list its moves");
    assertThat(GAME.builder().lexicon(word -> true).build().deal(1).view().listsMoves()).isFalse();
    assertThat(Inkwell.standard().deal(1).view().listsMoves()).isTrue();
    assertThat(
            Inkwell.builder()
                .lexicon(word -> true)
                .freePass(true)
                .build()
                .deal(1)
                .view()
                .listsMoves())
        .isFalse();
  }

  @Test
  void aValidatorSeesTheMoveWithTheMoversView() {
    Rules rules =
        GAME.builder(RULES)
            .validator(
                "tell",
                proposal ->
                    List.of(
                        Violation.of(
                            "told",
                            proposal.view().formatMove(proposal.move())
                                + proposal.view().hiddenTiles(proposal.seat()))))
            .build();
    GameState game = rules.restore(START.snapshot() + "validator tell\n");

    assertThat(refusal(attempt(game, "2 show go"))).isEqualTo("[told] show GO[D, O, G]");
    assertThat(game.viewFor(TWO).movesFor(TWO)).isEmpty();
  }

  @Test
  void theTurnSkipsThoseWhoHaveResigned() {
    assertThat(story(attempt(played(START, "2 resign"), "1 seal A"))).endsWith("Seat 3 is next");
    assertThat(story(attempt(RULES.deal(1), "1 resign")))
        .isEqualTo("Seat 1 resigned. Seat 1 is next. The game is over");
  }

  @Test
  void theLogGivesNoSecretAway() {
    assertThat(Logs.during(() -> codes(attempt(played(START, "1 seal QUIZ"), "1 show QUIZ"))))
        .containsExactly("FINE bluff: seat 1 moved", "FINE bluff: seat 1 refused");
  }

  @Test
  void aRecordIsReadByItsRulesWithoutInstallingTheGame() {
    GameRecord<State<Bluff.Table>> record =
        GameRecord.of(START).play(START.parseMove(ONE, "swap C"));

    assertThat(RecordReader.standard().withRules(RULES).parse(record.toText()).orElseThrow())
        .isEqualTo(record);
    assertThat(restore("bag CATDOGE").viewFor(TWO).hiddenTiles(TWO)).hasToString("[D, O, G]");
  }

  @Test
  void theKitRefusesWhatNoGameCouldHold() {
    assertUnreadable(
        () -> restore("bag CAT; tiles english"), "line 4, column 1: the deal takes 6 tiles");
    assertUnreadable(
        () -> restore("shown ZAP; hidden 1 Z"), "there are 2 of Z, but the english set has 1");
    assertUnreadable(
        () -> restore("bag Z; hidden 1 Z; shown A"), "line 5, column 10: there are 2 of Z");
    assertUnreadable(() -> restore("hidden 1 ?"), "Bluff is played without blanks");
    assertUnreadable(() -> restore("hidden 1 3"), "\"3\" is not a letter");
    assertUnreadable(() -> restore("hidden 3 A"), "there is no seat 3");
    assertUnreadable(() -> restore("hidden 1 A; hidden 1 B"), "already a line \"hidden 1\"");
    assertUnreadable(() -> restore("secrets 1 a\u0007"), "must be one word");
    assertUnreadable(() -> restore("shown A B"), "expected the line to end");
    assertUnreadable(() -> restore("rule deal 3"), "its rules are rack");
    assertUnreadable(() -> parseView("unseen AB; hidden 1 3"), "seat 1 cannot hide 3 tiles");
    assertUnreadable(() -> parseView("unseen AB; hidden 1 -1"), "seat 1 cannot hide -1 tiles");
    assertThat(parseView("unseen AB; hidden 1 0; hidden 2 2").bagSize()).isZero();
    assertUnreadable(() -> inkwell("hidden 1 A"), "Inkwell has no line \"hidden\"");
  }

  @Test
  void misuseOfTheKitFailsClearly() {
    Position<List<Word>> position = GAME.position(RULES, 2);
    Dealer dealer = position.dealer();
    dealer.setSecrets(ONE, List.of("7"));

    assertThat(dealer.secrets(ONE)).containsExactly("7");
    assertThat(dealer.draw(0)).isEmpty();
    assertThatIllegalArgumentException().isThrownBy(() -> dealer.draw(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> dealer.setSecrets(ONE, List.of("a b")));
    assertThatIllegalStateException().isThrownBy(position::read).withMessageContaining("no text");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RULES.value(Inkwell.GAME.houseRules().get(1)))
        .withMessage("bluff has no rule inkwell");
    assertThat(GAME).isNotEqualTo(Inkwell.GAME).hasToString("bluff");
  }

  @Test
  void aTextCannotHoldMoreTilesThanTheSetInAllItsPlacesTogether() {
    assertUnreadable(() -> restore("hidden 1 Z; shown ZIP"), "there are 2 of Z");
  }

  @Test
  void aGamesOwnMistakesAreNamed() {
    Position<List<Word>> byHand = GAME.position(RULES, 2);
    Dealer withoutSecrets = new Dealer(Inkwell.builder().lexicon(WORDS).build(), 2);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> byHand.dealer().draw(-1))
        .withMessage("a draw cannot be of -1 tiles");
    assertThatIllegalStateException()
        .isThrownBy(() -> withoutSecrets.hiddenTiles(ONE))
        .withMessage("to hide anything, inkwell must override keepsSecrets");
    assertThatIllegalStateException()
        .isThrownBy(() -> readWith(position -> position.once("bag", line -> {}).read()))
        .withMessage("the keyword bag is taken");
    assertThatIllegalStateException()
        .isThrownBy(() -> readWith(position -> {}))
        .withMessage("bluff must call read on its position");
  }

  private static void readWith(Consumer<Position<List<Word>>> reading) {
    new Bluff() {
      @Override
      protected List<Word> read(Position<List<Word>> position) {
        reading.accept(position);
        return List.of();
      }
    }.builder().lexicon(WORDS).build().restore("tilewright 1\ngame bluff\nplayers 2\nshown CAT");
  }

  @Test
  void aSwapKeepsTheRestOfTheRack() {
    assertThat(position(played(START, "1 swap A").viewFor(ONE).toText()))
        .contains("hidden 1 C T E;");
  }

  @Test
  void aGameIsKnownByItsNameInLowerCase() {
    assertThat(GAME).hasSameHashCodeAs(new Bluff()).doesNotHaveSameHashCodeAs(new Toy());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Toy("Toy"))
        .withMessage("Toy must be in lower case");
  }

  @Test
  void aBlankCannotBeLaidInAGameWithoutBlanks() {
    GameState game =
        new Toy() {
          @Override
          String parse(LineReader line) {
            return line.laidTiles("a word").toString();
          }
        }.start();

    assertUnreadable(() -> game.parseMove(ONE, "say C?AT"), "Toy is played without blanks");
  }

  @Test
  void anUnfinishedPositionMustWaitOnSomebody() {
    Toy stuck =
        new Toy() {
          @Override
          protected Table view(Contents<List<String>> contents) {
            return new Table(contents) {
              @Override
              protected boolean isWaitingOn(Seat seat) {
                return facts().isEmpty();
              }
            };
          }
        };

    assertUnreadable(
        () -> stuck.start().rules().restore("tilewright 1\ngame toy\nplayers 2\nsaid stop\n"),
        "nobody who is still in can move");
  }
}
