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

  /** Long enough for the system to spread new threads over the cores. */
  private static final long BATCH_NANOS = 100_000_000;

  record Request(GameState game, Seat seat, String text) {
    GameState answer() {
      return game.attempt(game.parseMove(seat, text)).orElseThrow();
    }
  }

  private Refereeing() {}

  /** One thread runs just the code that each of two does, so that their figures compare. */
  static DoubleSupplier job(String game, WordList words, int threads) {
    List<Request> requests = requests(game, words);
    return () -> {
      long end = System.nanoTime() + BATCH_NANOS;
      List<CompletableFuture<Double>> rates =
          Stream.generate(() -> inNewThread(() -> answerUntil(end, requests)))
              .limit(threads)
              .toList();
      return 1 / rates.stream().mapToDouble(CompletableFuture::join).sum();
    };
  }

  /** Returns the requests answered in a nanosecond. */
  private static double answerUntil(long end, List<Request> requests) {
    long began = end - BATCH_NANOS;
    Jobs.Sink sink = Jobs.Sink.create();
    long answered = 0;
    do {
      requests.forEach(request -> sink.take(request.answer()));
      answered += requests.size();
    } while (System.nanoTime() - end < 0);
    return (double) answered / (System.nanoTime() - began);
  }

  private static CompletableFuture<Double> inNewThread(DoubleSupplier work) {
    return CompletableFuture.supplyAsync(work::getAsDouble, task -> new Thread(task).start());
  }

  /** Referees some games on a list. Their moves are found with the shared one. */
  private static List<Request> requests(String game, WordList words) {
    boolean isInkwell = game.equals("inkwell");
    Rules rules =
        isInkwell
            ? Inkwell.builder().lexicon(words).build()
            : TakeTwo.builder().lexicon(words).build();
    List<Request> requests = new ArrayList<>();
    for (int seed = 0; seed < GAMES; seed++) {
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
