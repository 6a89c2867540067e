package io.github.tilewright.core.kit;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.THREE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.codes;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.played;
import static io.github.tilewright.core.testing.Games.refusal;
import static io.github.tilewright.core.testing.Games.story;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.record.Replay;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class RulingsTest {
  private static final List<Ruling> RULINGS =
      List.of(
          Ruling.stop(),
          Ruling.draw(),
          Ruling.abort(),
          Ruling.forfeit(ONE, "time"),
          Ruling.forfeit(TWO, "absent"),
          Ruling.forfeit(TWO, "cheating"));
  private static final String TABLE = "inkwell E S; word 2 WATER; word 1 CAT";
  private static final GameState TWO_LEADS = inkwell("players 3; " + TABLE);

  /** It names its own winner, but only at its own end, and its lines begin with {@code host}. */
  private static final class Party extends Bluff {
    @Override
    protected List<Word> read(Position<List<Word>> position) {
      List<Word> words = new ArrayList<>();
      position.repeated("host", line -> words.add(line.word("a word"))).read();
      return List.copyOf(words);
    }

    @Override
    protected Table view(Contents<List<Word>> contents) {
      return new Table(contents) {
        @Override
        public List<Seat> winners() {
          return isOver() ? List.of(Seat.of(facts().get(1).length())) : List.of();
        }

        @Override
        protected void write(LineWriter lines) {
          lines.addBag();
          facts().forEach(word -> lines.add("host", word));
        }
      };
    }
  }

  private static GameState deal(Bluff game) {
    Rules rules = game.builder().lexicon(WORDS).build();
    return rules.deal(3, Shuffle.exactly(TileSet.english().parse("CAT DOG ZIP EEN")));
  }

  @Test
  void aStopLetsTheScoresDecideADrawIsSharedAndAnAbortHasNoWinner() {
    GameState game = TWO_LEADS.play(Move.resign(THREE));

    assertThat(story(game.attempt(Ruling.stop()))).isEqualTo("The game was stopped. Seat 2 won");
    assertThat(story(game.attempt(Ruling.draw())))
        .isEqualTo("The game was declared a draw. Seat 1 and Seat 2 shared the win");
    assertThat(story(game.attempt(Ruling.abort())))
        .isEqualTo("The game was aborted. The game is over");
    assertThat(game.play(Ruling.draw()).toData())
        .containsAllEntriesOf(
            Map.of("over", true, "ending", "draw", "winners", List.of(1, 2), "due", List.of()))
        .containsEntry("waitingOn", List.of())
        .containsEntry("turn", 1);
  }

  @Test
  void aForfeitIsAResignationWithAReason() {
    Outcome<? extends GameState> outcome = TWO_LEADS.attempt(Ruling.forfeit(ONE, "Time"));
    GameState game = outcome.state();

    assertThat(story(outcome)).isEqualTo("Seat 1 ran out of time. Seat 2 to play");
    assertThat(outcome.events().get(0)).isInstanceOf(Event.Resigned.class);
    assertThat(outcome.events().get(0).toData())
        .isEqualTo(Map.of("type", "forfeited", "seat", 1, "reason", "time"));
    assertThat(game.snapshot())
        .isEqualTo(
            TWO_LEADS
                .play(Move.resign(ONE))
                .snapshot()
                .replace("resigned 1", "resigned 1 forfeit time"));
    assertThat(game.view().forfeitReasonOf(ONE)).hasValue("time");
    assertThat(game.toData())
        .containsEntry("forfeits", List.of(Map.of("seat", 1, "reason", "time")))
        .doesNotContainKey("ending");
    assertThat(refusal(attempt(game, "1 pass")))
        .isEqualTo("[resigned] you have forfeited the game");
  }

  @Test
  void aFinishedGameNamesItsEnding() {
    assertThat(TWO_LEADS.view().howItEnded()).isEmpty();
    assertThat(inkwell("word 1 CAT").view().howItEnded()).hasValue("played");
    assertThat(played(TWO_LEADS, "1 resign; 2 resign").view().howItEnded()).hasValue("resignation");
    assertThat(played(TWO_LEADS.play(Ruling.forfeit(ONE, "time")), "2 resign").view().howItEnded())
        .hasValue("forfeit");
    assertThat(TWO_LEADS.play(Ruling.forfeit(ONE, "time")).play(Ruling.abort()).view().howItEnded())
        .hasValue("abort");
  }

  @Test
  void aRulingIsRefusedOnlyAfterTheEndOrForASeatThatIsNotIn() {
    assertThat(codes(TWO_LEADS.play(Ruling.stop()).attempt(Ruling.abort())))
        .containsExactly("game-over");
    assertThat(codes(TWO_LEADS.attempt(Ruling.forfeit(Seat.of(0), "time"))))
        .containsExactly("no-such-seat");
    assertThat(refusal(played(TWO_LEADS, "3 resign").attempt(Ruling.forfeit(THREE, "absent"))))
        .isEqualTo("[resigned] that player has already left the game");
    for (String reason : List.of("", "too slow", "a\nhost abort", "x".repeat(65))) {
      assertThatIllegalArgumentException().isThrownBy(() -> Ruling.forfeit(ONE, reason));
    }
  }

  @ParameterizedTest
  @FieldSource("RULINGS")
  void everyTextOfARuledGameReadsBack(Ruling ruling) {
    List<GameState> starts =
        List.of(
            TWO_LEADS,
            Inkwell.builder().lexicon(WORDS).build().deal(2),
            TakeTwo.builder().lexicon(WORDS).build().deal(3),
            played(deal(new Bluff()), "1 seal JAM; 2 show DOG"),
            played(deal(new Party()), "2 show DOG"));
    for (GameState start : starts) {
      GameRecord<GameState> record = GameRecord.of(start).play(ruling).withNote(0, "Why");
      GameState end = record.state();
      RecordReader reader = RecordReader.standard().withRules(start.rules());

      assertThat(record.toText()).endsWith("\n\n# Why\n" + ruling + "\n");
      assertThat(reader.parse(record.toText()).orElseThrow()).isEqualTo(record);
      assertThat(record.moves()).containsExactly(ruling);
      assertThat(record.undo().state()).isEqualTo(start).isNotEqualTo(end);
      assertThat(reader.parse(end.snapshot()).orElseThrow()).isEqualTo(GameRecord.of(end));
      assertThat(start.rules().parseView(end.view().toText())).isEqualTo(end.view());
    }
  }

  @ParameterizedTest
  @FieldSource("RULINGS")
  void noPlayersTextIsARuling(Ruling ruling) {
    String text = TWO_LEADS.view().formatMove(ruling);

    assertThat(TWO_LEADS.view().toData(ruling)).containsEntry("type", "ruling");
    assertUnreadable(() -> TWO_LEADS.parseMove(ruling.seat(), text), "expected take");
    assertUnreadable(() -> TWO_LEADS.parseMove(ruling.seat(), text.substring(5)), "expected take");
    assertUnreadable(() -> inkwell(TABLE + "; 0 " + text), "expected take");
  }

  @ParameterizedTest
  @FieldSource("RULINGS")
  void rulingsAreTranslated(Ruling ruling) {
    Event event = TWO_LEADS.attempt(ruling).events().get(0);

    for (String language : List.of("fr", "de", "es")) {
      Wording wording = Wording.of(Locale.forLanguageTag(language)).withNames(Seat::toString);
      assertThat(wording.describe(event)).isNotEqualTo(event.describe()).doesNotContain("{");
    }
  }

  @Test
  void aRulingOverrulesAGamesOwnWinners() {
    Outcome<? extends GameState> outcome = deal(new Party()).attempt(Ruling.draw());

    assertThat(outcome.state().winners()).containsExactly(ONE, TWO, THREE);
    assertThat(outcome.state().toData()).containsEntry("winners", List.of(1, 2, 3));
    assertThat(story(outcome)).endsWith("shared the win");
  }

  @Test
  void aGameThatHasItsOwnHostLinesKeepsThem() {
    RecordReader reader = RecordReader.standard().withRules(deal(new Party()).rules());
    String start = "tilewright 1\ngame bluff\nplayers 2\n";

    assertThat(reader.parse(start + "# A word\nhost STOP\n").record().size()).isZero();
    assertThat(reader.parse(start + "\nhost CAT\n").record().size()).isZero();
    assertThat(reader.parse(start + "host STOP\n\nhost stop\n").record().moves())
        .containsExactly(Ruling.stop());
  }

  @Test
  void rulingsAreReadAsPeopleTypeThem() {
    String text = inkwellText("players 3; " + TABLE + "; HOST Forfeit 3 TIME; host  draw; 1 pass");
    Replay replay = READER.parse(text);

    assertThat(replay.record().moves())
        .containsExactly(Ruling.forfeit(THREE, "time"), Ruling.draw());
    assertThat(replay.refusedLine()).hasValue(9);
    assertThat(inkwell(TABLE + "; 1 take E; host stop").view().howItEnded()).hasValue("stop");
  }

  @Test
  void aDamagedRulingIsUnreadable() {
    assertUnreadable(() -> inkwell(TABLE + "; host stp"), "line 7, column 6: expected forfeit");
    assertUnreadable(() -> inkwell(TABLE + "; host forfeit 1"), "expected a reason");
    assertUnreadable(() -> inkwell(TABLE + "; host stop now"), "expected the line to end");
    assertUnreadable(() -> inkwell(TABLE + "; resigned 1 forfeit"), "expected a reason");
    assertUnreadable(() -> inkwell(TABLE + "; host-ended soon"), "has no line");
    assertUnreadable(() -> inkwell(TABLE + "; resigned 1; host-ended stop"), "already over");
  }

  @Test
  void byDefaultThoseWaitedOnAreDueAndHaveNoIdleMove() {
    GameState game = played(deal(new Bluff()), "2 resign");

    assertThat(game.view().dueSeats()).containsExactly(ONE, THREE);
    assertThat(game.viewFor(ONE).idleMoveFor(ONE)).isEmpty();
  }
}
