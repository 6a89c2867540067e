package io.github.tilewright.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** A faulty game or plug-in fails its suite, with a message that says what is wrong. */
class SuitesBiteTest {
  /** What jqwik has printed. */
  private final StringBuilder report = new StringBuilder();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LEAKS_THE_BAG | nobodyLearns | leaks its bag or hidden tiles through the events
          LEAKS_A_DRAWN_TILE | nobodyLearns | hidden tiles through the outcome's data
          LEAKS_A_RACK_IN_ITS_DATA | nobodyLearns | through the view's data, after the deal
          NAMES_A_TRADED_TILE | nobodyLearns | that left a rack face down
          TRUSTS_ITS_SECRETS | aDamagedSecret | must refuse a damaged secret
          IDLES_ILLEGALLY | aHostCanRule | The idle move of Seat 1 must be their own and legal
          HAS_NOBODY_DUE | aHostCanRule | no clock would run
          SCORES_ONLY_ITS_OWN_END | aHostCanRule | must still give its scores
          LOSES_A_TILE | tilesAreConserved | The game lost [
          DROPS_A_FIELD | everySnapshot | This snapshot drops a field
          DROPS_A_FIELD | aRecordReadsBack | This record
          CHANGES_ITS_FACTS | aMoveLeaves | immutable
          NEVER_ENDS | everyGameEnds | has not ended after 5000 random moves
          LISTS_A_MOVE_TWICE | theLegalMoves | each once
          TRUSTS_WHAT_IS_TYPED | aMistypedMove | -1" in this game
          """)
  void aFaultyGameFails(Auction.Fault fault, String property, String message) {
    Faulty.FAULT.set(fault);

    assertThat(failure(Faulty.Game.class, property)).contains(message);
  }

  @Test
  void aFailureNamesItsCauseAndIsShrunkToAShortRecord() {
    assertThat(failure(Faulty.ShrunkGame.class, "tilesAreConserved"))
        .containsPattern("The game lost \\[.] and gained \\[] by the move . trade");
    String shrunk = report.substring(report.indexOf("Shrunk Sample"), report.indexOf("Original"));
    assertThat(shrunk).contains("game auction", "resign").containsOnlyOnce(" trade ");
  }

  @Test
  void aMoveThatIsMeantToRevealATileIsNoLeak() {
    assertThat(run(Faulty.OpenGame.class, "nobodyLearns").getTestsSucceededCount()).isEqualTo(1);
  }

  @Test
  void aGameThatListsNoMovesIsToldToGiveSome() {
    assertThat(failure(Faulty.GameWithNoMoves.class, "tilesAreConserved"))
        .contains("take-two does not list its moves", "override move");
  }

  @Test
  void aFaultyLexiconFails() {
    assertThat(failure(Faulty.Words.class, "itHasAName")).contains("needs a name");
    assertThat(failure(Faulty.Words.class, "itHasItsWords"))
        .contains("lacks CAFÉ, which games ask for as CAFE");
    assertThat(failure(Faulty.Words.class, "everySearch")).contains("hasPrefix is false for");
  }

  @Test
  void aFaultyScorerFails() {
    assertThat(failure(Faulty.Prices.class, "itAlwaysGives")).contains("the same answer");
    assertThat(failure(Faulty.Prices.class, "aWordsPoints")).contains("the sum of the items");
    assertThat(failure(Faulty.Prices.class, "leftoversThatAre")).contains("another sum");
  }

  @Test
  void aFaultyValidatorFails() {
    assertThat(failure(Faulty.ValidatorWithAMemory.class, "itAlwaysGives"))
        .contains("the same answer");
    assertThat(failure(Faulty.ValidatorWithAMemory.class, "itRefuses")).contains("full stop");
    assertThat(failure(Faulty.IdleValidator.class, "itRefuses"))
        .contains("No try met the case: the validator refuses a move");
  }

  private String failure(Class<?> suite, String property) {
    List<TestExecutionSummary.Failure> failures = run(suite, property).getFailures();
    assertThat(failures).as("failures of %s", property).hasSize(1);
    assertThat(failures.get(0).getException()).isInstanceOf(AssertionError.class);
    return failures.get(0).getException().getMessage();
  }

  /** Runs the property whose name begins with some words, as an outsider's build would. */
  private TestExecutionSummary run(Class<?> suite, String property) {
    PostDiscoveryFilter named =
        test ->
            FilterResult.includedIf(
                test.getUniqueId().getLastSegment().getValue().startsWith(property));
    SummaryGeneratingListener listener =
        new SummaryGeneratingListener() {
          @Override
          public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
            report.append(entry.getKeyValuePairs());
          }
        };
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(suite))
                .filters(EngineFilter.includeEngines("jqwik"), named)
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build(),
            listener);
    return listener.getSummary();
  }
}
