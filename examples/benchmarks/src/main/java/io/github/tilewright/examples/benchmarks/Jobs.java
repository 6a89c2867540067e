package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.bots.Level;
import io.github.tilewright.dictionary.WordList;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The timed jobs. Each call of one does a batch, and returns the nanoseconds for one operation. */
public final class Jobs {
  private static final int LOOKUPS = 1 << 16;

  /** Takes a batch's results, so that the compiler cannot leave out the work of making them. */
  static final class Sink {
    @SuppressWarnings("unused")
    private static volatile @Nullable Sink published;

    @SuppressWarnings("unused")
    private @Nullable Object last;

    /** A new sink is in the young generation, where a store costs the collector little. */
    static Sink create() {
      Sink sink = new Sink();
      published = sink;
      return sink;
    }

    void take(Object result) {
      last = result;
    }
  }

  private Jobs() {}

  /** Sets up the job that these words name. {@link Rounds} calls this across class loaders. */
  public static DoubleSupplier named(List<String> name) throws IOException {
    String side = name.get(0);
    String on = name.get(2);
    boolean plain = side.equals("HashMap");
    return switch (name.get(1)) {
      case "lookup" -> lookUp(side, Workload.words());
      case "legal-moves" -> InkwellJobs.legalMoves(plain, 4096, 0, 7);
      case "small-racks" -> InkwellJobs.legalMoves(plain, 4096, 1, 2);
      case "full-racks" -> InkwellJobs.legalMoves(plain, 512, 7, 7);
      case "games" -> InkwellJobs.games(plain);
      case "unprepared-referee" -> Refereeing.job(on, Workload.copy(), 1);
      case "referee" -> Refereeing.job(on, Workload.prepared(Workload.words()), 1);
      case "two-referees" -> Refereeing.job(on, Workload.prepared(Workload.words()), 2);
      case "solver" -> SolverJobs.job(on);
      case "listing" -> BotJobs.listing();
      case "best-move" -> BotJobs.best(on);
      case "hurried-greedy" -> BotJobs.hurried(on, Level.GREEDY);
      case "hurried-expert" -> BotJobs.hurried(on, Level.EXPERT);
      case "share-of-best" -> BotJobs.shareOfBest(on);
      case "review" -> BotJobs.review(side.equals("baseline"));
      default -> throw new IllegalArgumentException("there is no job " + name);
    };
  }

  static DoubleSupplier timed(int operations, Consumer<Sink> batch) {
    return () -> {
      Sink sink = Sink.create();
      long began = System.nanoTime();
      batch.accept(sink);
      return (double) (System.nanoTime() - began) / operations;
    };
  }

  private static DoubleSupplier lookUp(String side, WordList words) throws IOException {
    Predicate<String> lexicon = Lexicons.inMemory(side, words);
    char[][] lookups = Workload.lookups(words, LOOKUPS);
    int found = 0;
    for (String text : Workload.fresh(lookups)) {
      Workload.checkAgree(words.contains(text), lexicon.test(text), text);
      found += words.contains(text) ? 1 : 0;
    }
    int expected = found;
    return () -> {
      String[] batch = Workload.fresh(lookups);
      long began = System.nanoTime();
      int count = count(lexicon, batch);
      long nanos = System.nanoTime() - began;
      Workload.checkAgree(expected, count, "the number of words");
      return (double) nanos / LOOKUPS;
    };
  }

  private static int count(Predicate<String> lexicon, String[] batch) {
    int found = 0;
    for (String text : batch) {
      found += lexicon.test(text) ? 1 : 0;
    }
    return found;
  }
}
