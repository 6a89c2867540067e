package io.github.tilewright.core.steal;

import static io.github.tilewright.core.steal.Attempt.minus;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;

/**
 * The steal rule, and its proof. Each property is checked on every steal that can be tried with
 * short words of A, B and C, and on thousands tried in whole games on the bundled list.
 */
class StealProperties {
  private static final List<Attempt> SMALL = Attempts.withThreeLetters();
  private static final List<Attempt> IN_GAMES = Attempts.inWholeGames();
  private static final List<Attempt> TRIED =
      Stream.concat(SMALL.stream(), IN_GAMES.stream()).toList();
  private static final List<Attempt> STEALS = TRIED.stream().filter(Attempt::accepted).toList();

  @Example
  void rateMakesWaterAndStoneMakesHonestButNotHose() {
    assertThat(Attempts.of("RATE", "W", "WATER").reasons()).isEmpty();
    assertThat(Attempts.of("STONE", "H", "HONEST").reasons()).isEmpty();
    assertThat(Attempts.of("STONE", "H", "HOSE").reasons())
        .containsExactly("drops-letters", "not-longer");
  }

  @Example
  void aStealKeepsEveryLetter() {
    assertThat(STEALS).allMatch(steal -> minus(steal.old(), steal.word()).isEmpty());
  }

  @Example
  void aStealIsLonger() {
    assertThat(STEALS).allMatch(steal -> steal.word().length() > steal.old().length());
  }

  @Example
  void aStealCostsExactlyTheAddedLetters() {
    assertThat(STEALS).allMatch(steal -> steal.paid().equals(minus(steal.word(), steal.old())));
  }

  @Example
  void anyOrderOfTheOldLettersAndSomeOfTheRackWillDo() {
    assertThat(TRIED)
        .filteredOn(tried -> !dropsLetters(tried) && isLonger(tried) && !lacksLetters(tried))
        .allMatch(Attempt::accepted);
  }

  @Example
  void aWordThatChangesHandsGainsOneFlourish() {
    assertThat(STEALS).allMatch(steal -> steal.flourishesGained() == (steal.ownWord() ? 0 : 1));
  }

  @Example
  void aRefusalGivesEachReasonExactlyWhenItApplies() {
    assertThat(TRIED)
        .allMatch(tried -> tried.reasons().contains("drops-letters") == dropsLetters(tried))
        .allMatch(tried -> tried.reasons().contains("not-longer") == !isLonger(tried))
        .allMatch(tried -> tried.reasons().contains("letters-missing") == lacksLetters(tried));
  }

  @Example
  void theCasesThatCouldBreakThesePropertiesAreTried() {
    Attempts.assertEveryCaseIsMet(SMALL);
    Attempts.assertEveryCaseIsMet(IN_GAMES);
  }

  private static boolean dropsLetters(Attempt tried) {
    return !minus(tried.old(), tried.word()).isEmpty();
  }

  private static boolean isLonger(Attempt tried) {
    return tried.word().length() > tried.old().length();
  }

  private static boolean lacksLetters(Attempt tried) {
    return !minus(tried.word(), tried.old() + tried.rack()).isEmpty();
  }
}
