package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.core.Seat;
import java.util.List;

/**
 * What a view holds: the game's facts, and those that the kit keeps for every game. A game only
 * passes it on to the constructor of {@link AbstractView}.
 *
 * @param <F> the game's facts
 */
public final class Contents<F> {
  final GameRules<?> rules;
  final int players;
  final Status status;

  /** The bag and the hands that are not shown, sorted. */
  final TileRow unseen;

  /** One for each seat; or none, in a game that keeps no secrets. */
  final List<Hand> hands;

  /**
   * Whether the game goes on from a guess, which is for searching and not for saving. Its moves are
   * not checked for reading back. That makes no difference to equality.
   */
  final boolean isGuess;

  final F facts;

  Contents(
      GameRules<?> rules,
      int players,
      Status status,
      TileRow unseen,
      List<Hand> hands,
      boolean isGuess,
      F facts) {
    this.rules = rules;
    this.players = players;
    this.status = status;
    this.unseen = unseen;
    this.hands = hands;
    this.isGuess = isGuess;
    this.facts = requireNonNull(facts);
  }

  /** A seat's place in a list with one entry for each player. */
  static int indexOf(Seat seat, int players) {
    checkArgument(
        seat.number() >= 1 && seat.number() <= players,
        "there is no seat %s in a game for %s",
        seat.number(),
        players);
    return seat.number() - 1;
  }

  @SuppressWarnings("ReferenceEquality") // Equal rules may have other plug-ins turned off.
  Contents<F> under(GameRules<?> other) {
    return other == rules
        ? this
        : new Contents<>(other, players, status, unseen, hands, isGuess, facts);
  }

  Contents<F> with(F other) {
    return new Contents<>(rules, players, status, unseen, hands, isGuess, other);
  }

  Contents<F> beforeEnding() {
    return new Contents<>(rules, players, status.beforeEnding(), unseen, hands, isGuess, facts);
  }

  boolean isSameAs(Contents<?> that) {
    return players == that.players
        && status.equals(that.status)
        && facts.equals(that.facts)
        && unseen.equals(that.unseen)
        && hands.equals(that.hands)
        && rules.equals(that.rules);
  }
}
