package io.github.tilewright.core.taketwo;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The table in a game of Take Two, where only the order of the bag and face-down tiles are hidden.
 * A method given a seat that the game lacks throws {@link IllegalArgumentException}.
 */
public final class TakeTwoView implements View {
  private final TakeTwo rules;
  private final Table table;

  TakeTwoView(TakeTwo rules, Table table) {
    this.rules = rules;
    this.table = table;
  }

  @Override
  public TakeTwo rules() {
    return rules;
  }

  @Override
  public List<Seat> seats() {
    return Seat.upTo(table.players().size());
  }

  /** How far the game has come. */
  public Phase phase() {
    return table.phase();
  }

  /**
   * How many draws there have been since the deal. A late call or stuck names an earlier number.
   */
  public int draws() {
    return table.draws();
  }

  /** All a player's tiles in order, those on the grid included; none while they are face down. */
  public List<Tile> hand(Seat seat) {
    return player(seat).hand();
  }

  /** A player's grid as last laid, before any invalid words are removed. */
  public Crossword grid(Seat seat) {
    return player(seat).grid();
  }

  /** A player's tiles that are not on the grid, in order. */
  public List<Tile> unplaced(Seat seat) {
    return Tiles.minus(hand(seat), Player.tilesOn(grid(seat)));
  }

  /** Whether a player has said that they are ready, and waits for the others. */
  public boolean isReady(Seat seat) {
    return player(seat).waiting() && phase() == Phase.DEALT;
  }

  /** Whether a player has said since the last draw that they are stuck. */
  public boolean isStuck(Seat seat) {
    return player(seat).waiting() && phase() == Phase.BUILDING;
  }

  /**
   * What became of a player's grid. It is empty until building has ended, when words are judged.
   */
  public Optional<Ending> ending(Seat seat) {
    Player player = player(seat);
    boolean judged = phase() == Phase.SETTLING || phase() == Phase.OVER;
    return judged ? Optional.of(player.ending(rules)) : Optional.empty();
  }

  /** The tiles in the bag and those face down, sorted. */
  public List<Tile> unseen() {
    return table.unseen();
  }

  @Override
  public int bagSize() {
    return unseen().size() - (table.faceDown() ? seats().size() * rules.dealSize() : 0);
  }

  @Override
  public boolean hasResigned(Seat seat) {
    return player(seat).resigned();
  }

  /** Those who are not yet ready, or not stuck, or who have still to choose a piece. */
  @Override
  public List<Seat> waitingOn() {
    return seats().stream().filter(seat -> isAwaited(player(seat))).collect(toImmutableList());
  }

  private boolean isAwaited(Player player) {
    return switch (phase()) {
      case DEALT, BUILDING -> !player.resigned() && !player.waiting();
      case SETTLING -> player.mustChoose(rules);
      case OVER -> false;
    };
  }

  @Override
  public boolean isOver() {
    return phase() == Phase.OVER;
  }

  @Override
  public Score score(Seat seat) {
    Player player = player(seat);
    return table.faceDown()
        ? Score.of(
            word -> ImmutableList.of(), ImmutableList.of(), ImmutableList.of(), rules.tiles())
        : player.ending(rules).score();
  }

  @Override
  public List<Violation> check(Move move) {
    return new Referee(this, move.seat()).check(move);
  }

  @Override
  public Move parseMove(Seat seat, String text) {
    return MoveText.parse(rules, requireNonNull(seat), text);
  }

  @Override
  public String formatMove(Move move) {
    return MoveText.format(rules, requireNonNull(move));
  }

  @Override
  public TakeTwoState guess(Shuffle shuffle) {
    return new TakeTwoState(this, Tiles.rearranged(unseen(), shuffle));
  }

  @Override
  public String toText() {
    return PositionText.write(this, unseen(), Sheet.Kind.VIEW);
  }

  Table table() {
    return table;
  }

  Player player(Seat seat) {
    return table.players().get(Seating.indexOf(seat, table.players().size()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TakeTwoView that
        && table.equals(that.table)
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return table.hashCode();
  }

  /** The same as {@link #toText}. */
  @Override
  public String toString() {
    return toText();
  }
}
