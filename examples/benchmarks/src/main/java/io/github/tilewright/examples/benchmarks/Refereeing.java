package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Moves as a server gets them: each is parsed from text, judged and played, on shared rules. */
final class Refereeing {
  private static final int GAMES = 20;

  record Request(GameState game, Seat seat, String text) {
    GameState answer() {
      return game.attempt(game.parseMove(seat, text)).orElseThrow();
    }
  }

  private Refereeing() {}

  static DoubleSupplier job(String game, WordList words, int threads) {
    List<Request> requests = requests(game, words, GAMES);
    // New threads need enough work for the system to spread them over the cores.
    int passes = (game.equals("inkwell") ? 8 : 2) * (threads == 1 ? 1 : 16);
    DoubleSupplier referee =
        Jobs.timed(
            passes * requests.size(),
            sink -> {
              for (int pass = 0; pass < passes; pass++) {
                requests.forEach(request -> sink.take(request.answer()));
              }
            });
    if (threads == 1) {
      return referee;
    }
    return Jobs.timed(
        threads * passes * requests.size(),
        sink ->
            CompletableFuture.allOf(
                    Stream.generate(() -> inNewThread(referee))
                        .limit(threads)
                        .toArray(CompletableFuture<?>[]::new))
                .join());
  }

  private static CompletableFuture<Double> inNewThread(DoubleSupplier work) {
    return CompletableFuture.supplyAsync(work::getAsDouble, task -> new Thread(task).start());
  }

  /** Referees some games on a list. Their moves are found with another copy of it. */
  static List<Request> requests(String game, WordList words, int games) {
    boolean isInkwell = game.equals("inkwell");
    Rules rules =
        isInkwell
            ? Inkwell.builder().lexicon(words).build()
            : TakeTwo.builder().lexicon(words).build();
    List<Request> requests = new ArrayList<>();
    for (int seed = 0; seed < games; seed++) {
      GameState state = rules.deal(2, Shuffle.seeded(seed));
      for (Move move : isInkwell ? inkwellMoves(seed) : takeTwoMoves(seed)) {
        Request request = new Request(state, move.seat(), state.view().formatMove(move));
        requests.add(request);
        state = request.answer();
      }
    }
    return requests;
  }

  private static List<Move> inkwellMoves(long seed) {
    List<Move> moves = new ArrayList<>();
    Workload.playAtRandom(Workload.inkwell(Workload.words()), seed, (at, move) -> moves.add(move));
    return moves;
  }

  private static List<Move> takeTwoMoves(long seed) {
    return TakeTwoScript.moves(TakeTwo.builder().lexicon(Workload.words()).build(), seed);
  }
}
