package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.anagrams.Anagrams;
import io.github.tilewright.anagrams.AnagramsView;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;

/** Every legal move in every position of some random two-player games of Anagrams. */
final class AnagramsJob {
  private static final int GAMES = 3;

  private AnagramsJob() {}

  /** Plays and lists with this many words allowed in one steal. */
  static DoubleSupplier legalMoves(String merge) {
    WordList words = Workload.prepared(Workload.words());
    Rules rules = Anagrams.builder().lexicon(words).houseRule("merge", merge).build();
    List<GameState> positions = new ArrayList<>();
    for (int seed = 0; seed < GAMES; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      GameState game = rules.deal(2, Shuffle.seeded(seed));
      while (!game.isOver()) {
        positions.add(game);
        List<? extends Move> moves = movesIn(game);
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
    }
    return Jobs.timed(
        positions.size(), sink -> positions.forEach(game -> movesIn(game).forEach(sink::take)));
  }

  private static List<? extends Move> movesIn(GameState game) {
    AnagramsView view = (AnagramsView) game.view();
    return view.movesFor(view.isDone(view.turn()) ? view.waitingOn().get(0) : view.turn());
  }
}
