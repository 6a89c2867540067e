package io.github.tilewright.examples.web.table;

import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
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
  private static final long RETRY_MILLIS = 1000;
  private static final Duration NO_CLOCK = Duration.ofDays(1);

  private final Table table;
  private final Seat seat;
  private final String level;
  private final Opponents opponents;
  private final Executor threads;
  private final Supplier<Bot> bot;

  /** How many changes the bot has yet to look at. Its thread runs while this is above zero. */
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
      } catch (Refusal e) {
        LOG.debug("The game moved on while a bot thought", e);
      } catch (IllegalStateException e) {
        LOG.warn("A bot's move could not be stored, and will be tried again: {}", e.getMessage());
        // Such a move changes nothing, so nothing else would wake the bot.
        CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS).execute(this::wake);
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
    Stopwatch taken = Stopwatch.createStarted();
    Duration timeLeft = table.timeLeft(seat).orElse(NO_CLOCK);
    Optional<Move> move = choose(view, timeLeft);
    if (move.isPresent() && holdBack(move.get(), taken, timeLeft)) {
      table.play(move.get());
    }
  }

  /** Waits out the bot's pause, and says whether the move is still worth making. */
  private boolean holdBack(Move move, Stopwatch taken, Duration timeLeft)
      throws InterruptedException {
    while (true) {
      Moment now = table.now();
      if (now.online().isEmpty() || !now.viewFor(seat).check(move).isEmpty()) {
        return false;
      }
      long left = opponents.pause(level, now, move, timeLeft).minus(taken.elapsed()).toMillis();
      if (left <= 0) {
        return true;
      }
      Thread.sleep(Math.min(left, GLANCE_MILLIS));
    }
  }

  private Optional<Move> choose(View view, Duration timeLeft) {
    try {
      return bot.get().choose(view, seat, timeLeft);
    } catch (RuntimeException e) {
      LOG.error("A bot failed, and resigns so that the game can go on", e);
      return Optional.of(Move.resign(seat));
    }
  }
}
