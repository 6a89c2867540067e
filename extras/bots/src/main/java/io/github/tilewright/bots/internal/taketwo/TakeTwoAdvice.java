package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.taketwo.Phase;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The next move for a player, if there is anything for them to do. */
public final class TakeTwoAdvice {
  private TakeTwoAdvice() {}

  /** The next move or, if a legal move is asked about, that one alone. */
  public static List<Suggestion> hints(
      TakeTwoView view, Seat seat, Settings settings, @Nullable Move asked) {
    if (asked != null) {
      return judge(view, asked);
    }
    if (view.phase() == Phase.BUILDING && !view.hasResigned(seat)) {
      return build(view, seat, settings);
    }
    if (!view.waitingOn().contains(seat)) {
      return ImmutableList.of();
    }
    if (view.phase() == Phase.DEALT) {
      return hint(TakeTwoMove.ready(seat), 0, ImmutableList.of(Phrases.READY));
    }
    Phrase score = Phrases.KEEP.with("points", view.score(seat).total());
    return hint(TakeTwoBot.keepBestPiece(view, seat), 0, ImmutableList.of(score));
  }

  private static List<Suggestion> build(TakeTwoView view, Seat seat, Settings settings) {
    HandSolver solver = new HandSolver(view.rules(), settings.known());
    Fit fit = solver.fit(view, seat, settings.budget(), settings.seed());
    Move lay = TakeTwoMove.lay(seat, fit.grid());
    if (!fit.grid().equals(fit.before()) && view.check(lay).isEmpty()) {
      return hint(lay, gainOf(view, lay), fit.instructions());
    }
    Move move = TakeTwoBot.afterLaying(view, seat);
    if (move instanceof TakeTwoMove.Dump dump) {
      Phrase trade = trade(view, dump);
      return hint(
          move, 0, ImmutableList.<Phrase>builder().addAll(fit.instructions()).add(trade).build());
    }
    boolean saidAlready = move instanceof TakeTwoMove.Stuck && view.isStuck(seat);
    return saidAlready ? ImmutableList.of() : hint(move, 0, fit.instructions());
  }

  /** Only a lay and a keep have a value: what the other moves bring depends on the draw. */
  private static List<Suggestion> judge(TakeTwoView view, Move move) {
    if (move instanceof TakeTwoMove.Lay || move instanceof TakeTwoMove.Keep) {
      int gain = gainOf(view, move);
      return hint(move, gain, List.of(Phrases.changeInLead(gain)));
    } else if (move instanceof TakeTwoMove.Dump dump) {
      return hint(move, 0, List.of(trade(view, dump)));
    } else if (move instanceof TakeTwoMove.Call) {
      return hint(move, 0, List.of(Phrases.CALL));
    }
    return hint(move, 0, List.of(view.phase() == Phase.DEALT ? Phrases.READY : Phrases.NO_GAIN));
  }

  private static int gainOf(TakeTwoView view, Move move) {
    return Leads.gain(view, view.guess(tiles -> tiles).play(move).view(), move.seat());
  }

  private static Phrase trade(TakeTwoView view, TakeTwoMove.Dump dump) {
    return Phrases.DUMP.with("tile", Fit.name(dump.tile())).with("count", view.rules().dumpSize());
  }

  private static List<Suggestion> hint(Move move, int gain, List<Phrase> reasons) {
    return ImmutableList.of(new Suggestion(move, gain, gain, () -> reasons));
  }
}
