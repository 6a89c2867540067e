package io.github.tilewright.core.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert;

/**
 * Games for examples, written as the lines of a record with {@code ;} between them. They are for
 * two players unless they begin with a {@code players} line, and use the words of the worked cases.
 */
public final class Games {
  public static final Seat ONE = Seat.of(1);
  public static final Seat TWO = Seat.of(2);
  public static final Seat THREE = Seat.of(3);
  public static final WordList WORDS = readWords();
  public static final RecordReader READER = RecordReader.standard().withLexicon(WORDS);

  private Games() {}

  private static WordList readWords() {
    try {
      return WordList.read(Path.of("src/test/resources/cases/words.txt"), Alphabet.english());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static InkwellState inkwell(String lines) {
    return READER.parse(inkwellText(lines)).orElseThrow().as(InkwellState.class).state();
  }

  public static TakeTwoState takeTwo(String lines) {
    return READER.parse(takeTwoText(lines)).orElseThrow().as(TakeTwoState.class).state();
  }

  /** The players are on line 3. */
  public static String inkwellText(String lines) {
    return text("inkwell", lines);
  }

  /** The players are on line 3. */
  public static String takeTwoText(String lines) {
    return text("take-two", lines);
  }

  private static String text(String game, String lines) {
    String players = lines.startsWith("players") ? "" : "players 2\n";
    return "tilewright 1\ngame " + game + "\n" + players + lines.replace("; ", "\n") + "\n";
  }

  /** Attempts a move such as {@code 1 take E}. */
  public static Outcome<? extends GameState> attempt(GameState state, String move) {
    String[] parts = move.split(" ", 2);
    return state.attempt(state.parseMove(Seat.of(Integer.parseInt(parts[0])), parts[1]));
  }

  public static GameState played(GameState start, String moves) {
    GameState state = start;
    for (String move : moves.split("; ")) {
      state = attempt(state, move).orElseThrow();
    }
    return state;
  }

  public static List<String> codes(Outcome<?> outcome) {
    return outcome.violations().stream().map(Violation::code).toList();
  }

  /** The codes with their details, and then the sentence. */
  public static String refusal(Outcome<?> outcome) {
    return outcome.violations() + " " + Violation.explain(outcome.violations());
  }

  /** The events of an accepted move, in words. */
  public static String story(Outcome<?> outcome) {
    outcome.orElseThrow();
    return outcome.events().stream().map(Event::describe).collect(joining(". "));
  }

  public static List<Integer> totals(GameState state) {
    return state.seats().stream().map(seat -> state.score(seat).total()).toList();
  }

  public static void assertUnreadable(ThrowableAssert.ThrowingCallable reading, String message) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(reading)
        .withMessageContaining(message);
  }
}
