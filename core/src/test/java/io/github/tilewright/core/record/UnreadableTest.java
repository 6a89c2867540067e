package io.github.tilewright.core.record;

import static io.github.tilewright.core.testing.Games.READER;
import static io.github.tilewright.core.testing.Games.WORDS;
import static io.github.tilewright.core.testing.Games.assertUnreadable;
import static io.github.tilewright.core.testing.Games.inkwell;
import static io.github.tilewright.core.testing.Games.inkwellText;
import static io.github.tilewright.core.testing.Games.takeTwoText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every way for a text to be unreadable, with its line, its column and its cause. */
class UnreadableTest {
  private static final int LIMIT = 16 << 20;

  private static void assertFault(Runnable reading, String place, String reason) {
    NotationException fault = catchThrowableOfType(NotationException.class, reading::run);
    assertThat(fault).as("a fault").isNotNull();
    assertThat(fault.line() + ":" + fault.column() + " " + fault.reason())
        .startsWith(place + " " + reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ' ; # nothing' | 1:1 | the text is empty; it should begin "tilewright 1"
          ; game inkwell | 2:1 | the first line should be "tilewright 1", not "game inkwell"
          tilewright-view 1 | 1:1 | the first line should be "tilewright 1"
          tilewright | 1:11 | expected the format's version, but the line ends
          tilewright 2 | 1:12 | format version 2 is newer than this library, which reads version 1
          tilewright 0 | 1:12 | there is no format version 0
          tilewright 1 game | 1:14 | expected the line to end, not "game"
          tilewright 1; players 2 | 2:1 | the game line is missing
          tilewright 1; game inkwell; 1 pass | 2:1 | the players line is missing
          tilewright 1; game chess | 2:6 | expected inkwell or take-two, not "chess"
          tilewright 1; game inkwell now; players 2 | 2:14 | expected the line to end, not "now"
          """)
  void firstLines(String lines, String place, String reason) {
    assertFault(() -> READER.parse(lines.replace("; ", "\n")), place, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          players 9 | 3:9 | a game has 1 to 8 players, not 9
          players two | 3:9 | expected the number of players, not "two"
          players 2; players 2 | 4:1 | there is already a players line
          name 3 Cy | 4:8 | there is no seat 3 in a game for 2
          name 1 | 4:6 | a name has 1 to 200 characters
          name 1 Ada; name 1 Bo | 5:6 | seat 1 already has a name
          tiles klingon | 4:7 | no tile set is named "klingon"
          tiles mine A:1 | 4:12 | "A:1" is not TILE:COUNT:VALUE
          tiles german; rule rack 5 | 4:1 | the list words.txt is not in the alphabet of the german tiles
          lexicon | 4:8 | expected the name of a lexicon, but the line ends
          lexicon other | 4:9 | this game was played with the lexicon "other", not words.txt
          lexicon a b c | 4:13 | expected the line to end, not "c"
          rule rack | 4:10 | expected the rule's value, but the line ends
          rule rack 13 | 4:11 | the rule rack can be 2 to 12, not "13"
          rule draw 2 | 4:11 | inkwell has no rule "draw"
          rule rack 5; rule RACK 6 | 5:6 | the rule "rack" is already set
          rule rack 4; rule min-word 5; bag E | 5:1 | min-word 5 is more than a rack of 4 holds
          bag E; 1 take E; rule pass free | 6:1 | expected a seat number, since the moves have begun, not "rule"
          bag E; 99999999999 pass | 5:1 | expected a seat number
          bag E; 1 | 5:2 | expected a move, but the line ends
          bag E; 1  write wa7er | 5:10 | "wa7er" is not made of this game's letters
          bag E; 1 call | 5:3 | expected take, write, steal, pass or resign, not "call"
          """)
  void headersAndMoves(String lines, String place, String reason) {
    assertFault(() -> READER.parse(inkwellText(lines)), place, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hand 1 A | 4:1 | Inkwell has no line "hand"
          bag Z; inkwell Z; turn 1 | 5:9 | there are 2 of Z, but the english set has 1
          rack 1 Q; rack 2 Q | 5:8 | there are 2 of Q
          word 1 PIZZA | 4:8 | there are 2 of Z
          bag E ? | 4:5 | Inkwell is played without blanks
          inkwell ? | 4:9 | Inkwell is played without blanks
          rack 1 ? | 4:8 | Inkwell is played without blanks
          bag E 7 | 4:5 | "7" is not a letter of this alphabet
          bag E; bag S | 5:1 | there is already a line "bag"
          rack 1 E; rack 01 S | 5:6 | there is already a line "rack 1"
          rack 1 AAAAAAAA | 4:8 | a rack holds 7 letters, not 8
          rack 3 E | 4:8 | there is no seat 3
          rack E | 4:6 | expected a seat number, not "E"
          rule inkwell 1; inkwell E S | 5:9 | the inkwell holds 1 letters, not 2
          word 1 AT | 4:8 | AT is shorter than 3 letters
          word 3 CAT | 4:8 | there is no seat 3
          word 1 CAT 3001 | 4:12 | a word cannot have 3001 flourishes
          word 1 CAT 1 2 | 4:14 | expected the line to end, not "2"
          turn 0 | 4:6 | there is no seat 0
          resigned 3 | 4:10 | there is no seat 3
          players 3; inkwell E; resigned 1 | 5:1 | seat 1 has resigned, and cannot have the turn
          resigned 1; resigned 2 | 5:1 | the last player left cannot have resigned
          resigned 2; over no | 5:1 | too many have resigned for the game to go on
          inkwell E; over yes | 5:1 | the game cannot be over while a player can move
          over maybe | 4:6 | expected yes or no, not "maybe"
          turn 2; quiet | 5:1 | a round of passes counts only under pass free
          """)
  void inkwellPositions(String lines, String place, String reason) {
    assertFault(() -> READER.parse(inkwellText(lines)), place, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rack 1 A | 4:1 | Take Two has no line "rack"
          name 1 Ada | 4:1 | the deal takes 10 tiles, but the bag has 0
          bag AAAAAAAAA; ready 1 | 4:1 | the deal takes 10 tiles, but the bag has 9
          hand 1 ??; bag ? | 5:5 | there are 3 of ?, but the english set has 2
          hand 1 A; hand 1 E | 5:6 | there is already a line "hand 1"
          grid 1 CAT; hand 1 CA; hand 2 T | 4:8 | the grid needs T, which the hand lacks
          hand 1 AT; grid 1 0,10000 AT | 5:8 | the cell 0,10001 is beyond the limit of ±10000
          hand 1 AT; 1 lay -10001,0 AT | 5:7 | the cell -10001,0 is beyond the limit of ±10000
          hand 1 AT; 1 lay 0,0 A7 | 5:11 | "7" is not a letter of this alphabet
          ready 1; hand 1 A | 4:1 | a player can be ready only while the tiles are face down
          stuck 1; stuck 2 | 5:1 | the building phase has nobody left to wait for
          bag AAAAAEEEEE; ready 1; ready 2 | 4:1 | the dealt phase has nobody left to wait for
          players 3; stuck 1; resigned 1 | 5:1 | a player who has finished cannot be ready or stuck
          phase over; stuck 1 | 5:1 | a player who has finished cannot be ready or stuck
          hand 1; resigned 1; resigned 2 | 6:1 | the last player left cannot have resigned
          draws 0; stuck 1 2 | 5:9 | expected the line to end, not "2"
          draws -1 | 4:7 | there cannot have been -1 draws
          draws 1000000; bag E | 4:7 | there cannot have been 1000000 draws
          phase dealt | 4:7 | expected building, settling or over, not "dealt"
          phase over; bag E | 5:1 | building cannot have ended while the bag has tiles
          phase settling | 4:1 | the settling phase has nobody left to wait for
          hand 1 ATGO; grid 1 AT.GO; phase over | 6:1 | the game cannot be over while a player has a piece to choose
          kept 1 0,0; hand 1 ATGO; grid 1 AT.GO | 4:8 | seat 1 has had no piece to choose
          kept 1 0,0; hand 1 AT; grid 1 AT; phase over | 4:8 | seat 1 has had no piece to choose
          kept 1 0,0; hand 1 ATGO; grid 1 AT.GO; phase over; rule keep best | 4:8 | seat 1 has had no piece to choose
          kept 1 0,2; hand 1 ATGO; grid 1 AT.GO; phase over | 4:8 | no piece lies on 0,2
          """)
  void takeTwoPositions(String lines, String place, String reason) {
    assertFault(() -> READER.parse(takeTwoText(lines)), place, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tiles french | 4:7 | the tile set here is "french", but these rules have english
          lexicon english-1 | 4:9 | this game was played with the lexicon "english-1", not words.txt
          scorer plain | 4:1 | the scorer here is "[plain]", but these rules have []
          validator dry | 4:1 | the validator here is "[dry]", but these rules have []
          rule rack 6 | 4:1 | the rule rack here is "6", but these rules have 7
          bag E; 1 take E | 5:1 | a position cannot have moves; read this as a record
          unseen E | 4:1 | Inkwell has no line "unseen"
          """)
  void rulesRestoreOnlyTheirOwnSnapshots(String lines, String place, String reason) {
    Inkwell rules = Inkwell.builder().lexicon(WORDS).build();
    assertFault(() -> rules.restore(inkwellText(lines)), place, reason);
  }

  @Test
  void aSnapshotAViewAndAnotherGameAreNeverTakenForEachOther() {
    GameState game = inkwell("bag E");
    Rules house = game.rules().toBuilder().houseRule("pass", "free").build();

    assertUnreadable(
        () -> game.rules().restore(game.view().toText()), "should be \"tilewright 1\"");
    assertUnreadable(
        () -> game.rules().parseView(game.snapshot()), "should be \"tilewright-view 1\"");
    assertUnreadable(
        () -> TakeTwo.standard().restore(game.snapshot()),
        "line 2, column 6: the game here is \"inkwell\"");
    assertUnreadable(() -> house.restore(game.snapshot()), "the rule pass here is \"forced\"");
  }

  @Test
  void aRecordHasAtMostSixteenMegabytes() throws IOException {
    String refused = inkwellText("bag E; 2 pass");
    String largest = refused + "#".repeat(LIMIT - refused.length());
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '#';
          }
        };

    assertThat(READER.read(new ByteArrayInputStream(largest.getBytes(UTF_8))).refusedLine())
        .hasValue(5);
    assertUnreadable(() -> READER.parse(largest + "#"), "larger than the limit of 16 MB");
    assertUnreadable(() -> READER.read(endless), "larger than the limit of 16 MB");
  }

  @Test
  void theOpeningHasLimitsOfItsOwn() {
    assertFault(
        () -> READER.parse(inkwellText("word 1 CAT; ".repeat(20_000))),
        "20001:1",
        "there are more than 20000 lines before the moves");
    assertFault(
        () -> READER.parse(inkwellText("bag " + "E".repeat(100_001))),
        "4:5",
        "this is longer than the limit of 100000 characters");
    assertFault(
        () -> READER.parse(inkwellText("bag " + "E".repeat(100_000))),
        "4:5",
        "there are 100000 of E");
  }

  @Test
  void aMessageIsShortAndHarmless() {
    assertFault(
        () -> READER.parse(inkwellText("\u001b[2J" + "x".repeat(1000))),
        "4:1",
        "Inkwell has no line \"<U+001B>[2j" + "x".repeat(36) + "…\"");
  }
}
