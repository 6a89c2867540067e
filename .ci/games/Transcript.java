import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Violation;
import io.github.tilewright.scoring.Score;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Prints one observation a line. Each begins with its game's seed, by which to play it again. */
final class Transcript {
  private final PrintWriter out = new PrintWriter(System.out, false, UTF_8);
  private final Set<String> occurred = new HashSet<>();
  private long seed;

  static String joined(Object... values) {
    return Arrays.stream(values).map(String::valueOf).collect(joining(" | "));
  }

  void print(String label, Object... values) {
    String line = seed + " " + label + ": " + Additions.removedFrom(joined(values));
    out.println(line.replace("\n", "\\n").replace("\r", "\\r"));
  }

  /** Prints what the library returns, or how it refuses. */
  <T> Optional<T> attempt(String label, Supplier<T> call) {
    try {
      T result = call.get();
      print(label, result);
      return Optional.of(result);
    } catch (IllegalArgumentException e) {
      String kind = e.getClass().getSimpleName();
      noteOccurred(kind);
      print(label, kind, e.getMessage());
      if (e instanceof NotationException fault) {
        print("at", fault.line(), fault.column(), fault.reason());
      } else if (e instanceof IllegalMoveException refusal) {
        print("for", refusal.violations());
      }
      return Optional.empty();
    }
  }

  /** Stops the program if the game throws, since no game of 1.0.0 does. */
  void printGame(long seed, Runnable game) {
    this.seed = seed;
    try {
      game.run();
    } catch (RuntimeException | LinkageError e) {
      throw new AssertionError("game " + seed + " threw", e);
    } finally {
      out.flush();
    }
  }

  void printViolations(List<Violation> violations) {
    print("explained", Violation.explain(violations));
    for (Violation violation : violations) {
      noteOccurred(violation.code());
      print("violation", violation, violation.code(), violation.details(), violation.message());
    }
  }

  void printScore(Score score) {
    print(
        "score",
        score,
        score.total(),
        score.lines().stream()
            .map(line -> joined(line, line.subject(), line.isWord(), line.items(), line.total()))
            .toList());
  }

  void noteOccurred(String name) {
    occurred.add(name);
  }

  void requireOccurred(List<String> names) {
    List<String> missed = names.stream().filter(name -> !occurred.contains(name)).toList();
    if (!missed.isEmpty()) {
      throw new AssertionError("no game reached " + missed);
    }
  }
}
