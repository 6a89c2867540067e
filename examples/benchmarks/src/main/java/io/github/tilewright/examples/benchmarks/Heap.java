package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Run in a fresh JVM: prints the bytes that one structure keeps alive after a full collection. */
final class Heap {
  private static final int LIVE_GAMES = 1000;

  @SuppressWarnings("unused") // It only keeps the structure alive.
  private static volatile Object held = "";

  private Heap() {}

  public static void main(String[] args) throws IOException {
    // Counts what dropping the structure frees, and so not what building it loaded or cached.
    held = build(args[0], args[1], args[2]);
    long with = used();
    held = "";
    long freed = with - used();
    System.out.println(args[1].equals("live-game") ? freed / LIVE_GAMES : freed);
  }

  private static Object build(String side, String job, String game) throws IOException {
    return switch (job) {
      case "heap" -> Lexicons.inMemory(side, Workload.copy());
      case "heap-search" ->
          side.equals("HashMap")
              ? PlainInkwell.index(Workload.texts(Workload.words()))
              : Workload.prepared(Workload.copy());
      case "live-game" -> game.equals("inkwell") ? liveInkwellGames() : liveTakeTwoGames();
      default -> throw new IllegalArgumentException("there is no job " + job);
    };
  }

  /** Games on different deals, each stopped at a random one of its positions. */
  private static List<GameState> liveInkwellGames() {
    Inkwell rules = Workload.inkwell(Workload.words());
    Random random = new Random(1);
    List<GameState> games = new ArrayList<>(LIVE_GAMES);
    for (int seed = 0; seed < LIVE_GAMES; seed++) {
      List<GameState> positions = new ArrayList<>();
      Workload.playAtRandom(rules, seed, (position, move) -> positions.add(position));
      games.add(positions.get(random.nextInt(positions.size())));
    }
    return games;
  }

  private static List<GameState> liveTakeTwoGames() {
    TakeTwo rules = TakeTwo.builder().lexicon(Workload.words()).build();
    Random random = new Random(1);
    List<GameState> games = new ArrayList<>(LIVE_GAMES);
    for (int seed = 0; seed < LIVE_GAMES; seed++) {
      games.add(TakeTwoScript.after(rules, seed, random.nextInt(TakeTwoScript.DRAWS + 1)));
    }
    return games;
  }

  private static long used() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
