package io.github.tilewright.examples.embedding;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * A lexicon in a database, behind a cache. If a query fails, the exception reaches whoever made the
 * move, nothing is cached and the game stays as it was.
 */
public final class SqliteLexicon implements Lexicon {
  private final String name;
  private final Connection database;
  private final LoadingCache<String, Boolean> verdicts =
      CacheBuilder.newBuilder().maximumSize(100_000).build(CacheLoader.from(this::query));

  /** Judges by the table {@code words}, which must not change while games use it. */
  public SqliteLexicon(String name, Connection database) {
    this.name = name;
    this.database = database;
  }

  /** Makes the table. Words are stored as the game will ask for them: {@code café} as CAFE. */
  public static void create(Connection database, Alphabet alphabet, Iterable<String> words)
      throws SQLException {
    database.setAutoCommit(false);
    try (Statement schema = database.createStatement()) {
      schema.execute("CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID");
      try (PreparedStatement insert =
          database.prepareStatement("INSERT OR IGNORE INTO words VALUES (?)")) {
        for (String word : words) {
          insert.setString(1, alphabet.word(word).toString());
          insert.executeUpdate();
        }
      }
    } catch (SQLException | RuntimeException e) {
      database.rollback();
      throw e;
    } finally {
      database.setAutoCommit(true);
    }
  }

  @Override
  public boolean contains(String word) {
    return verdicts.getUnchecked(word);
  }

  @Override
  public String name() {
    return name;
  }

  // One connection serves one thread at a time; a busy server would borrow one from a pool.
  private synchronized boolean query(String word) {
    try (PreparedStatement select =
        database.prepareStatement("SELECT 1 FROM words WHERE word = ?")) {
      select.setString(1, word);
      try (ResultSet rows = select.executeQuery()) {
        return rows.next();
      }
    } catch (SQLException e) {
      throw new IllegalStateException("cannot look up " + word + " in " + name, e);
    }
  }

  public static void main(String[] args) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      create(database, Alphabet.english(), List.of("rate", "water", "café"));
      // A database cannot be searched for moves, so the players decide when to pass.
      Inkwell rules =
          Inkwell.builder().lexicon(new SqliteLexicon("club", database)).freePass(true).build();
      Seat me = Seat.of(1);
      InkwellState game = rules.position(2).rack(me, "ACEFRTW").build();
      for (String word : List.of("water", "cafe", "wafer")) {
        System.out.println(word + ": " + game.attempt(InkwellMove.write(me, word)));
      }
    }
  }
}
