package io.github.tilewright.examples.web.table;

import java.util.List;

/** The database's tables, and how a file says whose it is and which version of them it has. */
final class Schema {
  /** "Tlwr" in ASCII, in the field of the header that SQLite keeps for this. */
  private static final int APPLICATION_ID = 0x546c7772;

  /** The migration to each version, in order. Once released, none may change. */
  private static final List<List<String>> VERSIONS =
      List.of(
          List.of(
              """
              CREATE TABLE games (
                id TEXT PRIMARY KEY, deal TEXT NOT NULL,
                played INTEGER NOT NULL, over INTEGER NOT NULL)
              """,
              """
              CREATE TABLE seats (
                game TEXT REFERENCES games ON DELETE CASCADE, seat INTEGER,
                kind TEXT NOT NULL, name TEXT NOT NULL, token_hash TEXT NOT NULL,
                PRIMARY KEY (game, seat)) WITHOUT ROWID
              """,
              """
              CREATE TABLE moves (
                game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER,
                seat INTEGER NOT NULL, text TEXT NOT NULL,
                PRIMARY KEY (game, number)) WITHOUT ROWID
              """),
          List.of(
              """
              CREATE TABLE proxy_moves (
                game TEXT REFERENCES games ON DELETE CASCADE, number INTEGER,
                made_by INTEGER NOT NULL,
                PRIMARY KEY (game, number)) WITHOUT ROWID
              """,
              """
              CREATE TABLE rematches (
                game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                next TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
                offered_by INTEGER NOT NULL) WITHOUT ROWID
              """),
          List.of(
              "ALTER TABLE games ADD COLUMN clock TEXT NOT NULL DEFAULT 'none'",
              "ALTER TABLE games ADD COLUMN elapsed INTEGER NOT NULL DEFAULT 0",
              "ALTER TABLE moves ADD COLUMN elapsed INTEGER NOT NULL DEFAULT 0"));

  /** Tilewright 1.0.0 set no id and no version, so its files are known by their columns. */
  private static final String FIRST_COLUMNS =
      "games.id games.deal games.played games.over moves.game moves.number moves.seat moves.text"
          + " seats.game seats.seat seats.kind seats.name seats.token_hash";

  private Schema() {}

  /**
   * The version that a file has, or 0 if it is empty. This only reads.
   *
   * @throws IllegalStateException if the file is not ours to change
   */
  static int versionOf(Database db) {
    int id = pragma(db, "application_id");
    int version = pragma(db, "user_version");
    if (id == APPLICATION_ID) {
      if (version > VERSIONS.size()) {
        throw new IllegalStateException("a newer Tilewright has written it");
      }
      return version;
    }
    if (id == 0 && version == 0) {
      String columns = columns(db);
      if (columns.isEmpty() || columns.equals(FIRST_COLUMNS)) {
        return columns.isEmpty() ? 0 : 1;
      }
    }
    throw new IllegalStateException("it is another program's database");
  }

  /** Brings a file up to date, wholly or not at all. */
  static void migrate(Database db) {
    db.transaction(
        () -> {
          VERSIONS.subList(versionOf(db), VERSIONS.size()).forEach(sql -> sql.forEach(db::update));
          db.update("PRAGMA application_id = " + APPLICATION_ID);
          db.update("PRAGMA user_version = " + VERSIONS.size());
        });
  }

  private static int pragma(Database db, String name) {
    return db.query("PRAGMA " + name, row -> row.getInt(1)).get(0);
  }

  private static String columns(Database db) {
    String sql =
        """
        SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY t.name, c.cid
        """;
    return String.join(" ", db.query(sql, row -> row.getString(1)));
  }
}
