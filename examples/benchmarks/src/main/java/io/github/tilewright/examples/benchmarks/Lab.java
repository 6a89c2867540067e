package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes measurements in other JVMs, keeps the figures, and says on standard error what it is doing.
 *
 * <p>A job is named by up to three words, as in {@code ours referee inkwell}: the side that does
 * it, what it does, and on what. A side is {@code ours}, {@code baseline} or a peer. The baseline's
 * jobs are skipped when there is none.
 */
final class Lab {
  static final String BASELINE_JAR = "baseline.jar";

  private static final String BASELINE = "baseline ";

  private final int rounds;
  private final int repeats;
  private final @Nullable Path words;
  private final Path folder;
  private final Map<String, Figure> figures = new LinkedHashMap<>();

  Lab(int rounds, int repeats, @Nullable Path words) throws IOException {
    this.rounds = rounds;
    this.repeats = repeats;
    this.words = words;
    folder = Files.createTempDirectory("tilewright-bench");
    folder.toFile().deleteOnExit();
  }

  static Path ownJar() {
    // TILEWRIGHT_CLASSPATH may have added more entries.
    String path = System.getProperty("java.class.path");
    return Path.of(Splitter.on(File.pathSeparator).splitToList(path).get(0)).toAbsolutePath();
  }

  /** A temporary file, in the folder where the other JVMs run. */
  Path file(String name) {
    Path file = folder.resolve(name);
    file.toFile().deleteOnExit();
    return file;
  }

  boolean hasBaseline() {
    return Files.exists(file(BASELINE_JAR));
  }

  /** Whether there is a baseline with bots and the kit, which 1.0.0 lacks. */
  boolean baselineHasBots() throws IOException {
    if (!hasBaseline()) {
      return false;
    }
    try (FileSystem jar = FileSystems.newFileSystem(file(BASELINE_JAR))) {
      return Files.exists(jar.getPath("io/github/tilewright/bots/Bots.class"));
    }
  }

  int rounds() {
    return rounds;
  }

  /** For jobs that take seconds. */
  int fewRounds() {
    return (rounds + 2) / 3;
  }

  Figure figure(String job) {
    return requireNonNull(figures.get(job), job);
  }

  /** Times {@link Jobs} that take turns in one JVM. */
  void time(List<String> jobs) throws IOException, InterruptedException {
    time(rounds, jobs);
  }

  /** The same, for jobs too slow for the usual number of rounds. */
  void time(int rounds, List<String> jobs) throws IOException, InterruptedException {
    List<String> chosen = begin("timing", jobs);
    List<String> arguments = new ArrayList<>(List.of(String.valueOf(rounds)));
    chosen.forEach(job -> arguments.addAll(List.of(jarOf(job).toString(), job)));
    for (int i = 0; i < repeats; i++) {
      List<String> flags = List.of("-Xms2g", "-XX:+AlwaysPreTouch");
      List<String> lines = run(ownJar(), flags, Rounds.class, arguments).lines().toList();
      for (int line = 0; line < lines.size(); line++) {
        String job = chosen.get(line % chosen.size());
        boolean isShare = job.contains("share-of");
        add(job, isShare ? Figure.Unit.TIMES : Figure.Unit.NANOSECONDS, lines.get(line));
      }
    }
  }

  /** Times {@link ColdStart} jobs in fresh JVMs, which take turns. */
  void start(int times, List<String> jobs) throws IOException, InterruptedException {
    List<String> chosen = begin("starting", jobs);
    for (int i = 0; i < times * repeats; i++) {
      for (String job : chosen) {
        add(job, Figure.Unit.NANOSECONDS, run(jarOf(job), List.of(), ColdStart.class, split(job)));
      }
    }
  }

  /** Weighs {@link Heap} jobs. The flags make a full collection compact the whole heap. */
  void weigh(List<String> jobs) throws IOException, InterruptedException {
    List<String> flags = List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB");
    for (String job : begin("weighing", jobs)) {
      add(job, Figure.Unit.BYTES, run(jarOf(job), flags, Heap.class, split(job)));
    }
  }

  void add(String job, Figure figure) {
    figures.merge(job, figure, Figure::followedBy);
  }

  private void add(String job, Figure.Unit unit, String sample) {
    add(job, new Figure(unit, List.of(Double.valueOf(sample))));
  }

  /** One row for each cost that was measured on the baseline too. */
  List<Comparison> besideBaseline() {
    return figures.keySet().stream()
        .filter(job -> job.startsWith(BASELINE) && figure(job).unit() != Figure.Unit.TIMES)
        .map(job -> job.substring(BASELINE.length()))
        .map(job -> compare((BASELINE + job).replace(' ', '-'), job, job, "baseline"))
        .toList();
  }

  /** Compares us with whichever of the peers does the job best. */
  Comparison compare(String key, String title, String job, String... peers) {
    String best =
        Collections.min(
            List.of(peers), Comparator.comparingDouble(peer -> figure(peer + " " + job).median()));
    return new Comparison(key, title, figure("ours " + job), best, figure(best + " " + job));
  }

  /** A job's three words. The last may be empty. */
  static List<String> split(String job) {
    return Splitter.on(' ').limit(3).trimResults().splitToList(job + " ");
  }

  /** The same job for each of the sides. */
  static List<String> by(List<String> sides, String... jobs) {
    return Stream.of(jobs).flatMap(job -> sides.stream().map(side -> side + " " + job)).toList();
  }

  private List<String> begin(String activity, List<String> jobs) {
    List<String> chosen =
        jobs.stream().filter(job -> hasBaseline() || !job.startsWith(BASELINE)).toList();
    System.err.println(activity + " " + String.join(", ", chosen));
    return chosen;
  }

  private Path jarOf(String job) {
    return job.startsWith(BASELINE) ? file(BASELINE_JAR) : ownJar();
  }

  /** Runs a class in a new JVM, and returns what it printed. */
  String run(Class<?> main, String argument) throws IOException, InterruptedException {
    return run(ownJar(), List.of(), main, List.of(argument));
  }

  private String run(Path jar, List<String> flags, Class<?> main, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx2g", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
    if (words != null) {
      command.add("-D" + Workload.WORDS_PROPERTY + "=" + words.toAbsolutePath());
    }
    command.addAll(flags);
    command.addAll(List.of("-cp", jar.toString(), main.getName()));
    command.addAll(arguments);
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("the measurement failed, for the reason above");
    }
    return output;
  }
}
