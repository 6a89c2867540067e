package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.WordList;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Run in a fresh JVM: prints the bytes that one structure keeps alive after a full collection. */
final class Heap {
  static final int LIVE_GAMES = 100_000;

  private Heap() {}

  public static void main(String[] args) {
    WordList words = Workload.words();
    System.out.println(retainedBy(() -> build(args[0], words)));
  }

  private static Object build(String what, WordList words) {
    return switch (what) {
      case "ours" -> copyOf(words);
      case "HashSet" -> new HashSet<>(Workload.texts(words));
      case "ours-search" -> {
        WordList list = copyOf(words);
        yield List.of(list, list.anagramsOf(list.alphabet().letters("WATER")));
      }
      case "HashMap" -> PlainInkwell.index(Workload.texts(words));
      case "inkwell" -> liveInkwellGames(Inkwell.builder().lexicon(words).build());
      default -> liveTakeTwoGames(TakeTwo.builder().lexicon(words).build());
    };
  }

  private static WordList copyOf(WordList words) {
    return WordList.of(words.alphabet(), Workload.texts(words));
  }

  /** Games on different deals, each stopped at a random one of its positions. */
  private static List<GameState> liveInkwellGames(Inkwell rules) {
    Random random = new Random(1);
    List<GameState> games = new ArrayList<>(LIVE_GAMES);
    for (int seed = 0; seed < LIVE_GAMES; seed++) {
      List<GameState> positions = new ArrayList<>();
      Workload.playAtRandom(rules, seed, (position, move) -> positions.add(position));
      games.add(positions.get(random.nextInt(positions.size())));
    }
    return games;
  }

  private static List<GameState> liveTakeTwoGames(TakeTwo rules) {
    Random random = new Random(1);
    List<GameState> games = new ArrayList<>(LIVE_GAMES);
    for (int seed = 0; seed < LIVE_GAMES; seed++) {
      games.add(TakeTwoScript.after(rules, seed, random.nextInt(TakeTwoScript.DRAWS + 1)));
    }
    return games;
  }

  /** Measures by letting go, so that whatever the building loaded or cached is not counted. */
  private static long retainedBy(Supplier<Object> builder) {
    Object[] held = {builder.get()};
    try {
      long with = used();
      held[0] = "";
      return with - used();
    } finally {
      Reference.reachabilityFence(held);
      Reference.reachabilityFence(builder);
    }
  }

  private static long used() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
