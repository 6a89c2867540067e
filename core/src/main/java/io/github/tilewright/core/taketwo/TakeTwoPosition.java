package io.github.tilewright.core.taketwo;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.internal.Seating;
import io.github.tilewright.core.internal.Tiles;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Builds a position by hand, for a puzzle or a test; see {@link TakeTwo#position}.
 *
 * <pre>{@code
 * TakeTwoState puzzle = rules.position(1).hand(Seat.of(1), "CATO?").bag("SE").build();
 * }</pre>
 *
 * <p>Tiles are given as {@linkplain TileSet#parse rows}, and what is not given is empty. A position
 * may use fewer tiles than the set. Anything that no game could hold throws {@link
 * IllegalArgumentException}, from the call that causes it or else from {@link #build}.
 */
public final class TakeTwoPosition {
  /** For the draws made and the tiles still to draw together, so that play never passes it. */
  private static final int MAX_DRAWS = 1_000_000;

  private final TakeTwo rules;
  private final List<Player> players;
  private ImmutableList<Tile> bag = ImmutableList.of();
  private Phase phase = Phase.BUILDING;
  private int draws;

  TakeTwoPosition(TakeTwo rules, int players) {
    this.rules = rules;
    this.players = new ArrayList<>(Collections.nCopies(Seat.upTo(players).size(), Player.NEW));
  }

  /** Sets all a player's tiles, those on the grid included. */
  public TakeTwoPosition hand(Seat seat, String row) {
    List<Tile> tiles = rules.tiles().parse(row);
    checkExchange(player(seat).hand(), tiles);
    return set(seat, player(seat).withHand(tiles));
  }

  /** Lays some of a player's hand on their grid. */
  public TakeTwoPosition grid(Seat seat, Crossword grid) {
    refuse(Referee.checkWritable(rules, grid));
    return set(seat, player(seat).withGrid(grid));
  }

  /** Sets the undrawn tiles, next first. */
  public TakeTwoPosition bag(String row) {
    return bag(rules.tiles().parse(row));
  }

  TakeTwoPosition bag(List<Tile> tiles) {
    checkExchange(bag, tiles);
    bag = ImmutableList.copyOf(tiles);
    return this;
  }

  /** Marks a player as having given up. */
  public TakeTwoPosition resigned(Seat seat) {
    return set(seat, player(seat).resigning());
  }

  /** As {@link #grid}, once the hand is known. */
  void laid(Seat seat, Crossword grid) {
    refuse(Referee.checkGrid(rules, player(seat).hand(), grid));
    grid(seat, grid);
  }

  void waiting(Seat seat) {
    set(seat, player(seat).withWaiting(true));
  }

  /** Comes after the bag. */
  void draws(int count) {
    checkArgument(
        count >= 0 && count <= MAX_DRAWS - bag.size(), "there cannot have been %s draws", count);
    draws = count;
  }

  void phase(Phase reached) {
    phase = reached;
  }

  /** Comes after the player's grid, and the phase. */
  void kept(Seat seat, Cell cell) {
    Player player = player(seat);
    Ending ending = player.ending(rules);
    checkArgument(
        phase != Phase.BUILDING && bag.isEmpty() && !rules.keepBest() && ending.pieces().size() > 1,
        "seat %s has had no piece to choose",
        seat.number());
    checkArgument(ending.pieceAt(cell).isPresent(), "no piece lies on %s", cell);
    set(seat, player.keeping(ending.pieceAt(cell).get()));
  }

  /** Deals the hands face down from the bag, and starts. */
  TakeTwoState deal() {
    long needed = (long) players.size() * rules.dealSize();
    checkArgument(
        needed <= bag.size(), "the deal takes %s tiles, but the bag has %s", needed, bag.size());
    phase = Phase.DEALT;
    return build();
  }

  /** The game in this position. */
  public TakeTwoState build() {
    players.forEach(player -> refuse(Referee.checkGrid(rules, player.hand(), player.grid())));
    int resigned = (int) players.stream().filter(Player::resigned).count();
    checkArgument(
        resigned < Math.max(players.size(), 2), "the last player left cannot have resigned");
    boolean deserted = Seating.isDeserted(players.size(), resigned);
    Phase reached = deserted ? Phase.OVER : phase;
    boolean building = reached == Phase.DEALT || reached == Phase.BUILDING;
    checkArgument(
        players.stream().noneMatch(player -> player.waiting() && (player.resigned() || !building)),
        "a player who has finished cannot be ready or stuck");
    Table table =
        new Table(
            reached,
            ImmutableList.copyOf(players),
            ImmutableList.sortedCopyOf(bag),
            draws,
            phase == Phase.DEALT);
    TakeTwoView view = new TakeTwoView(rules, table);
    checkArgument(
        view.isOver() || !view.waitingOn().isEmpty(),
        "the %s phase has nobody left to wait for",
        phase);
    if (!deserted && !building) {
      checkArgument(bag.isEmpty(), "building cannot have ended while the bag has tiles");
      checkArgument(
          !view.isOver() || players.stream().noneMatch(player -> player.mustChoose(rules)),
          "the game cannot be over while a player has a piece to choose");
    }
    return new TakeTwoState(view, bag);
  }

  private static void refuse(List<Violation> faults) {
    checkArgument(faults.isEmpty(), "%s", Violation.explain(faults));
  }

  /** Checks that the box allows some tiles to be returned to it, and others to be taken. */
  private void checkExchange(List<Tile> returned, List<Tile> taken) {
    Multiset<Tile> used = HashMultiset.create(bag);
    players.forEach(player -> used.addAll(player.hand()));
    returned.forEach(used::remove);
    used.addAll(taken);
    Tiles.checkWithin(rules.tiles(), used);
  }

  private Player player(Seat seat) {
    return players.get(Seating.indexOf(seat, players.size()));
  }

  private TakeTwoPosition set(Seat seat, Player player) {
    players.set(Seating.indexOf(seat, players.size()), player);
    return this;
  }
}
