package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.WordList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Every legal move in every position of some random games, each handed to the caller. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class LegalMovesBenchmark {
  static final int POSITIONS = 4096;

  private List<InkwellState> positions;
  private List<PlainInkwell> plainPositions;

  @Setup
  public void load() {
    WordList words = Workload.words();
    Map<String, List<String>> anagrams = PlainInkwell.index(Workload.texts(words));
    positions = Workload.positions(Inkwell.builder().lexicon(words).build(), POSITIONS);
    plainPositions =
        positions.stream().map(game -> new PlainInkwell(anagrams, game.view())).toList();
    for (int i = 0; i < POSITIONS; i++) {
      Workload.checkAgree(
          positions.get(i).legalMoves().stream().map(LegalMovesBenchmark::describe).toList(),
          plainPositions.get(i).legalMoves().stream()
              .map(play -> play.verb() + play.target() + play.word())
              .toList(),
          positions.get(i));
    }
  }

  private static String describe(InkwellMove move) {
    if (move instanceof InkwellMove.Take take) {
      return "take-1" + take.letter();
    }
    if (move instanceof InkwellMove.Write write) {
      return "write-1" + write.word();
    }
    return move instanceof InkwellMove.Steal steal
        ? "steal" + steal.wordId() + steal.word()
        : "pass-1";
  }

  @Benchmark
  @OperationsPerInvocation(POSITIONS)
  public void ours(Blackhole caller) {
    for (InkwellState position : positions) {
      for (InkwellMove move : position.legalMoves()) {
        caller.consume(move);
      }
    }
  }

  @Benchmark
  @OperationsPerInvocation(POSITIONS)
  public void hashMap(Blackhole caller) {
    for (PlainInkwell position : plainPositions) {
      for (PlainInkwell.Play play : position.legalMoves()) {
        caller.consume(play);
      }
    }
  }
}
