package io.github.tilewright.examples.web.table;

import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Plays one seat for a bot. It thinks and pauses on a thread of its own, so however slow it is, it
 * holds up only its own game. It rests while no person has the game open.
 */
final class BotSeat {
  private static final Logger LOG = LoggerFactory.getLogger(BotSeat.class);
  private static final long GLANCE_MILLIS = 150;
  private static final long LONGEST_REST_MILLIS = 5000;

  private final Table table;
  private final Seat seat;
  private final String level;
  private final Opponents opponents;
  private final Executor threads;
  private final Supplier<Bot> bot;

  /** The changes that the bot has not looked at. A thread is at work while there are any. */
  private final AtomicInteger unseen = new AtomicInteger();

  BotSeat(Table table, Player player, Opponents opponents, Executor threads) {
    this.table = table;
    this.seat = player.seat();
    this.level = player.kind();
    this.opponents = opponents;
    this.threads = threads;
    this.bot = Suppliers.memoize(() -> opponents.create(table.now().view().rules(), player.kind()));
  }

  /** Says that the table has changed. */
  void wake() {
    if (unseen.getAndIncrement() == 0) {
      try {
        threads.execute(this::catchUp);
      } catch (RejectedExecutionException e) {
        LOG.debug("The server is stopping", e);
      }
    }
  }

  private void catchUp() {
    int seen;
    do {
      seen = unseen.get();
      try {
        consider(table.now());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return;
      } catch (RuntimeException e) {
        LOG.error("A bot could not move", e);
      }
    } while (unseen.addAndGet(-seen) > 0);
  }

  private void consider(Moment moment) throws InterruptedException {
    View view = moment.viewFor(seat);
    if (moment.online().isEmpty() || !view.waitingOn().contains(seat)) {
      return;
    }
    Optional<Move> move = choose(view);
    if (move.isPresent()) {
      play(move.get());
    }
  }

  /** A move that cannot be stored changes nothing, so nothing else would wake the bot again. */
  private void play(Move move) throws InterruptedException {
    for (long rest = GLANCE_MILLIS;
        holdBack(move);
        rest = Math.min(2 * rest, LONGEST_REST_MILLIS)) {
      try {
        table.play(move);
        return;
      } catch (Refusal e) {
        LOG.debug("The game moved on while a bot thought", e);
        return;
      } catch (IllegalStateException e) {
        LOG.warn("A bot's move could not be stored, and will be tried again: {}", e.getMessage());
        Thread.sleep(rest);
      }
    }
  }

  /** Waits out the bot's pause, and says whether the move is still worth making. */
  private boolean holdBack(Move move) throws InterruptedException {
    Stopwatch held = Stopwatch.createStarted();
    while (true) {
      Moment now = table.now();
      if (now.online().isEmpty() || !now.viewFor(seat).check(move).isEmpty()) {
        return false;
      }
      if (held.elapsed().compareTo(opponents.pause(level, now, move)) >= 0) {
        return true;
      }
      Thread.sleep(GLANCE_MILLIS);
    }
  }

  private Optional<Move> choose(View view) {
    try {
      return bot.get().choose(view, seat);
    } catch (RuntimeException e) {
      LOG.error("A bot failed, and resigns so that the game can go on", e);
      return Optional.of(Move.resign(seat));
    }
  }
}
