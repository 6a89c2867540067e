package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * Run in a fresh JVM: prints the nanoseconds from the start of {@code main} to a first answer.
 *
 * <p>It has no lambdas and joins no strings, whose first use would be charged to the job.
 */
final class ColdStart {
  private static final String BUNDLED_FILE = "/io/github/tilewright/english/english-1.packed";

  private ColdStart() {}

  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    boolean answered =
        switch (args[1]) {
          case "cold-start" -> lookUp(args[0]);
          case "open" -> open(args[2]);
          default -> FirstGame.reach(args[1]);
        };
    long elapsed = System.nanoTime() - start;
    Workload.checkAgree(true, answered, args[1]);
    System.out.println(elapsed);
  }

  /** Each peer reads a file that is named after it; {@code bare} only reads our list's bytes. */
  private static boolean lookUp(String side) throws IOException {
    if (side.equals("ours") || side.equals("baseline")) {
      return Lexicon.load("english-1").contains("WATER");
    }
    if (side.equals("bare")) {
      try (InputStream in = ColdStart.class.getResourceAsStream(BUNDLED_FILE)) {
        return Objects.requireNonNull(in).readAllBytes().length > 0;
      }
    }
    if (side.equals("HashSet")) {
      return readText(side).contains("WATER");
    }
    try (InputStream in = new BufferedInputStream(new FileInputStream(side))) {
      return side.equals("Lucene")
          ? LuceneWords.read(in).test("WATER")
          : MorfologikWords.read(in).test("WATER");
    }
  }

  private static Set<String> readText(String file) throws IOException {
    Set<String> words = new HashSet<>();
    try (BufferedReader reader = new BufferedReader(new FileReader(file, UTF_8))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        words.add(line);
      }
    }
    return words;
  }

  private static boolean open(String file) throws IOException {
    Alphabet alphabet =
        file.startsWith("polish") ? TileSet.named("polish").alphabet() : Alphabet.english();
    return WordList.read(Path.of(file), alphabet).size() > 0;
  }

  /** A class of its own, so that verifying it loads nothing before the clock starts. */
  private static final class FirstGame {
    static boolean reach(String goal) {
      Inkwell rules = Inkwell.standard();
      if (goal.equals("prepare")) {
        rules.prepare();
        return true;
      }
      Seat me = Seat.of(1);
      InkwellState game =
          rules.position(2).inkwell("E").rack(me, "H").word(Seat.of(2), "STONE").build();
      return game.attempt(InkwellMove.steal(me, 0, "honest")).isAccepted();
    }
  }
}
