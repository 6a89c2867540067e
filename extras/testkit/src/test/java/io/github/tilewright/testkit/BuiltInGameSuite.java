package io.github.tilewright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.Collection;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.StatisticsReport;

/** The suite for any game, with every rare case demanded, and what else both our games promise. */
@StatisticsReport(onFailureOnly = true)
@PropertyDefaults(tries = 60, edgeCases = EdgeCasesMode.NONE)
abstract class BuiltInGameSuite<S extends GameState> extends GameSuite {
  /** The tiles that have been turned over, found by the game's own methods. */
  abstract List<Tile> faceUp(S state);

  boolean goesByScore(S end) {
    return true;
  }

  @Override
  final void note(String what, boolean met) {
    Coverage.sometimes(what, met);
  }

  @Provide
  @SuppressWarnings("unchecked") // The subclass deals only its own game.
  Arbitrary<Playthrough<S>> ownGames() {
    return games().map(game -> (Playthrough<S>) game);
  }

  @Property(seed = "17")
  void theTilesInSightAreTheFirstOfTheShuffle(@ForAll("ownGames") Playthrough<S> game) {
    boolean dumped = hasAccepted(game, TakeTwoMove.Dump.class);
    for (S state : game.states()) {
      List<Tile> faceUp = faceUp(state).stream().sorted().toList();
      assertThat(faceUp).isEqualTo(Tiles.inSight(state.view()).stream().sorted().toList());
      if (!dumped) {
        assertThat(faceUp).isEqualTo(game.bag().stream().limit(faceUp.size()).sorted().toList());
      }
    }
    Coverage.sometimes("the bag is drawn to its end", !dumped && game.end().view().bagSize() == 0);
  }

  @Property(seed = "5", tries = 150)
  void theHighestScoreWinsAmongThoseWhoHaveNotResigned(@ForAll("ownGames") Playthrough<S> game) {
    S end = game.end();
    Assume.that(goesByScore(end));
    List<Seat> left = stillIn(end);
    List<Seat> unbeaten =
        left.stream().filter(seat -> left.stream().noneMatch(by -> beats(end, by, seat))).toList();
    assertThat(end.winners()).isEqualTo(unbeaten);
    Coverage.sometimes("a tie", unbeaten.size() > 1);
    Coverage.sometimes("nobody wins", unbeaten.isEmpty());
    Coverage.sometimes(
        "the best score has resigned",
        !unbeaten.isEmpty()
            && end.seats().stream().anyMatch(by -> beats(end, by, unbeaten.get(0))));
  }

  private static boolean beats(GameState state, Seat one, Seat other) {
    return state.score(one).total() > state.score(other).total();
  }

  static boolean hasAccepted(Playthrough<?> game, Class<? extends Move> kind) {
    return game.accepted().stream().map(Attempt::move).anyMatch(kind::isInstance);
  }

  static List<String> codes(Attempt<?> attempt) {
    return attempt.violations().stream().map(Violation::code).toList();
  }

  /** Notes the cases of one kind that a try has met. Every one expected must be met by some try. */
  static void eachOf(String what, Collection<String> met, String... expected) {
    for (String one : expected) {
      Coverage.sometimes(what + " " + one, met.contains(one));
    }
  }
}
