package io.github.tilewright.core.taketwo;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
  /** It limits the draws made plus the tiles left, so every later snapshot is within it too. */
  private static final int MAX_DRAWS = 1_000_000;

  private final Position<Table> position;
  private final TakeTwo rules;
  private Table table;

  TakeTwoPosition(Position<Table> position) {
    this.position = position;
    this.rules = (TakeTwo) position.rules();
    List<Player> players = List.copyOf(Collections.nCopies(position.seats().size(), Player.NEW));
    this.table = new Table(Phase.BUILDING, players, 0, false, null);
  }

  /** Sets all a player's tiles, those on the grid included. */
  public TakeTwoPosition hand(Seat seat, String row) {
    List<Tile> tiles = position.tiles(row);
    position.exchange(player(seat).hand(), tiles);
    return set(seat, player(seat).withHand(tiles));
  }

  /** Lays some of a player's hand on their grid. */
  public TakeTwoPosition grid(Seat seat, Crossword grid) {
    refuse(MoveText.checkWritable(rules, TakeTwoMove.lay(seat, grid)));
    return set(seat, player(seat).withGrid(grid));
  }

  /** Sets the undrawn tiles, next first. */
  public TakeTwoPosition bag(String row) {
    position.setBag(position.tiles(row));
    return this;
  }

  /** Marks a player as having given up. */
  public TakeTwoPosition resigned(Seat seat) {
    position.resign(seat);
    return this;
  }

  /** The game in this position. */
  public TakeTwoState build() {
    return (TakeTwoState) position.start(checked());
  }

  /** The hands lie face down at the front of the bag, until all are ready. */
  Table deal() {
    position.requireBag((long) position.seats().size() * rules.dealSize());
    table = table.in(Phase.DEALT);
    return checked();
  }

  private Table checked() {
    table.players().forEach(this::checkHolds);
    TakeTwoView view = viewOf(table);
    boolean deserted = viewOf(table.in(Phase.BUILDING)).isOver();
    boolean building = !deserted && !view.isJudged();
    for (Seat seat : view.seats()) {
      position.require(
          !player(seat).waiting() || (building && !view.hasResigned(seat)),
          "a player who has finished cannot be ready or stuck");
    }
    boolean goesOn = view.isOver() || !view.waitingOn().isEmpty();
    position.require(goesOn, "the %s phase has nobody left to wait for", view.phase());
    position.require(
        deserted || building || view.bagSize() == 0 || view.wentOut(),
        "building cannot have ended while the bag has tiles");
    position.require(
        deserted
            || !view.isOver()
            || view.seats().stream().noneMatch(seat -> new RuleSheet(view, seat).mustChoose()),
        "the game cannot be over while a player has a piece to choose");
    return deserted ? table.in(Phase.OVER) : table;
  }

  private TakeTwoView viewOf(Table facts) {
    return (TakeTwoView) position.start(facts).view();
  }

  Table read() {
    boolean dealt =
        Stream.of("hand", "grid", "stuck", "kept", "draws", "phase", "finisher")
            .noneMatch(position::has);
    position
        .perSeat("hand", line -> hand(seatOf(line), line.rest()))
        .perSeat("grid", line -> readGrid(seatOf(line), MoveText.readGrid(line, rules)))
        .perSeat("ready", line -> readWaiting(line, dealt))
        .perSeat("stuck", line -> readWaiting(line, true))
        .perSeat("kept", line -> readKept(seatOf(line), MoveText.readCell(line)))
        .once("draws", line -> readDraws(line.integer("the number of draws")))
        .once("phase", this::readPhase)
        .once("finisher", line -> readFinisher(line.seat()))
        .read("draws", "grid", "ready", "stuck", "finisher", "kept");
    return dealt ? deal() : checked();
  }

  /** The seat that a line begins with. It is checked with the rest of the line. */
  private static Seat seatOf(LineReader line) {
    return Seat.of(line.integer("a seat number"));
  }

  private void readGrid(Seat seat, Crossword grid) {
    grid(seat, grid).checkHolds(player(seat));
  }

  private void readWaiting(LineReader line, boolean allowed) {
    position.require(allowed, "a player can be ready only while the tiles are face down");
    Seat seat = line.seat();
    set(seat, player(seat).withWaiting(true));
  }

  private void readDraws(int count) {
    position.require(
        count >= 0 && count <= MAX_DRAWS - position.dealer().bagSize(),
        "there cannot have been %s draws",
        count);
    table = table.withDraws(count);
  }

  private void readPhase(LineReader line) {
    String name = line.keyword("a phase", "building", "settling", "over");
    table = table.in(Phase.valueOf(Ascii.toUpperCase(name)));
  }

  private void readFinisher(Seat seat) {
    position.require(
        rules.keepsFinisher(), "a finisher is kept only under win first-out or a bonus");
    TakeTwoView view = viewOf(table.in(Phase.BUILDING));
    int stillIn = Iterables.size(Iterables.filter(view.seats(), one -> !view.hasResigned(one)));
    position.require(
        table.phase() != Phase.BUILDING
            && rules.callEndsBuilding(view.bagSize(), stillIn)
            && !(rules.firstOut() && (view.isOver() || view.hasResigned(seat)))
            && new RuleSheet(view, seat).againstCall().isEmpty(),
        "seat %s cannot have ended the building by a call",
        seat.number());
    table = table.finishedBy(seat);
  }

  private void readKept(Seat seat, Cell cell) {
    Player player = player(seat);
    TakeTwoView view = viewOf(table);
    position.require(
        view.isJudged() && view.bagSize() == 0 && new RuleSheet(view, seat).hasChoice(),
        "seat %s has had no piece to choose",
        seat.number());
    Optional<Crossword> piece = player.ending(rules).pieceAt(cell);
    position.require(piece.isPresent(), "no piece lies on %s", cell);
    set(seat, player.keeping(piece.get()));
  }

  static void write(TakeTwoView view, LineWriter lines) {
    boolean faceUp = !view.table().faceDown();
    lines.addBag();
    if (faceUp && view.phase() != Phase.BUILDING) {
      lines.add("phase", view.phase());
    }
    if (view.draws() > 0) {
      lines.add("draws", view.draws());
    }
    view.finisher().ifPresent(seat -> lines.add("finisher", seat));
    for (Seat seat : view.seats()) {
      Player player = view.player(seat);
      if (faceUp) {
        lines.add("hand", seat, player.hand());
      }
      if (!player.grid().equals(PackedGrid.EMPTY)) {
        lines.add("grid", seat, view.grid(seat));
      }
      if (player.waiting()) {
        lines.add(faceUp ? "stuck" : "ready", seat);
      }
      if (player.kept() != null) {
        lines.add("kept", seat, player.kept());
      }
      lines.addResigned(seat);
    }
  }

  private void checkHolds(Player player) {
    refuse(RuleSheet.againstLay(rules, player.hand(), player.grid().unpack()));
  }

  private void refuse(List<Violation> faults) {
    position.require(faults.isEmpty(), "%s", Violation.explain(faults));
  }

  private Player player(Seat seat) {
    return table.players().get(position.indexOf(seat));
  }

  private TakeTwoPosition set(Seat seat, Player player) {
    table = table.with(seat, player);
    return this;
  }
}
