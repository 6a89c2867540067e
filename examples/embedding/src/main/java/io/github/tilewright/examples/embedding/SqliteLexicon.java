package io.github.tilewright.examples.embedding;

import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * A lexicon in a database, which can be searched for moves. If a query fails, the exception reaches
 * whoever made the move, and the game stays as it was.
 */
public final class SqliteLexicon implements SearchableLexicon {
  private static final Seat ME = Seat.of(1);
  private static final int CACHE_SIZE = 100_000;

  private final String name;
  private final Alphabet alphabet;
  private final Connection database;

  private SqliteLexicon(String name, Alphabet alphabet, Connection database) {
    this.name = name;
    this.alphabet = alphabet;
    this.database = database;
  }

  /** The table {@code words}, behind a cache. It must not change while games use it. */
  public static SearchableLexicon open(String name, Alphabet alphabet, Connection database) {
    return Lexicon.cached(new SqliteLexicon(name, alphabet, database), CACHE_SIZE);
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
  public String name() {
    return name;
  }

  @Override
  public Alphabet alphabet() {
    return alphabet;
  }

  @Override
  public boolean contains(String word) {
    return firstWordFrom(word).equals(word);
  }

  @Override
  public boolean hasPrefix(String prefix) {
    return firstWordFrom(prefix).startsWith(prefix);
  }

  /**
   * The first word that does not sort before a text, or an empty one. One connection serves one
   * thread at a time; a busy server would borrow one from a pool.
   */
  private synchronized String firstWordFrom(String text) {
    try (PreparedStatement select =
        database.prepareStatement("SELECT word FROM words WHERE word >= ? ORDER BY word LIMIT 1")) {
      select.setString(1, text);
      try (ResultSet rows = select.executeQuery()) {
        return rows.next() ? rows.getString(1) : "";
      }
    } catch (SQLException e) {
      throw new IllegalStateException("cannot look up " + text + " in " + name, e);
    }
  }

  /**
   * Plays standard Inkwell to its end: the first seat makes its first legal move, against a bot.
   */
  static InkwellState playAgainstBot(Lexicon words) {
    Inkwell rules = Inkwell.builder().lexicon(words).build();
    Bot bot = Bots.of(rules, Level.GREEDY);
    InkwellState game = rules.deal(2, Shuffle.seeded(1));
    while (!game.isOver()) {
      Seat seat = game.view().turn();
      Move move =
          seat.equals(ME) ? game.legalMoves().get(0) : bot.choose(game.view(), seat).orElseThrow();
      game = game.play(move);
    }
    return game;
  }

  public static void main(String[] args) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      WordList source = WordList.load("english-beginner-1");
      create(database, source.alphabet(), source.stream().map(Word::toString).toList());
      InkwellState game = playAgainstBot(open("club", source.alphabet(), database));
      System.out.println("The page: " + game.view().page());
      System.out.println(
          "You: " + game.score(ME).total() + ", the bot: " + game.score(Seat.of(2)).total());
    }
  }
}
