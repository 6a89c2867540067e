package io.github.tilewright.examples.cli.match;

import com.google.common.collect.Lists;
import com.google.common.math.Stats;
import com.google.errorprone.annotations.FormatMethod;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Each bot's wins, and its margins over its best rival, with 95% confidence intervals. */
public final class Standings {
  private static final String ROW = "%-10s %5s %5s %6s  %-22s %s";

  private final List<Tally> tallies;
  private int games;

  private static final class Tally {
    final String name;
    final List<Integer> margins = new ArrayList<>();
    int wins;
    int ties;

    Tally(String name) {
      this.name = name;
    }
  }

  public Standings(List<String> bots) {
    tallies = bots.stream().map(Tally::new).toList();
  }

  /** Counts the next game of a {@link Match}, given the seat of each bot. */
  public void add(View end, List<Seat> seats) {
    games++;
    for (int i = 0; i < tallies.size(); i++) {
      Tally tally = tallies.get(i);
      Seat seat = seats.get(i);
      int best =
          seats.stream()
              .filter(rival -> !rival.equals(seat))
              .mapToInt(rival -> end.score(rival).total())
              .max()
              .orElseThrow();
      int margin = end.score(seat).total() - best;
      tally.margins.add(margin);
      // The highest score does not always win, as when a player goes out first.
      if (end.winners().contains(seat)) {
        tally.wins += end.winners().size() == 1 ? 1 : 0;
        tally.ties += end.winners().size() > 1 ? 1 : 0;
      }
    }
  }

  public String toText() {
    StringJoiner text = new StringJoiner("\n");
    text.add(
        format(ROW, "bot", "wins", "ties", "losses", "win rate (95% CI)", "mean margin (95% CI)"));
    for (Tally tally : tallies) {
      int losses = games - tally.wins - tally.ties;
      text.add(format(ROW, tally.name, tally.wins, tally.ties, losses, rate(tally), margin(tally)));
    }
    return text.toString();
  }

  private String rate(Tally tally) {
    double rate = (tally.wins + tally.ties / 2.0) / games;
    Interval interval = Interval.ofRate(rate, games);
    return format(
        "%.0f%% (%.0f%% to %.0f%%)", 100 * rate, 100 * interval.low(), 100 * interval.high());
  }

  /** The games of one deal are not independent, so each deal counts as one sample. */
  private String margin(Tally tally) {
    List<Double> byDeal =
        Lists.transform(Lists.partition(tally.margins, tallies.size()), Stats::meanOf);
    Stats deals = Stats.of(byDeal);
    if (deals.count() < 2) {
      return format("%+.1f (too few deals for an interval)", deals.mean());
    }
    Interval interval = Interval.ofMean(deals);
    return format("%+.1f (%+.1f to %+.1f)", deals.mean(), interval.low(), interval.high());
  }

  @FormatMethod
  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
