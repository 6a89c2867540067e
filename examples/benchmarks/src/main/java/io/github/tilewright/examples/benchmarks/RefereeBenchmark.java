package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Moves as a server gets them: each is parsed from text, judged and played, on shared rules. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class RefereeBenchmark {
  private static final int MOVES = 2048;

  private record Request(GameState game, Seat seat, String text) {}

  @Param({"inkwell", "take-two"})
  public String game;

  private final List<Request> requests = new ArrayList<>();

  @Setup
  public void load() {
    WordList words = Workload.words();
    for (int seed = 0; requests.size() < MOVES; seed++) {
      if (game.equals("inkwell")) {
        Workload.playAtRandom(Inkwell.builder().lexicon(words).build(), seed, this::add);
      } else {
        TakeTwo rules = TakeTwo.builder().lexicon(words).build();
        GameState state = rules.deal(2, Shuffle.seeded(seed));
        for (Move move : TakeTwoScript.moves(rules, seed)) {
          add(state, move);
          state = state.play(move);
        }
      }
    }
  }

  private void add(GameState state, Move move) {
    requests.add(new Request(state, move.seat(), state.view().formatMove(move)));
  }

  @Benchmark
  @OperationsPerInvocation(MOVES)
  public void referee(Blackhole server) {
    for (Request request : requests.subList(0, MOVES)) {
      server.consume(request.game.play(request.game.parseMove(request.seat, request.text)));
    }
  }
}
