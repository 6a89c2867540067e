import java.util.List;
import java.util.Random;

/** The chances of one game. The algorithm of {@link Random} is the same on every JDK. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    // Neighbouring seeds would begin with nearly the same numbers.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  /** A number from the first to the second, both included. */
  int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }
}
