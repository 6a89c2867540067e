package io.github.tilewright.testkit;

import io.github.tilewright.core.Event;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Plays a game again beside a twin, which is dealt from another order of the same tiles. As long as
 * an observer has been shown the same tiles in both, all else that they see must be the same too.
 *
 * <p>The twin has the end of the bag shuffled, and may have one earlier tile exchanged with a tile
 * of that end. The exchanged tile tests hidden racks, and the shuffled end tests the bag.
 */
final class Secrecy {
  /** The observer who has no seat. The others are known by the numbers of their seats. */
  private static final int SPECTATOR = 0;

  private final Playthrough<?> game;
  private final List<Tile> twinOrder;

  /** How many tiles at the end of the bag are shuffled. */
  private final int shuffled;

  /** Those who have not yet been shown a tile by which to tell the games apart. */
  private final List<Integer> observers = new ArrayList<>();

  private GameRecord<GameState> real;
  private GameRecord<GameState> twin;
  private String moment = "after the deal";

  /** Whether both games have so far drawn only from before the shuffled end, and returned none. */
  private boolean drawsAlike;

  Secrecy(Playthrough<?> game, Random random) {
    this.game = game;
    int all = game.bag().size();
    int undrawn = game.start().view().bagSize();
    shuffled =
        RandomPlay.pick(
            random, List.of(all, undrawn, random.nextInt(undrawn + 1), Math.min(2, undrawn)));
    twinOrder = new ArrayList<>(game.bag());
    Collections.shuffle(twinOrder.subList(all - shuffled, all), random);
    if (shuffled > 0 && shuffled < all && random.nextBoolean()) {
      Collections.swap(twinOrder, random.nextInt(all - shuffled), all - 1);
    }
    drawsAlike = shuffled <= undrawn;
    real = GameRecord.of(game.start());
    twin = GameRecord.of(game.dealAgain(game.start().rules(), twinOrder));
    IntStream.rangeClosed(SPECTATOR, game.start().seats().size()).forEach(observers::add);
  }

  /**
   * Compares the games until everybody can tell them apart, or a move is meant to reveal something.
   *
   * @return how many moves were compared; none if the twin happens to be the same game
   */
  int check(Predicate<Move> reveals) {
    if (twinOrder.equals(game.bag())) {
      return 0;
    }
    dropThoseWhoCanTell(observer -> List.of());
    compareViews();
    int compared = 0;
    for (Attempt<?> attempt : game.attempts()) {
      boolean ends = attempt.isAccepted() && reveals.test(attempt.move());
      if (ends || !compare(attempt.move())) {
        break;
      }
      compared++;
    }
    return compared;
  }

  /** Makes a move in both games, and says whether they can still be compared. */
  private boolean compare(Move move) {
    moment = "after the move " + move;
    GameState before = real.state();
    Outcome<GameRecord<GameState>> one = real.attempt(move);
    Outcome<GameRecord<GameState>> other = twin.attempt(move);
    int mover = move.seat().number();
    if (observers.contains(mover)) {
      same(mover, "the reasons against the move", one.violations(), other.violations());
    }
    if (!one.isAccepted() || !other.isAccepted()) {
      return one.isAccepted() == other.isAccepted() && !observers.isEmpty();
    }
    real = one.state();
    twin = other.state();
    drawsAlike &= hasOnlyDrawn(real.state(), game.bag()) && hasOnlyDrawn(twin.state(), twinOrder);
    dropThoseWhoCanTell(observer -> Tiles.inSight(viewOf(before, observer)));
    if (!observers.isEmpty()) { // Events are the same for everybody.
      int observer = observers.get(0);
      same(observer, "the events", describe(one.events()), describe(other.events()));
      same(observer, "the outcome's data", one.toData(), other.toData());
      same(observer, "the outcome's toString", one.toString(), other.toString());
      same(observer, "the events' hashes", one.events().hashCode(), other.events().hashCode());
    }
    compareViews();
    return !observers.isEmpty();
  }

  private boolean hasOnlyDrawn(GameState state, List<Tile> order) {
    List<Tile> bag = Tiles.bag(state);
    return bag.size() >= shuffled
        && bag.equals(order.subList(order.size() - bag.size(), order.size()));
  }

  /**
   * Drops the observers who now see other tiles in the two games. Once the draws may differ, it
   * also drops any who see a new tile, since the same tiles could have come up in another order.
   */
  private void dropThoseWhoCanTell(Function<Integer, List<Tile>> seenBefore) {
    observers.removeIf(
        observer -> {
          List<Tile> seen = Tiles.inSight(viewOf(real.state(), observer));
          return !seen.equals(Tiles.inSight(viewOf(twin.state(), observer)))
              || (!drawsAlike && !seen.equals(seenBefore.apply(observer)));
        });
  }

  /** Where nothing is hidden all observers have one view, which is compared once. */
  private void compareViews() {
    Set<View> compared = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int observer : observers) {
      View view = viewOf(real.state(), observer);
      if (compared.add(view)) {
        compareViews(observer, view, viewOf(twin.state(), observer));
      }
    }
    if (!observers.isEmpty()) {
      same(observers.get(0), "the state and its record", printed(real), printed(twin));
    }
  }

  private void compareViews(int observer, View one, View other) {
    same(observer, "the view's text", one.toText(), other.toText());
    same(observer, "the view's data", one.toData(), other.toData());
    same(observer, "the facts, or the view's hash", one.hashCode(), other.hashCode());
    same(observer, "the facts", one, other);
    for (Seat seat : one.seats()) {
      same(observer, "the score of " + seat, one.score(seat), other.score(seat));
    }
  }

  private void same(int observer, String what, Object one, Object other) {
    if (!one.equals(other)) {
      Expect.equal(
          one,
          other,
          "The game leaks its bag or hidden tiles through %s, %s. %s has been shown the same tiles"
              + " in the deals from these two orders, and yet can tell them apart. If the rules mean"
              + " a move to give something away, override reveals in this suite.\n%s\n%s",
          what,
          moment,
          observer == SPECTATOR ? "A spectator" : Seat.of(observer),
          game.bag(),
          twinOrder);
    }
  }

  /** What a careless host might log or send. */
  private static List<Object> printed(GameRecord<GameState> record) {
    GameState state = record.state();
    return List.of(
        state.toString(), state.toData(), state.hashCode(), record.toString(), record.hashCode());
  }

  private static List<String> describe(List<Event> events) {
    return events.stream().map(Event::describe).toList();
  }

  private static View viewOf(GameState state, int observer) {
    return observer == SPECTATOR ? state.view() : state.viewFor(Seat.of(observer));
  }
}
