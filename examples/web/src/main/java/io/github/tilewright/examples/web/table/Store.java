package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import io.github.tilewright.live.TimeControl;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The games in SQLite. Each is its deal, its seats and its moves. An {@code elapsed} is how many
 * nanoseconds the game had been running.
 */
final class Store implements AutoCloseable {
  /**
   * A move or a ruling, as a record writes it.
   *
   * @param seat whose move it is, or 0 for a ruling
   * @param madeBy that seat, or the player who asked for the ruling; empty for the clock
   */
  record Line(int number, int seat, String text, Optional<Seat> madeBy, long elapsed) {}

  record Deal(String snapshot, TimeControl clock) {}

  record Saved(Deal deal, Instant played, long elapsed, List<Player> players, List<Line> moves) {}

  /** In place of the seat that made a move. */
  private static final int CLOCK = -1;

  private final Database db;

  Store(Database db) {
    this.db = db;
  }

  void create(String id, Deal deal, List<Player> players) {
    db.transaction(() -> putGame(id, deal, players));
  }

  private void putGame(String id, Deal deal, List<Player> players) {
    db.update(
        "INSERT INTO games VALUES (?, ?, ?, 0, ?, 0)",
        id,
        deal.snapshot(),
        Instant.now().toEpochMilli(),
        deal.clock().toString());
    players.forEach(player -> putSeat(id, player));
  }

  /** Creates a game that follows another. That one may just have been deleted, to make room. */
  void createRematch(String earlier, Rematch rematch, Deal deal, List<Player> players) {
    db.transaction(
        () -> {
          putGame(rematch.id(), deal, players);
          db.update(
              "INSERT INTO rematches SELECT id, ?, ? FROM games WHERE id = ?",
              rematch.id(),
              rematch.offeredBy().number(),
              earlier);
        });
  }

  Optional<Rematch> rematchOf(String id) {
    return db.first(
        "SELECT next, offered_by FROM rematches WHERE game = ?",
        row -> new Rematch(row.getString(1), Seat.of(row.getInt(2))),
        id);
  }

  Optional<Glance> glance(String id) {
    return db.first(
        """
        SELECT games.played, games.over, later.id FROM games
        LEFT JOIN rematches ON game = games.id
        LEFT JOIN games later ON later.id = next AND NOT later.over WHERE games.id = ?
        """,
        row -> new Glance(row.getLong(1), row.getBoolean(2), row.getString(3)),
        id);
  }

  void seat(String id, Player player) {
    db.transaction(() -> putSeat(id, player));
  }

  private void putSeat(String id, Player player) {
    db.update(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?)",
        id,
        player.seat().number(),
        player.kind(),
        player.name(),
        player.tokenHash());
  }

  /** Adds any new moves, and notes how far the game has come. */
  void append(String id, List<Line> moves, long elapsed, boolean over) {
    db.transaction(
        () -> {
          moves.forEach(move -> putMove(id, move));
          db.update(
              "UPDATE games SET played = ?, elapsed = ?, over = ? WHERE id = ?",
              Instant.now().toEpochMilli(),
              elapsed,
              over,
              id);
        });
  }

  private void putMove(String id, Line move) {
    db.update(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        id,
        move.number(),
        move.seat(),
        move.text(),
        move.elapsed());
    int madeBy = move.madeBy().map(Seat::number).orElse(CLOCK);
    if (madeBy != move.seat()) {
      db.update("INSERT INTO proxy_moves VALUES (?, ?, ?)", id, move.number(), madeBy);
    }
  }

  /** Synchronized with deleting, so that a game is read whole or not at all. */
  synchronized Optional<Saved> load(String id) {
    return db.first(
        "SELECT deal, clock, played, elapsed FROM games WHERE id = ?",
        row ->
            new Saved(
                new Deal(row.getString(1), TimeControl.parse(row.getString(2))),
                Instant.ofEpochMilli(row.getLong(3)),
                row.getLong(4),
                players(id),
                moves(id)),
        id);
  }

  private List<Player> players(String id) {
    return db.query(
        "SELECT seat, kind, name, token_hash FROM seats WHERE game = ? ORDER BY seat",
        row ->
            new Player(
                Seat.of(row.getInt(1)), row.getString(2), row.getString(3), row.getString(4)),
        id);
  }

  private List<Line> moves(String id) {
    return db.query(
        """
        SELECT number, seat, text, coalesce(made_by, seat), elapsed FROM moves
        LEFT JOIN proxy_moves USING (game, number) WHERE game = ? ORDER BY number
        """,
        row ->
            new Line(
                row.getInt(1),
                row.getInt(2),
                row.getString(3),
                Optional.of(row.getInt(4)).filter(seat -> seat != CLOCK).map(Seat::of),
                row.getLong(5)),
        id);
  }

  int count() {
    return db.query("SELECT count(*) FROM games", row -> row.getInt(1)).get(0);
  }

  /** Deletes the game longest unplayed of those that are over or were left before some time. */
  synchronized Optional<String> deleteStalest(Instant abandonedBefore) {
    Optional<String> stalest =
        db.first(
            "SELECT id FROM games WHERE over OR played <= ? ORDER BY played LIMIT 1",
            row -> row.getString(1),
            abandonedBefore.toEpochMilli());
    stalest.ifPresent(this::delete);
    return stalest;
  }

  synchronized void delete(String id) {
    db.transaction(() -> db.update("DELETE FROM games WHERE id = ?", id));
  }

  @Override
  public void close() {
    db.close();
  }
}
