package io.github.tilewright.bots.internal.taketwo;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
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

/** One player's tiles, and what the game's validators say to the layouts made from them. */
final class Hand {
  /** As many as the largest tile set has. */
  private static final int MAX_HAND = 10_000;

  private final TakeTwo rules;
  private final List<Tile> tiles;
  private final Seat seat;

  /** Where to try moves out; null if there is no validator to ask. */
  private final @Nullable TakeTwoState game;

  private Hand(TakeTwo rules, List<Tile> tiles, Seat seat, @Nullable TakeTwoState game) {
    this.rules = rules;
    this.tiles = tiles;
    this.seat = seat;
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
      return new Hand(rules, hand, seat, null);
    }
    String row = hand.stream().map(Tile::toString).collect(joining(" "));
    return new Hand(rules, hand, seat, rules.position(1).hand(seat, row).build());
  }

  /** For a player in a game. No validator sees the bag's order, so any guess at it will do. */
  static Hand of(TakeTwo rules, TakeTwoView view, Seat seat) {
    checkArgument(view.rules().equals(rules), "the game has other rules: %s", view.rules());
    if (rules.validatorNames().isEmpty() || view.phase() != Phase.BUILDING) {
      return of(rules, view.hand(seat));
    }
    return new Hand(rules, view.hand(seat), seat, view.guess(unseen -> unseen));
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
    return game != null;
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
