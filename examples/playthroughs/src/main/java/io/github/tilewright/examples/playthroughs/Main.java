package io.github.tilewright.examples.playthroughs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/**
 * Prints the digests of all the games, or the transcripts of the seeds given. To see why a digest
 * differs, run it on that seed with the jars of 1.1.0 and with today's, and compare.
 */
public final class Main {
  private Main() {}

  public static void main(String[] seeds) {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    for (int seed = 0; seeds.length == 0 && seed < Playthrough.STORED; seed++) {
      out.print(Playthrough.digest(seed) + "\n");
    }
    for (String seed : seeds) {
      out.print(Playthrough.transcript(Integer.parseInt(seed)));
    }
  }
}
