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
import java.util.OptionalInt;

/** The next move for a player, if there is anything for them to do. */
public final class TakeTwoAdvice {
  private TakeTwoAdvice() {}

  public static List<Suggestion> hints(TakeTwoView view, Seat seat, Settings settings) {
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
      TakeTwoView laid = view.guess(tiles -> tiles).play(lay).view();
      return hint(lay, Leads.of(laid, seat) - Leads.of(view, seat), fit.instructions());
    }
    Move move = TakeTwoBot.afterLaying(view, seat);
    if (move instanceof TakeTwoMove.Dump dump) {
      Phrase trade =
          Phrases.DUMP.with("tile", Fit.name(dump.tile())).with("count", view.rules().dumpSize());
      return hint(
          move, 0, ImmutableList.<Phrase>builder().addAll(fit.instructions()).add(trade).build());
    }
    boolean saidAlready = move instanceof TakeTwoMove.Stuck && view.isStuck(seat);
    return saidAlready ? ImmutableList.of() : hint(move, 0, fit.instructions());
  }

  private static List<Suggestion> hint(Move move, int gain, List<Phrase> reasons) {
    return ImmutableList.of(new Suggestion(move, gain, OptionalInt.empty(), () -> reasons));
  }
}
