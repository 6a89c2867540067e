package io.github.tilewright.bots.internal.general;

import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Values moves by what follows them when everybody plays greedily, on guesses at hidden tiles. */
record Playouts(View view, KnownWords known, Rating rating, Meter meter, long seed) {
  /** Only so many moves, those that gain the most at once, are played out. */
  static final int WIDTH = 16;

  static final int MOST_GUESSES = 32;

  /** How much each reply counts. The later ones are less sure to happen. */
  private static final double[] WEIGHTS = {1, 0.6};

  record Valued(Trial trial, double value) {}

  /**
   * Sorts trials by value. They must be given in order of gain. A move that is not played out is
   * valued at its gain plus the worst follow-up of those that were.
   */
  List<Valued> rank(List<Trial> trials, int guesses) {
    double[] sequels = meanSequels(trials.subList(0, Math.min(WIDTH, trials.size())), guesses);
    double worst = Arrays.stream(sequels).min().orElse(0);
    List<Valued> ranked = new ArrayList<>();
    for (Trial trial : trials) {
      int i = ranked.size();
      ranked.add(new Valued(trial, trial.gain() + (i < sequels.length ? sequels[i] : worst)));
    }
    ranked.sort(Comparator.comparingDouble(Valued::value).reversed());
    return ranked;
  }

  /**
   * The mean amount that the replies add to each move's gain. If the budget ends during the first
   * guess, the array covers only the first moves.
   */
  private double[] meanSequels(List<Trial> trials, int guesses) {
    double[] means = new double[trials.size()];
    for (int done = 0; done < guesses; done++) {
      GameState guess = view.guess(Shuffle.seeded(seed + done));
      double[] next = means.clone();
      for (int i = 0; i < next.length; i++) {
        Trial trial = trials.get(i);
        double value = valueOf(Trial.of(guess, trial.move(), rating), new Random(seed + done));
        if (meter.isExhausted() || meter.isOutOfTime()) {
          return done == 0 ? Arrays.copyOf(next, i) : means;
        }
        next[i] += (value - trial.gain() - means[i]) / (done + 1);
      }
      means = next;
    }
    return means;
  }

  private double valueOf(Trial first, Random random) {
    Choices choices = new Choices(known, rating, meter, random::nextInt);
    Seat seat = first.move().seat();
    double value = first.gain();
    Trial last = first;
    for (double weight : WEIGHTS) {
      last = reply(last, choices);
      if (last == null) {
        break;
      }
      value += weight * (rating.of(last.after(), seat) - rating.of(last.before(), seat));
    }
    return value;
  }

  /** Where several may move, the reply is by the first seat after the last mover that can gain. */
  private @Nullable Trial reply(Trial last, Choices choices) {
    GameState state = last.after();
    List<Seat> seats = new ArrayList<>(state.seats());
    Collections.rotate(seats, -last.move().seat().number());
    seats.retainAll(state.waitingOn());
    Trial quiet = null;
    for (Seat seat : seats) {
      List<Trial> best = meter.step() ? choices.bestReply(state, seat) : List.of();
      if (!best.isEmpty() && best.get(0).gain() > 0) {
        return best.get(0);
      }
      quiet = quiet == null && !best.isEmpty() ? best.get(0) : quiet;
    }
    return quiet;
  }
}
