package io.github.tilewright.examples.web.table;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Futures;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.live.TimeControl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One game of any kind, and the people at it. Each table has its own lock, which is never held
 * while a bot thinks or a client reads.
 */
public final class Table {
  /** Whoever started the game. */
  public static final Seat HOST = Seat.of(1);

  /** The reason for the forfeit of a player whom another removes. */
  static final String ABSENT = "absent";

  private static final Logger LOG = LoggerFactory.getLogger(Table.class);

  /** How often a running clock is stored, and so the most that a crash gives back to a player. */
  private static final Duration BEAT = Duration.ofSeconds(1);

  private final String id;
  private final Store store;
  private final Limits limits;
  private final ScheduledExecutorService timers;
  private final StoredGame game;
  private final List<Player> players;
  private final List<BotSeat> bots = new ArrayList<>();
  private final Audience audience = new Audience();
  private final Attendance attendance;
  private final Set<Seat> wantDraw = new TreeSet<>();
  private Optional<Rematch> rematch;
  private Future<?> timer = Futures.immediateVoidFuture();

  Table(String id, Store.Saved saved, Services services) {
    this.id = id;
    this.store = services.store();
    this.limits = services.limits();
    this.timers = services.timers();
    this.game = new StoredGame(id, saved, store, services.languages(), services.ticker());
    this.players = new ArrayList<>(saved.players());
    this.attendance = new Attendance(limits.patience(), services.ticker());
    this.rematch = store.rematchOf(id);
  }

  synchronized void seatBot(BotSeat bot) {
    bots.add(bot);
  }

  public synchronized Moment now() {
    return new Moment(
        List.copyOf(players),
        audience.online(),
        game.step(),
        game.clock(),
        ImmutableSet.copyOf(wantDraw),
        game.played(),
        rematch);
  }

  /** Runs an action during which nothing else happens at this table. */
  public synchronized void atomically(Runnable action) {
    action.run();
  }

  /** Gives the first free seat to the holder of a token, unless that token already has one. */
  public synchronized void join(String name, String token) {
    if (findSeat(token).isPresent()) {
      return;
    }
    Player free =
        now().people().stream()
            .filter(Player::isOpen)
            .findFirst()
            .orElseThrow(() -> Refusal.conflict("table-full", "this game has no free seat"));
    Player named = free.takenBy(name, token);
    boolean shared =
        players.stream()
            .anyMatch(other -> !other.equals(free) && other.name().equals(named.name()));
    seat(shared ? named.numbered() : named);
  }

  /** Frees the seat of an absent person, who may have lost its token and can be invited again. */
  public synchronized void reopen(Seat asker, Seat seat) {
    attendance.requireInCharge(asker, now());
    requireAbsent(asker, seat);
    audience.dismissAll(seat, Refusal.badToken());
    seat(players.get(seat.number() - 1).reopened());
  }

  private void seat(Player player) {
    store.seat(id, player);
    players.set(player.seat().number() - 1, player);
    attendance.restart();
    wantDraw.clear();
    changed();
  }

  public synchronized Seat seatOf(String token) {
    return findSeat(token).orElseThrow(Refusal::badToken);
  }

  private Optional<Seat> findSeat(String token) {
    String hash = Tokens.hash(token);
    return players.stream()
        .filter(each -> each.tokenHash().equals(hash))
        .map(Player::seat)
        .findFirst();
  }

  /** Adds a window. The other windows get a new scene only if a player has come online. */
  public synchronized void watch(Watcher watcher) {
    Set<Seat> online = audience.online();
    audience.admit(watcher);
    if (online.isEmpty()) {
      attendance.restart();
    }
    watcher.seat().ifPresent(this::heardFrom);
    if (audience.online().equals(online)) {
      watcher.show(now());
    } else {
      changed();
    }
  }

  public synchronized void unwatch(Watcher watcher) {
    Set<Seat> online = audience.online();
    audience.remove(watcher);
    if (!audience.online().equals(online)) {
      watcher.seat().ifPresent(this::heardFrom);
      changed();
    }
  }

  synchronized void offer(Rematch next) {
    rematch = Optional.of(next);
    changed();
  }

  synchronized void close() {
    audience.dismissAll(Refusal.noSuchTable());
    game.setRunning(false);
    timer.cancel(false);
  }

  /** Judges a move, stores it, and only then shows it. */
  public void play(Move move) {
    play(move, OptionalInt.empty());
  }

  /** The same for a move that is stale unless {@code after} is the number made so far. */
  public synchronized void play(Move move, OptionalInt after) {
    if (game.step().movesOf(move.seat()) >= limits.moves() && !(move instanceof Move.Resign)) {
      throw Refusal.conflict(
          "too-many-moves",
          "you are at the limit of " + limits.moves() + " moves in a game, and can only resign");
    }
    change(() -> game.play(move, after, move.seat()));
  }

  /** Shows whatever moves an action leads to, since the clock may move even if the action fails. */
  private void change(Runnable action) {
    Moment before = now();
    try {
      action.run();
    } finally {
      if (game.step().number() > before.step().number()) {
        if (!now().people().equals(before.people())) {
          wantDraw.clear(); // It was offered among other players.
        }
        // An online player's silence counts only from when the game begins to wait for them.
        Sets.difference(audience.online(), Set.copyOf(before.view().dueSeats()))
            .forEach(this::heardFrom);
        changed();
      }
    }
  }

  /** Offers or accepts a draw, which needs every player; or else withdraws or declines it. */
  public synchronized void answerDraw(Seat seat, boolean agrees) {
    Moment now = now();
    List<Seat> playing = now.people().stream().map(Player::seat).toList();
    if (!now.allowsDraw() || !playing.contains(seat)) {
      throw Refusal.conflict("no-draw", "a draw is agreed among people who are still playing");
    }
    if (agrees) {
      wantDraw.add(seat);
    } else {
      wantDraw.clear();
    }
    if (wantDraw.containsAll(playing)) {
      change(() -> game.play(Ruling.draw(), OptionalInt.empty(), seat));
    } else {
      changed();
    }
  }

  synchronized Optional<Duration> timeLeft(Seat seat) {
    return game.live().timeLeft(seat, game.now());
  }

  synchronized TimeControl timeControl() {
    return game.live().control();
  }

  /** Notes that a player is still there. */
  public synchronized void heardFrom(Seat seat) {
    attendance.heardFrom(seat);
  }

  /** How long until the others may remove a player, if they are waiting for that player. */
  public synchronized Optional<Duration> timeUntilAbsent(Seat seat) {
    return attendance.timeLeft(seat, now());
  }

  /** The seats that a player could {@linkplain #removeAbsent remove} or reopen now. */
  public synchronized List<Seat> absentFor(Seat asker) {
    return attendance.absentFor(asker, now());
  }

  /** Puts out a person who has gone, so that the others can go on. */
  public synchronized void removeAbsent(Seat asker, Seat absent) {
    Moment now = now();
    attendance.requireInCharge(asker, now);
    if (now.view().seats().contains(absent) && now.view().hasResigned(absent)) {
      // The referee's own refusal would speak to the absent player.
      throw Refusal.conflict("resigned", now.nameOf(absent) + " is already out of the game");
    }
    Ruling forfeit = Ruling.forfeit(absent, ABSENT);
    List<Violation> reasons = game.live().state().attempt(forfeit).violations();
    if (!reasons.isEmpty()) {
      throw Refusal.of(reasons);
    }
    requireAbsent(asker, absent);
    if (players.get(absent.number() - 1).isOpen()) {
      attendance.restart();
    }
    change(() -> game.play(forfeit, OptionalInt.empty(), asker));
  }

  private void requireAbsent(Seat asker, Seat seat) {
    if (!absentFor(asker).contains(seat)) {
      throw Refusal.conflict(
          "not-absent",
          "a player is absent only after %d seconds offline, or silent while the game waits"
              .formatted(limits.patience().toSeconds()));
    }
  }

  /** The game's record. It holds the order of the bag, so there is none before the end. */
  public synchronized GameRecord<GameState> record() {
    if (!game.step().view().isOver()) {
      throw Refusal.forbidden("not-over", "the record is secret until the game is over");
    }
    GameRecord<GameState> named = game.live().record();
    for (Player player : players) {
      named = named.withName(player.seat(), player.name());
    }
    return named;
  }

  private void changed() {
    game.setRunning(isBeingPlayed(now()));
    audience.show(now());
    bots.forEach(BotSeat::wake);
    setTimer();
  }

  /** The clocks start once everybody is here, and then run while anybody is and no seat is free. */
  private boolean isBeingPlayed(Moment now) {
    Predicate<Player> here = person -> now.online().contains(person.seat());
    return !now.hasFreeSeat()
        && !now.online().isEmpty()
        && (game.hasStarted() || now.people().stream().allMatch(here));
  }

  private void setTimer() {
    game.untilDeadline()
        .ifPresent(
            left -> {
              // A deadline stays in the past while storing fails, and must not cause a busy loop.
              Duration wait = left.isNegative() ? BEAT : Comparators.min(left, BEAT);
              timer.cancel(false);
              timer = timers.schedule(this::tick, wait.toNanos(), TimeUnit.NANOSECONDS);
            });
  }

  private synchronized void tick() {
    try {
      change(() -> game.advanceTo(game.now()));
    } catch (RuntimeException e) {
      LOG.warn("A game's clock could not be stored, and will be tried again", e);
    }
    setTimer();
  }
}
