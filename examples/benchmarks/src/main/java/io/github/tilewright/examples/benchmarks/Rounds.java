package io.github.tilewright.examples.benchmarks;

import com.google.common.math.Stats;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/**
 * Run in a JVM of its own: times jobs in turns, so that whatever slows the machine slows them all.
 *
 * <p>The arguments are the most rounds, then a jar and a name for each job. It prints the
 * nanoseconds that one operation took, one line for each turn. Each side has a class loader to
 * itself, so that the compiler sees its code as it would in a program that used nothing else.
 */
final class Rounds {
  private static final long TURN_NANOS = 50_000_000;
  private static final long LONGEST_WARM_UP_NANOS = 20_000_000_000L;

  /** No round begins after this long, so slow jobs get fewer. */
  private static final long LONGEST_TIMING_NANOS = 10_000_000_000L;

  /** The warm-up ends once the compiler is busy for less than this share of the time. */
  private static final double QUIET = 0.05;

  /** How long the compiler is watched for that. It reports a method's time only at its end. */
  private static final long WATCH_NANOS = 2_000_000_000L;

  private record Job(ClassLoader loader, DoubleSupplier batch) {}

  private Rounds() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int rounds = Integer.parseInt(args[0]);
    Map<String, ClassLoader> loaders = new HashMap<>();
    List<Job> jobs = new ArrayList<>();
    for (int i = 1; i < args.length; i += 2) {
      URL[] jar = {Path.of(args[i]).toUri().toURL()};
      List<String> name = Lab.split(args[i + 1]);
      ClassLoader loader =
          loaders.computeIfAbsent(
              name.get(0), side -> new URLClassLoader(jar, ClassLoader.getPlatformClassLoader()));
      Thread.currentThread().setContextClassLoader(loader);
      Object batch =
          loader.loadClass(Jobs.class.getName()).getMethod("named", List.class).invoke(null, name);
      jobs.add(new Job(loader, (DoubleSupplier) batch));
    }
    System.gc();
    if (rounds > 1) {
      warmUp(jobs);
    }
    long end = System.nanoTime() + LONGEST_TIMING_NANOS;
    for (int round = 0; round < rounds && System.nanoTime() - end < 0; round++) {
      jobs.forEach(job -> System.out.println(turn(job)));
    }
  }

  private static void warmUp(List<Job> jobs) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long end = System.nanoTime() + LONGEST_WARM_UP_NANOS;
    for (boolean busy = true; busy && System.nanoTime() - end < 0; ) {
      long compiledBefore = compiler.getTotalCompilationTime();
      long began = System.nanoTime();
      do {
        jobs.forEach(Rounds::turn);
      } while (System.nanoTime() - began < WATCH_NANOS);
      double millis = (System.nanoTime() - began) / 1e6;
      busy = compiler.getTotalCompilationTime() - compiledBefore > QUIET * millis;
    }
  }

  private static double turn(Job job) {
    Thread.currentThread().setContextClassLoader(job.loader);
    List<Double> batches = new ArrayList<>();
    long began = System.nanoTime();
    do {
      batches.add(job.batch.getAsDouble());
    } while (System.nanoTime() - began < TURN_NANOS);
    // The first batch refills the caches that the other jobs emptied.
    return Stats.meanOf(batches.size() > 1 ? batches.subList(1, batches.size()) : batches);
  }
}
