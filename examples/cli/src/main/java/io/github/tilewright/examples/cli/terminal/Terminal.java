package io.github.tilewright.examples.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.Notes;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that a command has of the outside world besides files. Text is UTF-8 in any locale. */
public final class Terminal implements Notes {
  private static final int LONGEST_LINE = 100_000;
  private static final String VISIBLE_NON_ASCII = "[^\\p{ASCII}\\p{C}\\p{Z}]";

  /** An unprintable character, or else in group 1 a joiner that shapes an emoji or Persian word. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "("
              + VISIBLE_NON_ASCII
              + "[\\u200C\\u200D](?="
              + VISIBLE_NON_ASCII
              + "))"
              + "|[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private final InputStream in;
  private final Reader keys;
  private final Writer out;
  private final PrintWriter err;
  private final boolean interactive;
  private final Map<String, String> environment;
  private final InstantSource clock;

  /** The reading of a line that {@link #awaitLine} began, and {@link #ask} has yet to take. */
  private @Nullable Future<Optional<String>> reading;

  /** Whoever was reading standard output has gone, as {@code head} does. */
  public static final class ClosedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  public Terminal(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean interactive,
      Map<String, String> environment,
      InstantSource clock) {
    this.in = in;
    this.keys = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    this.err = new PrintWriter(err, true, UTF_8);
    this.interactive = interactive;
    this.environment = environment;
    this.clock = clock;
  }

  /** The streams of this process. */
  public static Terminal system() {
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        isTerminal(System.console()),
        System.getenv(),
        steadyClock());
  }

  /** The time of day, without the jumps that setting the system's clock would bring. */
  private static InstantSource steadyClock() {
    Instant start = Instant.now();
    Stopwatch since = Stopwatch.createStarted();
    return () -> start.plus(since.elapsed()).truncatedTo(ChronoUnit.MILLIS);
  }

  /**
   * Whether a person is at the console. JDK 22 to 24 have a console even in a pipe, and must be
   * asked with {@code Console.isTerminal}, which Java 17 lacks.
   */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }

  /** Text from outside, with whatever could steer a terminal or break a line spelled out. */
  public static String printable(Object text) {
    return UNPRINTABLE
        .matcher(text.toString())
        .replaceAll(
            found ->
                found.group(1) != null
                    ? "$1"
                    : String.format("<U+%04X>", found.group().codePointAt(0)));
  }

  public Style style() {
    return new Style(movesCursor() && variable("NO_COLOR").isEmpty());
  }

  /** Whether a person is at the console, rather than a pipe or a file. */
  public boolean isInteractive() {
    return interactive;
  }

  boolean movesCursor() {
    return interactive && !variable("TERM").orElse("dumb").equals("dumb");
  }

  /** Wipes the screen and what has scrolled off it, or at least scrolls it all away. */
  public void clear() {
    print(movesCursor() ? "\033[H\033[2J\033[3J" : "\n".repeat(100));
  }

  /** An environment variable, unless it is unset or empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(Strings.emptyToNull(environment.get(name)));
  }

  public Instant now() {
    return clock.instant();
  }

  /** Standard input, for a file named {@code -}. */
  @Override
  public InputStream input() {
    return in;
  }

  /** Shows a prompt and reads a line, without its padding; empty at the end of input. */
  public Optional<String> ask(String prompt) {
    print(prompt);
    flush();
    Optional<String> answer = takeLine().map(line -> line.replace("\uFEFF", "").strip());
    if (!interactive || answer.isEmpty()) {
      println(printable(answer.orElse(""))); // Nothing else has echoed the line, or ended it.
    }
    return answer;
  }

  /** Waits some time for a line or the end of input, and says if {@link #ask} can now have it. */
  public boolean awaitLine(Duration time) {
    if (reading == null) {
      // A read cannot be given up, so it has a thread that does not keep the program running.
      FutureTask<Optional<String>> task = new FutureTask<>(this::readLine);
      Thread reader = new Thread(task, "keyboard");
      reader.setDaemon(true);
      reader.start();
      reading = task;
    }
    try {
      Uninterruptibles.getUninterruptibly(reading, time);
    } catch (TimeoutException | ExecutionException e) {
      // A failure to read is reported when the line is taken.
    }
    return reading.isDone();
  }

  private Optional<String> takeLine() {
    Future<Optional<String>> begun = reading;
    reading = null;
    try {
      return begun == null
          ? readLine()
          : Objects.requireNonNull(Uninterruptibles.getUninterruptibly(begun));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    }
  }

  private Optional<String> readLine() {
    StringBuilder line = new StringBuilder();
    try {
      for (int c = keys.read(); c != '\n'; c = keys.read()) {
        if (c < 0) {
          return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
        } else if (line.append((char) c).length() > LONGEST_LINE) {
          throw Failure.of("a line of input is longer than " + LONGEST_LINE + " characters");
        }
      }
    } catch (IOException e) {
      throw Failure.of("standard input", e);
    }
    return Optional.of(line.toString());
  }

  public void print(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  public void println(String line) {
    print(line + "\n");
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  private static RuntimeException unwritable(IOException cause) {
    return "Broken pipe".equals(cause.getMessage())
        ? new ClosedException()
        : Failure.of("standard output", cause);
  }

  /** Writes progress or a report to standard error. */
  @Override
  public void note(String text) {
    text.lines().map(Terminal::printable).forEach(err::println);
  }

  @Override
  public void warn(String text) {
    complain("warning: " + text);
  }

  /** Says on standard error what has gone wrong, after what it has printed so far. */
  public void complain(String reason) {
    try {
      out.flush();
    } catch (IOException e) {
      // The reason that is about to be given matters more.
    }
    note("tilewright: " + reason);
  }
}
