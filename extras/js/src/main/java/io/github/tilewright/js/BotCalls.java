package io.github.tilewright.js;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.tilewright.bots.Advisor;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.bots.Solver;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Alphabet;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Asks the bots, the advisor and the solver. A {@code long} comes as its text. */
public final class BotCalls {
  private BotCalls() {}

  /** The default options, changed by each argument that is not null. */
  @JSExport
  public static BotOptions options(
      View view,
      @Nullable String seed,
      @Nullable String steps,
      @Nullable String milliseconds,
      @Nullable Words vocabulary,
      @Nullable Words blockList) {
    Alphabet alphabet = view.rules().tiles().alphabet();
    BotOptions options =
        blockList == null ? BotOptions.defaults() : blockList.blockingOptions(alphabet);
    if (seed != null) {
      options = options.withSeed(Long.parseLong(seed));
    }
    if (steps != null) {
      options = options.withSteps(Long.parseLong(steps));
    }
    if (milliseconds != null) {
      options = options.withTime(Duration.ofMillis(Long.parseLong(milliseconds)));
    }
    return vocabulary == null ? options : options.withVocabulary(vocabulary.vocabulary(alphabet));
  }

  /** A bot for a game with this view's rules. */
  @JSExport
  public static Bot bot(View view, String level, BotOptions options) {
    for (Level known : Level.values()) {
      if (known.toString().equals(level)) {
        return Bots.of(view.rules(), known, options);
      }
    }
    throw new IllegalArgumentException(
        "the levels are " + Arrays.toString(Level.values()) + ", not " + level);
  }

  /** The data of a bot's next move; null if it has nothing to do. */
  @JSExport
  public static @Nullable JSObject choose(Bot bot, View view, int seat) {
    Map<String, Object> move = bot.choose(view, Seat.of(seat)).map(view::toData).orElse(null);
    return move == null ? null : Data.toJs(move);
  }

  /** A player's hints, best first. */
  @JSExport
  public static JSObject hints(View view, int seat, BotOptions options, @Nullable Wording wording) {
    return Data.ofAll(Advisor.of(view.rules(), options).hints(view, Seat.of(seat)), wording);
  }

  /** The hint for a legal move. */
  @JSExport
  public static JSObject evaluate(
      View view, int seat, JSObject move, BotOptions options, @Nullable Wording wording) {
    Advisor advisor = Advisor.of(view.rules(), options);
    return Data.of(advisor.evaluate(view, ViewCalls.read(view, seat, move)), wording);
  }

  /** The review of a game. */
  @JSExport
  public static JSObject review(
      GameRecord<GameState> record, BotOptions options, @Nullable Wording wording) {
    return Data.of(Advisor.of(record.state().rules(), options).review(record), wording);
  }

  /** Fits the rest of a player's Take Two hand into their grid. */
  @JSExport
  public static JSObject solve(View view, int seat, BotOptions options, @Nullable Wording wording) {
    checkArgument(view instanceof TakeTwoView, "%s has no solver", view.rules().game());
    TakeTwoView table = (TakeTwoView) view;
    return Data.of(Solver.of(table.rules(), options).extend(table, Seat.of(seat)), wording);
  }
}
