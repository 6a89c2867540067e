package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** How a Take Two lay and call grow with the number of tiles. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class GridSizeBenchmark {
  private static final Seat PLAYER = Seat.of(1);

  @Param({"10", "100", "1000"})
  public int tiles;

  private TakeTwoState laid;
  private Move lay;

  @Setup
  public void load() {
    TileSet.Builder large = TileSet.builder("large");
    Alphabet.english().letters().forEach(letter -> large.letter(letter.text(), 40, 1));
    TakeTwo rules =
        TakeTwo.builder().tiles(large.build()).lexicon(Workload.words()).dealSize(tiles).build();
    List<Tile> bag =
        Shuffle.seeded(1).arrange(rules.tiles().tiles()).subList(0, tiles + rules.drawSize());
    TakeTwoState dealt = rules.deal(1, Shuffle.exactly(bag)).play(TakeTwoMove.ready(PLAYER));
    lay = TakeTwoMove.lay(PLAYER, TakeTwoScript.block(rules, dealt.view().hand(PLAYER)));
    laid = dealt.play(lay);
  }

  @Benchmark
  public TakeTwoState lay() {
    return laid.play(lay);
  }

  @Benchmark
  public TakeTwoState call() {
    return laid.play(TakeTwoMove.call(PLAYER));
  }
}
