package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Shuffle;
import java.util.Random;
import net.jqwik.api.statistics.StatisticsReport;

/** The kit's hidden tiles and secrets pass the suite. */
@StatisticsReport(onFailureOnly = true)
class AuctionProperties extends GameSuite {
  Auction.Fault fault() {
    return Auction.Fault.NONE;
  }

  @Override
  protected GameState deal(Random random, Shuffle shuffle) {
    return new Auction(fault()).builder().build().deal(1 + random.nextInt(4), shuffle);
  }
}
