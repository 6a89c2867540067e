package io.github.tilewright.examples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes measurements, each in JVMs of its own, and says on standard error what it is doing. */
final class Lab {
  private final boolean quick;
  private final List<String> jvmOptions = new ArrayList<>(List.of("-Xmx2g"));

  Lab(boolean quick, @Nullable Path words) {
    this.quick = quick;
    if (words != null) {
      jvmOptions.add("-D" + Workload.WORDS_PROPERTY + "=" + words.toAbsolutePath());
    }
  }

  /** The median nanoseconds for one operation, with a parameter given as a name and a value. */
  double nanos(Class<?> benchmark, String method, int threads, String... parameter)
      throws RunnerException {
    System.err.println(
        "timing " + benchmark.getSimpleName() + "." + method + " " + String.join("=", parameter));
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(benchmark.getName() + "\\." + method + "$")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .threads(threads)
            .forks(quick ? 1 : 3)
            .warmupIterations(5)
            .warmupTime(TimeValue.seconds(1))
            .measurementIterations(5)
            .measurementTime(TimeValue.seconds(1))
            .jvmArgs(jvmOptions.toArray(String[]::new))
            .jvmArgsAppend("-Xms2g", "-XX:+AlwaysPreTouch")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    if (parameter.length > 0) {
      options.param(parameter[0], parameter[1]);
    }
    RunResult result = new Runner(options.build()).runSingle();
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  /** The median milliseconds to a first answer, over several fresh JVMs. */
  double coldMillis(String... args) throws IOException, InterruptedException {
    System.err.println("starting " + args[0]);
    List<Double> runs = new ArrayList<>();
    while (runs.size() < (quick ? 9 : 21)) {
      runs.add(runMain(List.of(), ColdStart.class, args));
    }
    return Quantiles.median().compute(runs);
  }

  /** The bytes that a structure retains. This collector, so told, leaves no dead space behind. */
  double bytes(String what) throws IOException, InterruptedException {
    System.err.println("weighing " + what);
    return runMain(
        List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"), Heap.class, what);
  }

  private double runMain(List<String> flags, Class<?> main, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("the measurement of " + args[0] + " failed");
    }
    return Double.parseDouble(output.strip());
  }
}
