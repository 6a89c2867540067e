package io.github.tilewright.examples.web.table;

import com.google.common.base.Ticker;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One game of any kind, and the people at it. Each table has its own lock, which is never held
 * while a bot thinks or a client reads.
 */
public final class Table {
  /** Whoever started the game. */
  public static final Seat HOST = Seat.of(1);

  private final String id;
  private final Store store;
  private final Limits limits;
  private final List<Player> players;
  private final List<BotSeat> bots = new ArrayList<>();
  private final Audience audience = new Audience();
  private final Attendance attendance;
  private final Multiset<Seat> movesMade = HashMultiset.create();
  private GameRecord<GameState> record;
  private Step step;
  private Instant played;
  private Optional<Rematch> rematch;

  Table(
      String id,
      Store.Saved saved,
      Store store,
      Limits limits,
      Languages languages,
      Ticker ticker) {
    this.id = id;
    this.store = store;
    this.limits = limits;
    this.players = new ArrayList<>(saved.players());
    this.attendance = new Attendance(limits.patience(), ticker);
    this.played = saved.played();
    this.rematch = store.rematchOf(id);
    this.record = languages.read(saved.deal());
    this.step = Step.first(record.state());
    for (Store.Line line : saved.moves()) {
      advance(line, judge(record.state().parseMove(line.seat(), line.text())));
    }
  }

  synchronized void seatBot(BotSeat bot) {
    bots.add(bot);
  }

  public synchronized Moment now() {
    return new Moment(
        List.copyOf(players),
        audience.online(),
        step,
        ImmutableMultiset.copyOf(movesMade),
        played,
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

  /** Frees a seat, so that a person who has lost its token can be invited again. */
  public synchronized void reopen(Seat asker, Seat seat) {
    requireInCharge(asker);
    if (!reopenableBy(asker).contains(seat)) {
      throw Refusal.conflict(
          "not-absent", "a seat can be reopened only while its player is offline or absent");
    }
    audience.dismissAll(seat, Refusal.badToken());
    seat(players.get(seat.number() - 1).reopened());
  }

  /** The seats that a player could {@linkplain #reopen reopen} now. */
  public synchronized List<Seat> reopenableBy(Seat asker) {
    Moment now = now();
    return now.people().stream()
        .filter(player -> !player.isOpen() && attendance.isInCharge(asker, now))
        .map(Player::seat)
        .filter(seat -> !now.online().contains(seat) || absentFor(asker).contains(seat))
        .toList();
  }

  private void seat(Player player) {
    store.seat(id, player);
    players.set(player.seat().number() - 1, player);
    attendance.restart();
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

  /** The others are told only if that brings a player online. */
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
  }

  /** Judges a move, stores it, and only then shows it. */
  public synchronized void play(Move move) {
    play(move, move.seat());
  }

  private void play(Move move, Seat madeBy) {
    Outcome<GameRecord<GameState>> outcome = judge(move);
    if (movesMade.count(move.seat()) >= limits.moves() && !(move instanceof Move.Resign)) {
      throw Refusal.conflict(
          "too-many-moves",
          "you are at the limit of " + limits.moves() + " moves in a game, and can only resign");
    }
    Store.Line line =
        new Store.Line(move.seat(), step.viewFor(move.seat()).formatMove(move), madeBy);
    store.append(id, step.number() + 1, line, outcome.state().state().isOver());
    played = Instant.now();
    // The silence of a player who is online counts only from when the game begins to wait for them.
    List<Seat> awaited = step.view().waitingOn();
    audience.online().stream().filter(seat -> !awaited.contains(seat)).forEach(this::heardFrom);
    advance(line, outcome);
    changed();
  }

  /** Notes that a player is still there. */
  public synchronized void heardFrom(Seat seat) {
    attendance.heardFrom(seat);
  }

  /** How long until the others may remove a player, if they are waiting for that player. */
  public synchronized Optional<Duration> timeUntilAbsent(Seat seat) {
    return attendance.timeLeft(seat, now());
  }

  /** The seats that a player could {@linkplain #removeAbsent remove} now. */
  public synchronized List<Seat> absentFor(Seat asker) {
    return attendance.absentFor(asker, now());
  }

  /** Puts out a person who has gone, so that the others can go on. */
  public synchronized void removeAbsent(Seat asker, Seat absent) {
    requireInCharge(asker);
    Moment now = now();
    if (now.view().seats().contains(absent) && now.view().hasResigned(absent)) {
      // The referee's own refusal would speak to the absent player.
      throw Refusal.conflict("resigned", now.nameOf(absent) + " is already out of the game");
    }
    Move resignation = Move.resign(absent);
    judge(resignation);
    if (!absentFor(asker).contains(absent)) {
      throw Refusal.conflict(
          "not-absent",
          "a player is absent only after %d seconds offline, or silent while the game waits"
              .formatted(limits.patience().toSeconds()));
    }
    if (players.get(absent.number() - 1).isOpen()) {
      attendance.restart();
    }
    play(resignation, asker);
  }

  private void requireInCharge(Seat asker) {
    if (!attendance.isInCharge(asker, now())) {
      throw Refusal.forbidden("not-host", "while the host is here, only they may do that");
    }
  }

  /** The game's record. It holds the order of the bag, so there is none before the end. */
  public synchronized String recordText() {
    if (!step.view().isOver()) {
      throw Refusal.forbidden("not-over", "the record is secret until the game is over");
    }
    GameRecord<GameState> named = record;
    for (Player player : players) {
      named = named.withName(player.seat(), player.name());
    }
    return named.toText();
  }

  private Outcome<GameRecord<GameState>> judge(Move move) {
    Outcome<GameRecord<GameState>> outcome = record.attempt(move);
    if (!outcome.isAccepted()) {
      List<Violation> reasons = outcome.violations();
      throw Refusal.conflict(reasons.get(0).code(), Violation.explain(reasons));
    }
    return outcome;
  }

  private void advance(Store.Line line, Outcome<GameRecord<GameState>> outcome) {
    movesMade.add(line.seat());
    record = outcome.state();
    Step.Mover mover = new Step.Mover(line.seat(), line.madeBy());
    step = step.then(mover, record.state(), outcome.events());
  }

  private void changed() {
    audience.show(now());
    bots.forEach(BotSeat::wake);
  }
}
