package io.github.tilewright.examples.web.table;

import com.google.common.base.Ticker;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.MapMaker;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;

/** Every game of one server. */
public final class Tables implements AutoCloseable {
  private record Lock(String id) {}

  private final Store store;
  private final Limits limits;
  private final Opponents opponents;
  private final Shuffle shuffle;
  private final Languages languages;
  private final Services services;
  private final ExecutorService botThreads = Executors.newCachedThreadPool();

  /**
   * A table stays in memory while a socket, bot or timer holds it, so there are never two of one.
   */
  private final Map<String, Table> loaded = new MapMaker().weakValues().makeMap();

  /**
   * A lock for each game that is being loaded or deleted, so that a long replay blocks no other.
   */
  private final Interner<Lock> locks = Interners.newWeakInterner();

  /**
   * Opens or creates the database.
   *
   * @throws IllegalStateException with the cause, if it cannot be used
   */
  public Tables(Path database, Limits limits, Opponents opponents, Shuffle shuffle) {
    this(database, limits, opponents, shuffle, Languages.BUNDLED, Ticker.systemTicker());
  }

  /** The same, with a choice of word lists and of the source of time. */
  public Tables(
      Path database,
      Limits limits,
      Opponents opponents,
      Shuffle shuffle,
      Languages languages,
      Ticker ticker) {
    this(Database.open(database), limits, opponents, shuffle, languages, ticker);
  }

  Tables(
      Database database,
      Limits limits,
      Opponents opponents,
      Shuffle shuffle,
      Languages languages,
      Ticker ticker) {
    this.store = new Store(database);
    this.languages = languages;
    this.limits = limits;
    this.opponents = opponents;
    this.shuffle = shuffle;
    // A timer that is set while the server stops is dropped.
    var timers = new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    this.services = new Services(store, limits, languages, ticker, timers);
  }

  public Limits limits() {
    return limits;
  }

  public Opponents opponents() {
    return opponents;
  }

  public Languages languages() {
    return languages;
  }

  /**
   * Deals a game with its host in the first seat, and returns its id. A token opens only one game,
   * so a repeated request gets the same one.
   *
   * @param rivals the {@linkplain Player#kind kind} of each seat after the host's
   */
  public synchronized String open(
      Rules rules, TimeControl clock, List<String> rivals, String hostName, String token) {
    String id = Tokens.tableOpenedBy(token);
    if (store.glance(id).isPresent()) {
      return id;
    }
    Store.Deal deal = deal(rules, clock, 1 + rivals.size());
    List<Player> players = new ArrayList<>();
    players.add(Player.of(Table.HOST, Player.PERSON).takenBy(hostName, token));
    for (String kind : rivals) {
      List<String> levels = opponents.levels(rules.game());
      if (!kind.equals(Player.PERSON) && !levels.contains(kind)) {
        throw Refusal.badRequest("a rival is a person, or one of " + String.join(", ", levels));
      }
      Player rival = Player.of(Seat.of(players.size() + 1), kind);
      boolean twin = rival.isBot() && Collections.frequency(rivals, kind) > 1;
      players.add(twin ? rival.numbered() : rival);
    }
    makeRoom();
    store.create(id, deal, players);
    return id;
  }

  /** Deletes a game to which none of the invited has come. */
  public synchronized void withdraw(String id, String token) {
    Table table = find(id);
    table.atomically(
        () -> {
          if (!table.seatOf(token).equals(Table.HOST) || !table.now().isUnanswered()) {
            throw Refusal.conflict(
                "answered", "only an invitation that nobody took can be withdrawn");
          }
          store.delete(id);
        });
    unload(id);
  }

  /** What is known of a game without replaying it, if it is kept here. */
  public Optional<Glance> glance(String id) {
    return store.glance(id);
  }

  /** The one game that follows a finished one, which is dealt when its first player asks. */
  public synchronized Rematch rematch(String id, String token) {
    Table table = find(id);
    Seat asker = table.seatOf(token);
    Moment end = table.now();
    if (!end.view().isOver()) {
      throw Refusal.forbidden("not-over", "a rematch can begin once the game is over");
    }
    Optional<Rematch> offered = store.rematchOf(id);
    if (offered.isPresent()) {
      return offered.get();
    }
    Store.Deal deal =
        deal(languages.forRematch(end.view().rules()), table.timeControl(), end.players().size());
    Rematch rematch = new Rematch(Tokens.forTable(), asker);
    makeRoom();
    store.createRematch(id, rematch, deal, end.players());
    table.offer(rematch);
    return rematch;
  }

  private Store.Deal deal(Rules rules, TimeControl clock, int players) {
    try {
      GameState game = rules.deal(players, shuffle);
      // This refuses a clock that does not suit the game.
      LiveGame.start(GameRecord.of(game), clock, Instant.EPOCH);
      return new Store.Deal(game.snapshot(), clock);
    } catch (IllegalArgumentException e) {
      throw Refusal.badRequest(String.valueOf(e.getMessage()));
    }
  }

  private void makeRoom() {
    while (store.count() >= limits.tables()) {
      String full = "this server is at its limit of " + limits.tables() + " games: try again later";
      String deleted =
          store
              .deleteStalest(Instant.now().minus(limits.abandonedAfter()))
              .orElseThrow(() -> new Refusal(503, "too-many-games", full));
      unload(deleted);
    }
  }

  private void unload(String id) {
    synchronized (locks.intern(new Lock(id))) {
      Table table = loaded.remove(id);
      if (table != null) {
        table.close();
      }
    }
  }

  /** The table at an address, replayed from the database if nobody has it open. */
  public Table find(String id) {
    synchronized (locks.intern(new Lock(id))) {
      return loaded.computeIfAbsent(id, this::load);
    }
  }

  private Table load(String id) {
    Store.Saved saved = store.load(id).orElseThrow(Refusal::noSuchTable);
    Table table = new Table(id, saved, services);
    saved.players().stream()
        .filter(Player::isBot)
        .forEach(player -> table.seatBot(new BotSeat(table, player, opponents, botThreads)));
    return table;
  }

  @Override
  public void close() {
    botThreads.shutdownNow();
    services.timers().shutdownNow();
    store.close();
  }
}
