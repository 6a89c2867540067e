package io.github.tilewright.examples.benchmarks;

import com.google.common.math.StatsAccumulator;
import io.github.tilewright.anagrams.Anagrams;
import io.github.tilewright.bots.Bot;
import io.github.tilewright.bots.BotOptions;
import io.github.tilewright.bots.Bots;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Run in a fresh JVM: prints how each level of bot does against a weaker one, at 20 ms a move. */
final class Matches {
  private final Table table =
      new Table("Bots", "Match", "Wins", "Mean margin", "The first's mean time for a move");
  private final int games;

  private Matches(int games) {
    this.games = games;
  }

  /** The argument is the number of games in a match. */
  public static void main(String[] args) {
    Matches matches = new Matches(Integer.parseInt(args[0]));
    matches.play(Inkwell.standard(), Level.GREEDY, Level.BEGINNER);
    matches.play(Inkwell.standard(), Level.LOOKAHEAD, Level.GREEDY);
    matches.play(Inkwell.standard(), Level.EXPERT, Level.LOOKAHEAD);
    matches.play(TakeTwo.standard(), Level.EXPERT, Level.GREEDY);
    matches.play(Anagrams.standard(), Level.EXPERT, Level.GREEDY);
    matches.table.print();
  }

  /** Each deal is played from both seats. */
  private void play(Rules rules, Level strong, Level weak) {
    rules.prepare();
    StatsAccumulator margins = new StatsAccumulator();
    StatsAccumulator nanos = new StatsAccumulator();
    int wins = 0;
    for (int number = 0; number < games; number++) {
      Seat own = Seat.of(number % 2 + 1);
      BotOptions options = BotOptions.defaults().withTime(Duration.ofMillis(20)).withSeed(number);
      GameState game = rules.deal(2, Shuffle.seeded(number / 2));
      List<Bot> bots =
          game.seats().stream()
              .map(seat -> Bots.of(rules, seat.equals(own) ? strong : weak, options))
              .toList();
      for (int turn = 0; !game.isOver(); turn++) {
        Seat seat = Seat.of(turn % 2 + 1);
        long began = System.nanoTime();
        Optional<Move> move = bots.get(turn % 2).choose(game.viewFor(seat), seat);
        if (move.isPresent() && seat.equals(own)) {
          nanos.add((double) (System.nanoTime() - began));
        }
        game = move.isPresent() ? game.play(move.get()) : game;
      }
      wins += game.winners().equals(List.of(own)) ? 1 : 0;
      margins.add(BotJobs.lead(game, own));
    }
    table.add(
        rules.definition().title() + ": `" + strong + "` against `" + weak + "`",
        wins + " of " + games,
        String.format(Locale.ROOT, "%+.0f", margins.mean()),
        Figure.Unit.NANOSECONDS.format(nanos.mean()));
  }
}
