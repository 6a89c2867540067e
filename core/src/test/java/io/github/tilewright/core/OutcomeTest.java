package io.github.tilewright.core;

import static io.github.tilewright.core.testing.Games.ONE;
import static io.github.tilewright.core.testing.Games.TWO;
import static io.github.tilewright.core.testing.Games.attempt;
import static io.github.tilewright.core.testing.Games.inkwell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outcomes, their violations, and the exceptions made of them. */
class OutcomeTest {
  private static final Violation NO = Violation.of("no", "it may not be");

  @Test
  void anOutcomeHasEventsOrReasons() {
    Outcome<? extends GameState> accepted = attempt(inkwell("rack 2 CAT"), "1 pass");
    Outcome<String> refused = Outcome.refused("same", List.of(NO));

    assertThat(accepted.map(GameState::waitingOn))
        .isEqualTo(Outcome.accepted(List.of(TWO), accepted.events()));
    assertThat(accepted).hasToString("accepted [Passed[seat=Seat 1], TurnBegan[seat=Seat 2]]");
    assertThat(refused.map(String::length)).isEqualTo(Outcome.refused(4, List.of(NO)));
    assertThat(refused).hasToString("refused [no]");
    assertThatIllegalArgumentException().isThrownBy(() -> Outcome.refused("same", List.of()));
  }

  @Test
  void eventsCallPlayersByTheNamesGiven() {
    List<Event> events =
        attempt(inkwell("rack 2 S; word 1 CAT; turn 2"), "2 steal CAT CATS").events();

    assertThat(events)
        .map(event -> event.describe(Map.of(ONE, "Ada", TWO, "Bo")::get))
        .containsExactly("Bo stole CAT from Ada to make CATS", "CATS gained a flourish", "Bo won");
  }

  @Test
  void detailsKeepTheirOrderAndTheLastValue() {
    Violation detailed = NO.with("b", 1).with("a", 2).with("b", 3);

    assertThat(detailed.details()).containsExactly(entry("b", "3"), entry("a", "2"));
    assertThat(detailed.message()).isEqualTo("it may not be");
    assertThat(NO.details()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CAT is short; CAT is odd; CAT is old | CAT is short, is odd, and is old
          CAT is short; CATS is odd | CAT is short, and CATS is odd
          the rack is full; the inkwell is dry | the rack is full, and the inkwell is dry
          A plural is too easy; A name is no word | A plural is too easy, and A name is no word
          CEL·LA is short; CEL·LA is odd | CEL·LA is short, and is odd
          SPIN̈AL is short; SPIN̈AL is odd | SPIN̈AL is short, and is odd
          Ada is out; Ada is late | Ada is out, and Ada is late
          no; never | no, and never
          """)
  void aSentenceNamesItsWordOnce(String messages, String sentence) {
    List<Violation> violations =
        Stream.of(messages.split("; ")).map(message -> Violation.of("code", message)).toList();
    assertThat(Violation.explain(violations)).isEqualTo(sentence);
  }

  @Test
  void anIllegalMoveSurvivesSerialization() throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(new IllegalMoveException(List.of(NO)));
    }
    IllegalMoveException read =
        (IllegalMoveException)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

    assertThat(read).hasMessage("it may not be");
    assertThat(read.violations()).isEmpty();
  }

  @Test
  void anyNumberMakesASeat() {
    assertThat(IntStream.of(0, 1, 8, 9).mapToObj(Seat::of).toList())
        .isSorted()
        .hasToString("[Seat 0, Seat 1, Seat 8, Seat 9]");
    assertThat(Seat.upTo(8)).hasSize(8).startsWith(ONE, TWO);
  }

  @Test
  void theReasonForAForfeitHasAtMost64Characters() {
    assertThat(Ruling.forfeit(ONE, "X".repeat(64)).reason()).hasValue("x".repeat(64));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Ruling.forfeit(ONE, "x".repeat(65)))
        .withMessage("a reason has at most 64 characters");
  }
}
