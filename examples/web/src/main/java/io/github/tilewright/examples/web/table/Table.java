package io.github.tilewright.examples.web.table;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.record.GameRecord;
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

  Table(String id, Store.Saved saved, Store store, Limits limits, Languages languages) {
    this.id = id;
    this.store = store;
    this.limits = limits;
    this.players = new ArrayList<>(saved.players());
    this.attendance = new Attendance(limits.patience());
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

  /** Gives the first free seat to a person, and returns its token. */
  public synchronized String join(String name) {
    Player free =
        players.stream()
            .filter(player -> player.isOpen() && !step.view().hasResigned(player.seat()))
            .filter(player -> !step.view().isOver())
            .findFirst()
            .orElseThrow(() -> Refusal.conflict("table-full", "this game has no free seat"));
    String token = Tokens.forSeat();
    Player named = free.takenBy(name, token);
    boolean shared =
        players.stream()
            .anyMatch(other -> !other.equals(free) && other.name().equals(named.name()));
    Player taken = shared ? named.numbered() : named;
    store.seat(id, taken);
    players.set(players.indexOf(free), taken);
    changed();
    return token;
  }

  public synchronized Seat seatOf(String token) {
    String hash = Tokens.hash(token);
    return players.stream()
        .filter(player -> player.tokenHash().equals(hash))
        .findFirst()
        .orElseThrow(() -> Refusal.forbidden("bad-token", "that is no seat of this game"))
        .seat();
  }

  /** The others are told only if that brings a player online. */
  public synchronized void watch(Watcher watcher) {
    Set<Seat> online = audience.online();
    audience.admit(watcher);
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

  /** The seats that a player could {@linkplain #resignAbsent resign} now. */
  public synchronized List<Seat> absentFor(Seat asker) {
    Moment now = now();
    return players.stream()
        .filter(
            player -> attendance.mayResignOthers(asker, now) && attendance.isAbsent(player, now))
        .map(Player::seat)
        .filter(seat -> !seat.equals(asker))
        .toList();
  }

  /** Gives up for a person who has gone, so that the others can go on. */
  public synchronized void resignAbsent(Seat asker, Seat absent) {
    if (!attendance.mayResignOthers(asker, now())) {
      throw Refusal.forbidden("not-host", "while the host is here, only they may resign a player");
    }
    Move resignation = Move.resign(absent);
    judge(resignation);
    if (!absentFor(asker).contains(absent)) {
      throw Refusal.conflict(
          "not-absent",
          "a player is absent only after %d seconds offline, or silent while the game waits"
              .formatted(limits.patience().toSeconds()));
    }
    play(resignation, asker);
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
