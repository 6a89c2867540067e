package io.github.tilewright.bots.internal.taketwo;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's tiles, and the verdicts of the game's validators and bonuses on their layouts. */
final class Hand {
  /** As many as the largest tile set has. */
  private static final int MAX_HAND = 10_000;

  private final TakeTwo rules;
  private final List<Tile> tiles;
  private final Seat seat;
  private final boolean inGame;

  /**
   * The game in which moves are tried; null if the hand was given without a game and there is no
   * validator to ask.
   */
  private final @Nullable TakeTwoState game;

  private Hand(
      TakeTwo rules, List<Tile> tiles, Seat seat, boolean inGame, @Nullable TakeTwoState game) {
    this.rules = rules;
    this.tiles = tiles;
    this.seat = seat;
    this.inGame = inGame;
    this.game = game;
  }

  /** For a hand alone, which validators see as a solitaire game with an empty bag. */
  static Hand of(TakeTwo rules, List<Tile> tiles) {
    checkArgument(
        tiles.size() <= MAX_HAND, "a hand has at most %s tiles, not %s", MAX_HAND, tiles.size());
    List<Tile> hand = Workspace.minus(tiles, ImmutableList.of());

    checkAlphabet(rules, hand);
    Seat seat = Seat.of(1);
    if (rules.validatorNames().isEmpty() || hand.isEmpty()) {
      return new Hand(rules, hand, seat, false, null);
    }
    String row = hand.stream().map(Tile::toString).collect(joining(" "));
    return new Hand(rules, hand, seat, false, rules.position(1).hand(seat, row).build());
  }

  /** For a player in a game. No validator sees the bag's order, so any guess at it will do. */
  static Hand of(TakeTwo rules, TakeTwoView view, Seat seat) {
    checkArgument(view.rules().equals(rules), "the game has other rules: %s", view.rules());
    if (view.phase() != Phase.BUILDING) {
      return of(rules, view.hand(seat));
    }
    return new Hand(rules, view.hand(seat), seat, true, view.guess(unseen -> unseen));
  }

  static void checkAlphabet(TakeTwo rules, Iterable<Tile> tiles) {
    for (Tile tile : tiles) {
      checkArgument(
          tile.letter().map(it -> it.alphabet().equals(rules.tiles().alphabet())).orElse(true),
          "%s is from another alphabet than the %s tiles",
          tile,
          rules.tiles());
    }
  }

  TakeTwo rules() {
    return rules;
  }

  List<Tile> tiles() {
    return tiles;
  }

  boolean hasValidators() {
    return game != null && !rules.validatorNames().isEmpty();
  }

  /** Bonuses are computed from a game, so a hand given without one has none. */
  boolean hasBonuses() {
    return inGame && !rules.bonusNames().isEmpty();
  }

  /**
   * The player's lead after laying a grid, and then calling if the bag is empty and the call is
   * legal. It is negative infinity if the lay is refused.
   */
  double leadWith(Crossword grid) {
    var laid = requireNonNull(game).attempt(TakeTwoMove.lay(seat, grid));
    if (!laid.isAccepted()) {
      return Double.NEGATIVE_INFINITY;
    }
    TakeTwoState end = laid.state();
    if (end.view().bagSize() == 0 && end.view().check(TakeTwoMove.call(seat)).isEmpty()) {
      end = end.play(TakeTwoMove.call(seat));
    }
    return Leads.of(end.view(), seat);
  }

  boolean allowsLay(Crossword grid) {
    return game == null || game.view().check(TakeTwoMove.lay(seat, grid)).isEmpty();
  }

  boolean allowsCall(Crossword grid) {
    if (game == null) {
      return true;
    }
    var laid = game.attempt(TakeTwoMove.lay(seat, grid));
    return laid.isAccepted() && laid.state().view().check(TakeTwoMove.call(seat)).isEmpty();
  }
}
