package io.github.tilewright.bots.internal.general;

import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Meter;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Ranks moves by what follows them when everybody plays greedily, on guesses at hidden tiles. */
final class Playouts {
  /** How much each reply counts. The later ones are less sure to happen. */
  private static final double[] WEIGHTS = {1, 0.6};

  /** Only so many moves, those that gain the most at once, are played out. */
  private static final int WIDTH = 16;

  private final View view;
  private final KnownWords known;
  private final Meter meter;
  private final Random random;

  Playouts(View view, KnownWords known, Meter meter, Random random) {
    this.view = view;
    this.known = known;
    this.meter = meter;
    this.random = random;
  }

  /** The first guess is limited by time alone, and the others by steps too. */
  List<Trial> rank(List<Trial> trials, int guesses) {
    List<Trial> ranked = new ArrayList<>(trials);
    List<Trial> leading = ranked.subList(0, Math.min(WIDTH, ranked.size()));
    Map<Move, Double> totals = new HashMap<>();
    for (int i = 0; i < guesses && leading.size() > 1; i++) {
      GameState guess = view.guess(Shuffle.seeded(random.nextLong()));
      Map<Move, Double> values = new HashMap<>();
      for (Trial trial : leading) {
        values.put(trial.move(), valueOf(Trial.of(guess, trial.move())));
        if (meter.isOutOfTime() || (i > 0 && meter.isExhausted())) {
          return ranked;
        }
      }
      values.forEach((move, value) -> totals.merge(move, value, Double::sum));
      leading.sort(Comparator.comparingDouble(trial -> -totals.getOrDefault(trial.move(), 0.0)));
    }
    return ranked;
  }

  private double valueOf(Trial first) {
    Seat seat = first.move().seat();
    double value = first.gain();
    Trial last = first;
    for (double weight : WEIGHTS) {
      last = reply(last);
      if (last == null) {
        break;
      }
      value += weight * (Trial.rating(last.after(), seat) - Trial.rating(last.before(), seat));
    }
    return value;
  }

  /**
   * Where several may move, the first after the last mover who can gain is taken to be quickest.
   */
  private @Nullable Trial reply(Trial last) {
    GameState state = last.after();
    List<Seat> seats = new ArrayList<>(state.seats());
    Collections.rotate(seats, -last.move().seat().number());
    seats.retainAll(state.waitingOn());
    Trial quiet = null;
    for (Seat seat : seats) {
      List<Trial> best =
          new Choices(state.viewFor(seat), seat, state, meter, random).best(known, move -> true);
      if (!best.isEmpty() && best.get(0).gain() > 0) {
        return best.get(0);
      }
      quiet = quiet == null && !best.isEmpty() ? best.get(0) : quiet;
    }
    return quiet;
  }
}
