package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Whole random games of Inkwell. Both sides play the very same ones, move for move. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class GamesBenchmark {
  private static final int GAMES = 50;

  private Inkwell rules;
  private List<Tile> tiles;
  private Map<String, List<String>> anagrams;

  @Setup
  public void load() {
    WordList words = Workload.words();
    rules = Inkwell.builder().lexicon(words).build();
    tiles = rules.tiles().tiles().stream().filter(tile -> !tile.isBlank()).toList();
    anagrams = PlainInkwell.index(Workload.texts(words));
    for (int seed = 0; seed < GAMES; seed++) {
      List<String> page = playOurs(seed).view().page().stream().map(PageWord::toString).toList();
      Workload.checkAgree(page, playPlain(seed).page(), "the game with seed " + seed);
    }
  }

  @Benchmark
  @OperationsPerInvocation(GAMES)
  public void ours(Blackhole caller) {
    for (int seed = 0; seed < GAMES; seed++) {
      caller.consume(playOurs(seed));
    }
  }

  @Benchmark
  @OperationsPerInvocation(GAMES)
  public void hashMap(Blackhole caller) {
    for (int seed = 0; seed < GAMES; seed++) {
      caller.consume(playPlain(seed));
    }
  }

  private InkwellState playOurs(long seed) {
    return Workload.playAtRandom(rules, seed, (position, move) -> {});
  }

  private PlainInkwell playPlain(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder bag = new StringBuilder();
    Shuffle.seeded(seed).arrange(tiles).forEach(tile -> bag.append(tile.letter().get().text()));
    PlainInkwell game = new PlainInkwell(anagrams, bag.toString());
    while (!game.isOver()) {
      List<PlainInkwell.Play> plays = game.legalMoves();
      game.play(plays.get(random.nextInt(plays.size())));
    }
    return game;
  }
}
