package io.github.tilewright.examples.web.table;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.sqlite.SQLiteConfig;

/** One SQLite file, used by one thread at a time. A fault is an {@link IllegalStateException}. */
final class Database implements AutoCloseable {
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private interface Work<T> {
    T run() throws SQLException;
  }

  /** Long enough for a server that is stopping to let go of the file. */
  private static final int BUSY_MILLIS = 500;

  /** The endings of the files in which SQLite keeps changes that the database does not have yet. */
  private static final List<String> LOGS = List.of("-wal", "-journal");

  private final Connection connection;

  /** Fair, so that no game's move waits behind later ones. */
  private final Lock lock = new ReentrantLock(true);

  private Database(Connection connection) {
    this.connection = connection;
  }

  /** Opens or creates a file, and brings it up to date. Another program's is left as it was. */
  static Database open(Path file) {
    try {
      checkCopyIfLogged(file);
      Database db = connect(file.toAbsolutePath());
      try {
        Schema.versionOf(db); // First, since even the journal mode is written into the file.
        // A commit then outlives the process, without waiting for the disk each time.
        db.query("PRAGMA journal_mode = WAL", row -> row.getString(1));
        Schema.migrate(db);
        return db;
      } catch (IllegalStateException e) {
        db.close();
        throw e;
      }
    } catch (IOException | SQLException | IllegalStateException e) {
      String cause =
          String.valueOf(e.getMessage()).contains("SQLITE_BUSY")
              ? "another server is using it"
              : e.getMessage();
      throw new IllegalStateException("cannot keep games in " + file + ": " + cause, e);
    }
  }

  /**
   * SQLite applies a leftover log to any file that it opens, and a read-only connection still
   * writes an index beside it. So when there is a log, the owner is checked on a copy.
   */
  private static void checkCopyIfLogged(Path file) throws IOException, SQLException {
    Path real = Files.exists(file) ? file.toRealPath() : file;
    List<String> logs = LOGS.stream().filter(log -> Files.exists(Path.of(real + log))).toList();
    if (logs.isEmpty() || !Files.exists(real)) {
      return;
    }
    Path folder = Files.createTempDirectory("tilewright");
    try {
      Path copy = Files.copy(real, folder.resolve("copy"));
      for (String log : logs) {
        Files.copy(Path.of(real + log), Path.of(copy + log));
      }
      try (Database db = connect(copy)) {
        Schema.versionOf(db);
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static Database connect(Path file) throws IOException, SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.enforceForeignKeys(true);
    config.setGetGeneratedKeys(false);
    config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
    // Two servers on one file would each judge moves against a game of their own.
    config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
    config.setBusyTimeout(BUSY_MILLIS);
    Files.createDirectories(file.resolveSibling("."));
    return new Database(config.createConnection("jdbc:sqlite:" + file.toUri()));
  }

  /** Makes all of some updates, or none. */
  void transaction(Runnable updates) {
    locked(
        () -> {
          update("BEGIN EXCLUSIVE");
          try {
            updates.run();
            return update("COMMIT");
          } catch (IllegalStateException e) {
            rollBack(e);
            throw e;
          }
        });
  }

  private void rollBack(IllegalStateException cause) {
    try {
      update("ROLLBACK");
    } catch (IllegalStateException e) {
      cause.addSuppressed(e); // After some faults SQLite has rolled back by itself.
    }
  }

  int update(String sql, Object... values) {
    return locked(
        () -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, values).executeUpdate();
          }
        });
  }

  <T> List<T> query(String sql, RowReader<T> reader, Object... values) {
    return locked(
        () -> {
          try (PreparedStatement statement = connection.prepareStatement(sql);
              ResultSet row = bind(statement, values).executeQuery()) {
            List<T> rows = new ArrayList<>();
            while (row.next()) {
              rows.add(reader.read(row));
            }
            return rows;
          }
        });
  }

  <T> Optional<T> first(String sql, RowReader<T> reader, Object... values) {
    return query(sql, reader, values).stream().findFirst();
  }

  private static PreparedStatement bind(PreparedStatement statement, Object... values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private <T> T locked(Work<T> work) {
    lock.lock();
    try {
      return work.run();
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    } finally {
      lock.unlock();
    }
  }

  /** SQLite then moves its log into the file, which can be copied alone. */
  @Override
  public void close() {
    locked(
        () -> {
          connection.close();
          return true;
        });
  }
}
