package io.github.tilewright.bots.internal.general;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Hints in any game that lists its moves. */
public final class GeneralAdvice {
  private GeneralAdvice() {}

  /**
   * The moves that the expert would consider, in order of value.
   *
   * @param asked a legal move that must be among them
   */
  public static List<Suggestion> hints(
      View view, Seat seat, Settings settings, @Nullable Move asked) {
    Meter meter = settings.budget().start();
    GeneralBot.checkListsMoves(view);
    long seed = GeneralBot.randomFor(settings).nextLong();
    GameState guess = view.guess(Shuffle.seeded(seed));
    // Ties go to the move found first, so the same moves are played out however many are kept.
    IntSupplier earlier = new AtomicInteger()::decrementAndGet;
    int most = asked == null ? Integer.MAX_VALUE : Playouts.WIDTH;
    Choices choices = new Choices(settings.known(), Rating.IN_POINTS, meter, earlier);
    List<Trial> trials = new ArrayList<>(choices.best(view, guess, seat, most, trial -> true));
    if (asked != null) {
      include(Trial.of(guess, asked, Rating.IN_POINTS), trials, view);
    }
    List<Playouts.Valued> ranked =
        new Playouts(view, settings.known(), Rating.IN_POINTS, meter, seed)
            .rank(trials, trials.size() > 1 ? Playouts.MOST_GUESSES : 1);
    return Lists.transform(ranked, GeneralAdvice::suggest);
  }

  /** Moves are matched by their text, since a game's moves need not have value equality. */
  private static void include(Trial asked, List<Trial> trials, View view) {
    List<String> texts = Lists.transform(trials, each -> view.formatMove(each.move()));
    int at = texts.indexOf(view.formatMove(asked.move()));
    if (at >= 0) {
      trials.set(at, asked);
    } else {
      trials.add(asked);
      trials.sort(Comparator.comparingInt(Trial::gain).reversed());
    }
  }

  private static Suggestion suggest(Playouts.Valued valued) {
    Trial trial = valued.trial();
    return new Suggestion(
        trial.move(), trial.points(), (int) Math.round(valued.value()), () -> reasons(trial));
  }

  private static List<Phrase> reasons(Trial trial) {
    List<Phrase> reasons = new ArrayList<>();
    if (trial.points() != 0) {
      reasons.add(Phrases.changeInLead(trial.points()));
    }
    if (trial.tilesDrawn() > 0) {
      reasons.add(Phrases.DRAWS.with("count", trial.tilesDrawn()));
    }
    if (trial.after().isOver()) {
      reasons.add(Phrases.ENDS_GAME);
    }
    return reasons.isEmpty() ? ImmutableList.of(Phrases.NO_GAIN) : ImmutableList.copyOf(reasons);
  }
}
