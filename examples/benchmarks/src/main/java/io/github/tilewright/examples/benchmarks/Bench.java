package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code bench} command. */
@Command(
    name = "examples/run bench",
    description = "Measures the library beside its peers, and prints Markdown tables.",
    sortOptions = false)
public final class Bench implements Callable<Integer> {
  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "An English word list, in place of the bundled one.")
  private @Nullable Path words;

  @Option(names = "--quick", description = "Take each figure once in place of three times.")
  private boolean quick;

  @Option(names = "--json", description = "Print one object from key to ratio; higher is better.")
  private boolean json;

  @Option(
      names = "--scaling",
      description = "Print start-up, throughput, memory and bots in place of the comparisons.")
  private boolean scaling;

  @Option(names = "--all", description = "Print the comparisons, and what --scaling prints.")
  private boolean all;

  @Option(
      names = "--polish",
      paramLabel = "FILE",
      description = "With --scaling or --all, also time the reading of this Polish list.")
  private @Nullable Path polish;

  @Option(
      names = "--baseline",
      paramLabel = "JAR",
      arity = "1..*",
      description = "Also compare with another version: its benchmarks jar, or its separate jars.")
  private List<Path> baseline = List.of();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "The most rounds in a timing; 15 by default. 1 only checks that the jobs run.")
  private int rounds = 15;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("unused") // picocli reads it.
  private boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Bench()).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    try {
      if (json && (scaling || all)) {
        throw new IllegalArgumentException("--json is for the table, not for --scaling or --all");
      }
      if (rounds < 1) {
        throw new IllegalArgumentException("--rounds must be at least 1");
      }
      measure();
      return CommandLine.ExitCode.OK;
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      return CommandLine.ExitCode.USAGE;
    } catch (IOException e) {
      System.err.println(e.getMessage());
      return CommandLine.ExitCode.SOFTWARE;
    }
  }

  private void measure() throws IOException, InterruptedException {
    // The files are read first, so that a bad one is reported before any time is spent.
    WordList english = words == null ? Workload.bundled() : read(words, "english");
    Lab lab = new Lab(rounds, quick ? 1 : 3, words);
    if (!baseline.isEmpty()) {
      Baseline.write(lab.file(Lab.BASELINE_JAR), baseline);
    }
    WordList polishWords = null;
    if (polish != null) {
      polishWords = read(polish, "polish");
      Files.copy(polish, lab.file("polish.txt"));
    }
    List<Comparison> peers = all || !scaling ? Peers.measure(lab, english) : List.of();
    if (json) {
      System.out.println(Comparison.json(peers, lab.besideBaseline()));
      return;
    }
    if (all || !scaling) {
      Peers.print(lab, peers);
    }
    if (all || scaling) {
      Scaling.report(lab, english, polishWords);
    }
    if (lab.hasBaseline()) {
      Table table = new Table("Beside the baseline", "Job", "Now", "Baseline", "Ratio");
      lab.besideBaseline()
          .forEach(row -> table.add(row.job(), row.ours(), row.theirs(), row.ratio().withSpread()));
      table.print();
    }
  }

  private static WordList read(Path file, String tiles) {
    try {
      WordList list = WordList.read(file, TileSet.named(tiles).alphabet());
      System.err.println("using " + list);
      return list;
    } catch (IOException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "cannot read " + file + ": " + (Files.exists(file) ? e.getMessage() : "no such file"), e);
    }
  }
}
