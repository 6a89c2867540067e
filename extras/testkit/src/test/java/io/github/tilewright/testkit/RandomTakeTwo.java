package io.github.tilewright.testkit;

import static io.github.tilewright.testkit.RandomPlay.pick;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays Take Two at random, in no order of seats, with early, late and impossible moves. */
final class RandomTakeTwo {
  private final Random random;
  private final Language language;
  private final RandomGrids grids;

  RandomTakeTwo(Random random, Language language) {
    this.random = random;
    this.language = language;
    grids = new RandomGrids(random, language);
  }

  TakeTwoState deal(Shuffle shuffle) {
    int players = pick(random, List.of(1, 2, 2, 2, 3, 3, 4, 8));
    // A player goes out only with a grid of real words, which chance finds only in a small hand.
    boolean firstOut = random.nextInt(6) == 0;
    int deal = Math.min(firstOut ? 3 : pick(random, List.of(2, 5, 5, 9)), 32 / players);
    TakeTwo rules =
        TakeTwo.builder()
            .tiles(language.tiles())
            .lexicon(language.list())
            .dealSize(deal)
            .drawSize(pick(random, firstOut ? List.of(1, 10) : List.of(1, 2, 2, 3, 10)))
            .minWord(pick(random, List.of(2, 2, 2, 2, 3, 5)))
            .checkOnCall(firstOut || random.nextInt(4) == 0)
            .keepBest(random.nextInt(4) == 0)
            .houseRule("dump", pick(random, List.of("no", "no", "no", "no", "2", "3")))
            .firstOut(firstOut)
            .build();
    List<Tile> bag = language.bag(random, players * deal, true);
    return rules.deal(players, tiles -> shuffle.arrange(bag));
  }

  Move move(TakeTwoView view, Seat awaited) {
    boolean lastOfSeveral = view.waitingOn().size() == 1 && view.seats().size() > 2;
    if ((lastOfSeveral || view.phase() != Phase.BUILDING) && random.nextInt(20) == 0) {
      return Move.resign(awaited); // These moments are too short for chance alone to meet them.
    } else if (random.nextInt(8) == 0) {
      return anyMove(view, Seat.of(1 + random.nextInt(view.seats().size() + 1)));
    }
    Seat seat = random.nextInt(3) == 0 ? pick(random, view.seats()) : awaited;
    return switch (view.phase()) {
      case DEALT -> TakeTwoMove.ready(seat);
      case BUILDING -> build(view, seat);
      default -> {
        List<Cell> cells = new ArrayList<>(view.grid(seat).tiles().keySet());
        cells.add(grids.anyCell(3));
        yield TakeTwoMove.keep(seat, pick(random, cells));
      }
    };
  }

  private Move build(TakeTwoView view, Seat seat) {
    boolean counted = random.nextBoolean();
    if (random.nextInt(view.unplaced(seat).isEmpty() ? 2 : 12) == 0) {
      return counted ? TakeTwoMove.call(seat, view.draws()) : TakeTwoMove.call(seat);
    }
    if (random.nextBoolean()) {
      return counted ? TakeTwoMove.stuck(seat, view.draws()) : TakeTwoMove.stuck(seat);
    }
    List<Tile> hand = view.hand(seat);
    if (view.rules().dumpSize() > 0 && random.nextInt(5) == 0) {
      return TakeTwoMove.dump(seat, pick(random, hand));
    }
    // Players who join all their tiles, words or not, can call.
    boolean hasty = !view.rules().checkOnCall() && random.nextInt(3) == 0;
    return TakeTwoMove.lay(seat, hasty ? grids.joined(hand) : grids.any(hand));
  }

  private Move anyMove(TakeTwoView view, Seat seat) {
    Crossword strange = grids.joined(language.bag(random, 3, true).subList(0, 3));
    return switch (random.nextInt(7)) {
      case 0 -> TakeTwoMove.ready(seat);
      case 1 -> TakeTwoMove.call(seat, view.draws() - random.nextInt(2));
      case 2 -> TakeTwoMove.stuck(seat, view.draws() + random.nextInt(2));
      case 3 -> TakeTwoMove.keep(seat, grids.anyCell(3));
      case 4 -> TakeTwoMove.lay(seat, strange);
      case 5 -> TakeTwoMove.dump(seat, pick(random, language.pool()));
      default -> TakeTwoMove.lay(seat, strange.shift(-10_000, 0));
    };
  }
}
