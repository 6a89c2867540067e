package io.github.tilewright.bots.internal.inkwell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The expert's opinion of the plays open to the player on turn. Equivalent anagrams count once. */
final class Ranking {
  /** How much of the budget may go on having plays checked, which a validator can make slow. */
  private static final double LISTING_SHARE = 0.5;

  /** How much may go on solving the ending. If that fails, the rest goes on the usual search. */
  private static final double ENDING_SHARE = 0.8;

  /** How many points a play may be behind the best before its exact value stops mattering. */
  private static final int MARGIN_IN_PLAY = 10;

  private static final int MARGIN_IN_ADVICE = 40;

  private final Position position;
  private final Random random;
  private final EndgameSearch ending;
  private final List<Play> plays = new ArrayList<>();
  private boolean allListed = true;

  Ranking(Plays real, Random random) {
    this.position = real.position();
    this.random = random;
    ending = new EndgameSearch(position, ENDING_SHARE);
    for (Play play : real.distinctInOrderOf(position::gainBeforeBonuses)) {
      plays.add(play);
      if (position.meter().used() > LISTING_SHARE) {
        allListed = false;
        break;
      }
    }
  }

  /** Adds a legal play, unless an equivalent one is there. It returns the one that is ranked. */
  Play include(Play play) {
    for (Play listed : plays) {
      if (Plays.areEquivalent(position, listed, play)) {
        return listed;
      }
    }
    plays.add(0, play);
    return play;
  }

  Rated best() {
    return solve().orElseGet(() -> Deepening.rank(position, plays, MARGIN_IN_PLAY, random)).get(0);
  }

  /**
   * Every play, in order of value.
   *
   * @param urgent the play whose value matters most, if the budget does not cover them all
   */
  List<Rated> all(@Nullable Play urgent) {
    return solve()
        .map(bounds -> solveEach(bounds, urgent))
        .orElseGet(() -> Deepening.rank(position, plays, MARGIN_IN_ADVICE, random));
  }

  private Optional<List<Rated>> solve() {
    boolean nothingToTake = position.bagSize() == 0 && position.inkwell().isEmpty();
    return allListed && nothingToTake ? ending.findBest(plays) : Optional.empty();
  }

  private List<Rated> solveEach(List<Rated> bounds, @Nullable Play urgent) {
    List<Rated> rated = new ArrayList<>(bounds);
    rated.replaceAll(each -> each.play().equals(urgent) ? ending.makeExact(each) : each);
    rated.replaceAll(ending::makeExact);
    rated.sort(Comparator.comparingInt(Rated::value).reversed());
    return rated;
  }
}
