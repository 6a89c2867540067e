package io.github.tilewright.bots.internal.inkwell;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;

/**
 * The expert's opinion of the plays open to the player on turn.
 *
 * @param plays best first, with one of each set of equivalent anagrams
 * @param finalLead what the first play leads to, if the ending was solved
 */
record Ranking(List<Play> plays, OptionalInt finalLead) {
  /** How much of the budget may go on having plays checked, which a validator can make slow. */
  private static final double LISTING_SHARE = 0.5;

  /** How much may go on solving the ending. If that fails, the rest goes on the usual search. */
  private static final double ENDING_SHARE = 0.8;

  static Ranking of(Plays real, Random random) {
    Position position = real.position();
    List<Play> plays = new ArrayList<>();
    boolean allListed = true;
    for (Play play : real.distinctInOrderOf(position::gainBeforeBonuses)) {
      plays.add(play);
      if (position.meter().used() > LISTING_SHARE) {
        allListed = false;
        break;
      }
    }
    if (allListed && position.bagSize() == 0 && position.inkwell().isEmpty()) {
      OptionalInt finalLead = EndgameSearch.putBestFirst(position, plays, ENDING_SHARE);
      if (finalLead.isPresent()) {
        return new Ranking(plays, finalLead);
      }
    }
    return new Ranking(Deepening.rank(position, plays, random), OptionalInt.empty());
  }
}
