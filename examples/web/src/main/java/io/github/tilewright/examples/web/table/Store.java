package io.github.tilewright.examples.web.table;

import io.github.tilewright.core.Seat;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The games in SQLite: each is its deal, its seats and its moves, as a record writes them. */
final class Store implements AutoCloseable {
  private static final List<String> SCHEMA =
      List.of(
          """
          CREATE TABLE IF NOT EXISTS games (
            id TEXT PRIMARY KEY, deal TEXT NOT NULL, played INTEGER NOT NULL, over INTEGER NOT NULL)
          """,
          """
          CREATE TABLE IF NOT EXISTS seats (
            game TEXT REFERENCES games ON DELETE CASCADE, seat INTEGER,
            kind TEXT NOT NULL, name TEXT NOT NULL, token_hash TEXT NOT NULL,
            PRIMARY KEY (game, seat)) WITHOUT ROWID
          """,
          """
          CREATE TABLE IF NOT EXISTS moves (
            game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER,
            seat INTEGER NOT NULL, text TEXT NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID
          """);

  record Line(Seat seat, String text) {}

  record Saved(String deal, List<Player> players, List<Line> moves) {}

  private final Database db;

  Store(Path file) {
    db = Database.open(file, SCHEMA);
  }

  void create(String id, String deal, List<Player> players) {
    db.transaction(
        () -> {
          db.update(
              "INSERT INTO games VALUES (?, ?, ?, 0)", id, deal, Instant.now().toEpochMilli());
          players.forEach(player -> putSeat(id, player));
        });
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

  void append(String id, int number, Line move, boolean over) {
    db.transaction(
        () -> {
          db.update(
              "INSERT INTO moves VALUES (?, ?, ?, ?)",
              id,
              number,
              move.seat().number(),
              move.text());
          db.update(
              "UPDATE games SET played = ?, over = ? WHERE id = ?",
              Instant.now().toEpochMilli(),
              over,
              id);
        });
  }

  /** Synchronized with deleting, so that a game is read whole or not at all. */
  synchronized Optional<Saved> load(String id) {
    return db.query("SELECT deal FROM games WHERE id = ?", row -> row.getString(1), id).stream()
        .findFirst()
        .map(deal -> new Saved(deal, players(id), moves(id)));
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
        "SELECT seat, text FROM moves WHERE game = ? ORDER BY number",
        row -> new Line(Seat.of(row.getInt(1)), row.getString(2)),
        id);
  }

  int count() {
    return db.query("SELECT count(*) FROM games", row -> row.getInt(1)).get(0);
  }

  /** Deletes the game longest unplayed of those that are over or were left before some time. */
  synchronized Optional<String> deleteStalest(Instant abandonedBefore) {
    Optional<String> stalest =
        db
            .query(
                "SELECT id FROM games WHERE over OR played <= ? ORDER BY played LIMIT 1",
                row -> row.getString(1),
                abandonedBefore.toEpochMilli())
            .stream()
            .findFirst();
    stalest.ifPresent(id -> db.transaction(() -> db.update("DELETE FROM games WHERE id = ?", id)));
    return stalest;
  }

  @Override
  public void close() {
    db.close();
  }
}
