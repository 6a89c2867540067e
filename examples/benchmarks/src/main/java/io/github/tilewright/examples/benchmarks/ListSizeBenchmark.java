package io.github.tilewright.examples.benchmarks;

import com.google.common.collect.Lists;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** How look-ups and move generation grow with the word list. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class ListSizeBenchmark {
  private static final int THINNING = 15;

  /** {@code thinned} for every fifteenth word, {@code whole}, or the path of a Polish list. */
  @Param({"thinned", "whole"})
  public String list;

  private WordList words;
  private String[] lookups;
  private List<InkwellState> positions;

  @Setup
  public void load() {
    boolean english = list.equals("thinned") || list.equals("whole");
    TileSet tiles = english ? TileSet.english() : TileSet.named("polish");
    words = english ? Workload.words() : Workload.read(list, tiles.alphabet());
    if (list.equals("thinned")) {
      List<String> all = Workload.texts(words);
      words =
          WordList.of(
              words.alphabet(),
              Lists.transform(Lists.partition(all, THINNING), part -> part.get(0)));
    }
    lookups = Workload.fresh(Workload.lookups(words, LookupBenchmark.BATCH));
    positions =
        Workload.positions(
            Inkwell.builder().tiles(tiles).lexicon(words).build(), LegalMovesBenchmark.POSITIONS);
  }

  @Benchmark
  @OperationsPerInvocation(LookupBenchmark.BATCH)
  public void lookUp(Blackhole caller) {
    for (String text : lookups) {
      caller.consume(words.contains(text));
    }
  }

  @Benchmark
  @OperationsPerInvocation(LegalMovesBenchmark.POSITIONS)
  public void legalMoves(Blackhole caller) {
    for (InkwellState position : positions) {
      position.legalMoves().forEach(caller::consume);
    }
  }
}
