package io.github.tilewright.core.taketwo;

import static io.github.tilewright.core.testing.Language.pick;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.testing.Language;
import io.github.tilewright.core.testing.Playthrough;
import io.github.tilewright.core.testing.RandomGrids;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Plays Take Two at random, in no order of seats, with early, late and impossible moves. */
final class RandomTakeTwo {
  private final Random random;
  private final Language language;
  private final RandomGrids grids;
  private final double resigning;

  /** How often players join all their tiles, words or not, so that they can call. */
  private final double haste;

  private RandomTakeTwo(long seed) {
    random = new Random(seed);
    language = pick(random, List.of(Language.ENGLISH, Language.INVENTED));
    grids = new RandomGrids(random, language);
    resigning = pick(random, List.of(0.0, 0.0, 0.02, 0.1));
    haste = pick(random, List.of(0.1, 0.6));
  }

  static Arbitrary<Playthrough<TakeTwoState>> games() {
    return Arbitraries.randomValue(Random::nextLong).map(seed -> new RandomTakeTwo(seed).play());
  }

  private Playthrough<TakeTwoState> play() {
    int players = pick(random, List.of(1, 2, 2, 2, 3, 3, 4, 8));
    int deal = Math.min(pick(random, List.of(2, 5, 5, 9)), 32 / players);
    TakeTwo rules =
        TakeTwo.builder()
            .tiles(language.tiles())
            .lexicon(language.list())
            .dealSize(deal)
            .drawSize(pick(random, List.of(1, 2, 2, 3, 10)))
            .minWord(pick(random, List.of(2, 2, 2, 2, 3, 5)))
            .checkOnCall(random.nextInt(4) == 0)
            .keepBest(random.nextInt(4) == 0)
            .build();
    List<Tile> bag = language.bag(random, players * deal, true);
    TakeTwoState start = rules.deal(players, Shuffle.exactly(bag));
    return Playthrough.of(language, bag, start, this::move, TakeTwoState::attempt);
  }

  private Move move(TakeTwoState game) {
    TakeTwoView view = game.view();
    if (random.nextDouble() < (game.phase() == Phase.BUILDING ? 1 : 3) * resigning) {
      return Move.resign(pick(random, game.seats()));
    }
    if (game.isOver() || random.nextInt(8) == 0) {
      return anyMove(view, Seat.of(1 + random.nextInt(game.seats().size() + 1)));
    }
    Seat seat = pick(random, random.nextInt(3) == 0 ? game.seats() : game.waitingOn());
    return switch (game.phase()) {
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
    return TakeTwoMove.lay(
        seat, random.nextDouble() < haste ? grids.joined(hand) : grids.any(hand));
  }

  private Move anyMove(TakeTwoView view, Seat seat) {
    Crossword strange = grids.joined(language.bag(random, 3, true).subList(0, 3));
    return switch (random.nextInt(6)) {
      case 0 -> TakeTwoMove.ready(seat);
      case 1 -> TakeTwoMove.call(seat, view.draws() - random.nextInt(2));
      case 2 -> TakeTwoMove.stuck(seat, view.draws() + random.nextInt(2));
      case 3 -> TakeTwoMove.keep(seat, grids.anyCell(3));
      case 4 -> TakeTwoMove.lay(seat, strange);
      default -> TakeTwoMove.lay(seat, strange.shift(-10_000, 0));
    };
  }
}
