package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.dictionary.Lexicon;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Run in a fresh JVM: prints the milliseconds from the start of {@code main} to a first answer. */
final class ColdStart {
  private ColdStart() {}

  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    boolean answered =
        switch (args[0]) {
          case "ours" -> Lexicon.load("english-1").contains("WATER");
          case "HashSet" -> readText(args[1]).contains("WATER");
          default ->
              !Inkwell.standard()
                  .position(2)
                  .rack(Seat.of(1), "WATER")
                  .build()
                  .legalMoves()
                  .isEmpty();
        };
    long elapsed = System.nanoTime() - start;
    Workload.checkAgree(true, answered, "WATER");
    System.out.println(elapsed / 1e6);
  }

  private static Set<String> readText(String file) throws IOException {
    Set<String> words = new HashSet<>();
    try (BufferedReader reader = Files.newBufferedReader(Path.of(file))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        words.add(line);
      }
    }
    return words;
  }
}
