package io.github.tilewright.testkit;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.testkit.Playthrough.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Plays one game at random, with resignations, late moves and moves out of turn mixed in. */
final class RandomPlay {
  /** Far more than any game at a table needs. */
  static final int MAX_ATTEMPTS = 5_000;

  /** Where the moves of a game come from. */
  interface MoveSource {
    Move move(View view, Seat seat, Random random);
  }

  private final Random random;
  private final MoveSource source;
  private final List<Attempt<GameState>> attempts = new ArrayList<>();

  /** The chance that a move is a resignation. */
  private final double resigning;

  private RandomPlay(long seed, MoveSource source) {
    this.random = new Random(seed);
    this.source = source;
    this.resigning = pick(random, List.of(0.0, 0.0, 0.02, 0.1));
  }

  /** Whole games. One that fails shrinks by having the players resign ever sooner. */
  static Arbitrary<Playthrough<GameState>> games(
      BiFunction<Random, Shuffle, GameState> deal, MoveSource source) {
    Arbitrary<Integer> resignAfter =
        Arbitraries.integers()
            .between(0, 20 * MAX_ATTEMPTS)
            .withDistribution(RandomDistribution.uniform());
    return Combinators.combine(Arbitraries.randomValue(Random::nextLong), resignAfter)
        .as((seed, moves) -> new RandomPlay(seed, source).play(deal, moves));
  }

  static Move anyLegalMove(View view, Seat seat, Random random) {
    Expect.that(
        view.listsMoves(),
        "%s does not list its moves. Override candidates in its view and give it a lexicon that can"
            + " be searched, or else override move in this suite.",
        view.rules().game());
    List<? extends Move> moves = view.movesFor(seat);
    Expect.that(!moves.isEmpty(), "Nobody whom the game waits on has a legal move:\n%s", view);
    return pick(random, moves);
  }

  /** Whether a game has dice. Its view would show a line of its own with that keyword. */
  static boolean hasSeed(GameState state) {
    return state.snapshot().contains("\nseed ") && !state.view().toText().contains("\nseed ");
  }

  static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Tries moves until the game is over, and then one more. */
  private Playthrough<GameState> play(
      BiFunction<Random, Shuffle, GameState> deal, int resignAfter) {
    List<List<Tile>> orders = new ArrayList<>();
    Shuffle seeded = Shuffle.seeded(random.nextLong());
    GameState start =
        deal.apply(
            random,
            tiles -> {
              // A game with dice asks again for its seed, which must follow from the first order.
              orders.add(seeded.arrange(tiles));
              return orders.get(0);
            });
    Expect.that(
        !orders.isEmpty() && (orders.size() == 1 || hasSeed(start)),
        "The method deal must deal once, with the shuffle it is given.");
    GameState state = start;
    while (!state.isOver() && attempts.size() < MAX_ATTEMPTS) {
      boolean resigns = attempts.size() >= resignAfter || random.nextDouble() < resigning;
      state = attempt(state, resigns ? Move.resign(pick(random, state.seats())) : anyMove(state));
    }
    if (state.isOver()) {
      attempt(state, attempts.isEmpty() ? Move.resign(Seat.of(1)) : earlierMove());
    }
    return new Playthrough<>(orders.get(0), start, attempts);
  }

  private Move anyMove(GameState state) {
    Expect.that(
        !state.waitingOn().isEmpty(),
        "The game is not over, but waits on nobody. Has the turn gone to a player who resigned?\n%s",
        state);
    int choice = random.nextInt(12);
    if (choice == 0 && !attempts.isEmpty()) {
      return earlierMove();
    }
    Seat seat = anyMover(state);
    View view = state.viewFor(seat);
    Move move = source.move(view, seat, random);
    if (choice != 1 || !view.check(move).isEmpty()) {
      return move;
    }
    Seat anybody = Seat.of(1 + random.nextInt(state.seats().size() + 1));
    return Expect.noException(
        () -> view.parseMove(anybody, view.formatMove(move)),
        "The move %s cannot be written and then read for %s, whom the game should refuse later.",
        move,
        anybody);
  }

  /** Where several may move at once, some may have nothing to do until another has moved. */
  private Seat anyMover(GameState state) {
    List<Seat> left = new ArrayList<>(state.waitingOn());
    while (true) {
      Seat seat = left.remove(random.nextInt(left.size()));
      View view = state.viewFor(seat);
      if (left.isEmpty() || !view.listsMoves() || !view.movesFor(seat).isEmpty()) {
        return seat;
      }
    }
  }

  /** A move that was tried before, other than a resignation if there has been one. */
  private Move earlierMove() {
    List<Move> moves =
        attempts.stream()
            .map(Attempt::move)
            .filter(move -> !(move instanceof Move.Resign))
            .toList();
    return moves.isEmpty() ? attempts.get(0).move() : pick(random, moves);
  }

  private GameState attempt(GameState state, Move move) {
    Outcome<? extends GameState> outcome =
        Expect.noException(
            () -> state.attempt(move),
            "A move must be played or refused, but %s was neither in this game:\n%s",
            move,
            state);
    attempts.add(new Attempt<>(state, move, outcome));
    return outcome.state();
  }
}
