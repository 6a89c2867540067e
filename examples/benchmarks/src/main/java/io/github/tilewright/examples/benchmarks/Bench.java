package io.github.tilewright.examples.benchmarks;

import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code bench} command. */
@Command(
    name = "examples/run bench",
    description = "Measures the library beside its peers.",
    sortOptions = false)
public final class Bench implements Callable<Integer> {
  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "An English word list, in place of the bundled one.")
  private @Nullable Path words;

  @Option(
      names = "--quick",
      description = "One JVM for each figure in place of three: about two minutes.")
  private boolean quick;

  @Option(names = "--json", description = "Print one object from key to ratio; higher is better.")
  private boolean json;

  @Option(
      names = "--scaling",
      description = "Print throughput, memory and growth in place of the table.")
  private boolean scaling;

  @Option(
      names = "--polish",
      paramLabel = "FILE",
      description = "With --scaling, also measure on this Polish list.")
  private @Nullable Path polish;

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
  public Integer call() throws IOException, InterruptedException, RunnerException {
    Optional<String> fault =
        json && scaling
            ? Optional.of("--json is for the table, not for --scaling")
            : faultIn(words, "english").or(() -> faultIn(polish, "polish"));
    if (fault.isPresent()) {
      System.err.println(fault.get());
      return CommandLine.ExitCode.USAGE;
    }
    Lab lab = new Lab(quick, words);
    if (scaling) {
      Scaling.report(lab, polish);
    } else {
      List<Comparison> rows = Comparison.measureAll(lab);
      System.out.print(json ? Comparison.json(rows) : Comparison.table(rows));
    }
    return CommandLine.ExitCode.OK;
  }

  /** Reads a list once here, so that a bad one is reported before any time is spent. */
  private static Optional<String> faultIn(@Nullable Path file, String tiles) {
    try {
      if (file != null) {
        System.err.println("using " + WordList.read(file, TileSet.named(tiles).alphabet()));
      }
      return Optional.empty();
    } catch (IOException | IllegalArgumentException e) {
      return Optional.of(
          "cannot read " + file + ": " + (Files.exists(file) ? e.getMessage() : "no such file"));
    }
  }
}
