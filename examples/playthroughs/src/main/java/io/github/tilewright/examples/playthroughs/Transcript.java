package io.github.tilewright.examples.playthroughs;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.IllegalMoveException;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Violation;
import io.github.tilewright.scoring.Score;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What was seen of one game, one observation a line. */
final class Transcript {
  /** The keys of 1.1.0's data. A later version may add others, so those are not printed. */
  private static final Set<String> RELEASED_KEYS =
      Set.of(
          """
          bagSize cell check-words column copy counted deal done draw draws dump duplicates
          endings finisher flourishes from game grid grids hands hiddenCounts hiddenTiles
          houseRules id inkwell items keep label letter lexicon lifted lines max-word merge
          min-word old oldWords over own-flourish owner owners page pass phase piece pieces
          place players points pool position rack racks ready removedWords resigned roundQuiet
          row scores seat secrets size steal stuck subject text tile tileSet tiles total turn
          type unseen waitingOn win winners word wordId words
          """
              .trim()
              .split("\\s+"));

  private final StringBuilder text = new StringBuilder();

  static String joined(Object... values) {
    return Arrays.stream(values).map(String::valueOf).collect(joining(" | "));
  }

  void print(String label, Object... values) {
    String line = joined(values).replace("\n", "\\n").replace("\r", "\\r");
    text.append(label).append(": ").append(line).append('\n');
  }

  /** Prints what the library returns, or how it refuses. */
  <T> Optional<T> attempt(String label, Supplier<T> call) {
    try {
      T result = call.get();
      print(label, result);
      return Optional.of(result);
    } catch (NotationException fault) {
      // These two sentences list the tile sets and the games that there are, and those grow.
      boolean lists = fault.reason().contains("built-in") || fault.reason().contains("take-two or");
      print(label, "unreadable", lists ? joined(fault.line(), fault.column()) : fault.toData());
    } catch (IllegalMoveException refusal) {
      print(label, "illegal", refusal.violations());
    } catch (IllegalArgumentException misuse) {
      print(label, "misuse", String.valueOf(misuse.getMessage()));
    }
    return Optional.empty();
  }

  void printViolations(List<Violation> violations) {
    print("explained", Violation.explain(violations));
    violations.forEach(violation -> print("violation", violation.toData()));
  }

  void printScore(Score score) {
    print("score", score, released(score.toData()));
  }

  /** Some data without the keys that have been added since 1.1.0. */
  static Object released(Object data) {
    if (data instanceof Map<?, ?> map) {
      Map<Object, Object> kept = new LinkedHashMap<>();
      map.forEach(
          (key, value) -> {
            if (RELEASED_KEYS.contains(key)) {
              kept.put(key, released(value));
            }
          });
      return kept;
    }
    return data instanceof List<?> list ? list.stream().map(Transcript::released).toList() : data;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
