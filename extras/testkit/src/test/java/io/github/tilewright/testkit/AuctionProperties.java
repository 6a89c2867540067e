package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.statistics.StatisticsReport;

/** The kit's hidden tiles and secrets pass the suite. */
@StatisticsReport(onFailureOnly = true)
class AuctionProperties extends GameSuite {
  private static final List<Tile> BAG = TileSet.english().parse("AABCDEEEFGHIJKLMNOPQRSTUVZ??");

  Auction.Fault fault() {
    return Auction.Fault.NONE;
  }

  @Override
  protected GameState deal(Random random, Shuffle shuffle) {
    Shuffle fewer = tiles -> shuffle.arrange(BAG);
    return new Auction(fault()).builder().build().deal(1 + random.nextInt(4), fewer);
  }
}
