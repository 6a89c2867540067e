package io.github.tilewright.live;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.record.RecordReader;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a live game: its record, with a {@code #clock} line for each step. Those lines are
 * comments to every other reader, so the text is a record too.
 */
final class ClockLines {
  private static final String FORMAT = "1";
  private static final Pattern CLOCK_LINE = Pattern.compile("(?im)^\\h*#clock\\h+(\\w+)(.*)$");
  private static final Splitter LINES = Splitter.onPattern("\r\n?|\n");

  /** A clock line; or, with no kind, a line of the record that comes after one. */
  private record Line(int number, String kind, String value) {
    boolean isMove() {
      return kind.isEmpty();
    }
  }

  private final Deque<Line> unread = new ArrayDeque<>();
  private int lineNumber = 1;

  private ClockLines(String text) {
    int number = 0;
    for (String line : LINES.split(text)) {
      number++;
      Matcher clock = CLOCK_LINE.matcher(line);
      if (clock.matches()) {
        String value = CharMatcher.whitespace().trimFrom(clock.group(2));
        unread.add(new Line(number, Ascii.toLowerCase(clock.group(1)), value));
      } else if (!unread.isEmpty() && !isCommentOrEmpty(line)) {
        unread.add(new Line(number, "", ""));
      }
    }
  }

  static boolean areIn(String text) {
    return CLOCK_LINE.matcher(text).find();
  }

  static String write(GameRecord<?> record, Step last) {
    // A record that was read from a live game's text has that game's lines as its comments.
    String plain = CLOCK_LINE.matcher(record.toText()).replaceAll("# clock $1$2");
    List<String> lines = LINES.splitToList(plain.substring(0, plain.length() - 1));
    List<Step> history = last.history();
    long untimed =
        lines.stream().filter(line -> !isCommentOrEmpty(line)).count()
            - history.stream().filter(step -> step.move() != null).count();
    Iterator<Step> steps = history.iterator();
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      boolean needsTime = !isCommentOrEmpty(line) && --untimed < 0;
      while (needsTime) {
        Step step = steps.next();
        text.append(linesOf(step));
        needsTime = step.move() == null;
      }
      text.append(line).append('\n');
    }
    steps.forEachRemaining(step -> text.append(linesOf(step)));
    return text.toString();
  }

  private static String linesOf(Step step) {
    String heading =
        step.kind() == Step.Kind.START
            ? line("format", FORMAT) + line("control", step.clocks().control())
            : "";
    return heading + line(Ascii.toLowerCase(step.kind().name()), step.at());
  }

  private static String line(String keyword, Object value) {
    return "#clock " + keyword + " " + value + "\n";
  }

  private static boolean isCommentOrEmpty(String line) {
    int first = CharMatcher.whitespace().negate().indexIn(line);
    return first < 0 || line.charAt(first) == '#';
  }

  static LiveGame read(String text, RecordReader reader) {
    GameRecord<GameState> record =
        reader.parse(CLOCK_LINE.matcher(text).replaceAll("")).orElseThrow();
    ClockLines lines = new ClockLines(text);
    try {
      return new LiveGame(record, lines.readSteps(record));
    } catch (NotationException e) {
      throw e.at(lines.lineNumber, 1);
    } catch (IllegalArgumentException e) {
      throw new NotationException(lines.lineNumber, 1, String.valueOf(e.getMessage()));
    } catch (DateTimeException e) {
      throw new NotationException(
          lines.lineNumber, 1, "expected an instant, such as 2026-12-25T18:30:00Z");
    }
  }

  private Step readSteps(GameRecord<GameState> record) {
    checkArgument(!unread.isEmpty(), "this record has no #clock lines, so it is not a live game");
    int untimed = record.size() - (int) unread.stream().filter(Line::isMove).count();
    checkArgument(
        expect("format").equals(FORMAT),
        "this library reads format %s of live games, and this is another, perhaps a newer one",
        FORMAT);
    TimeControl control = TimeControl.parse(expect("control"));
    checkArgument(untimed >= 0, "the #clock lines belong after the header and the position");
    Step step = Step.start(control, record.start(), Instant.parse(expect("start")));
    GameState state = record.upTo(untimed).state();
    Iterator<Move> moves = record.moves().listIterator(untimed);
    while (!unread.isEmpty()) {
      Line line = next();
      checkArgument(!line.isMove(), "this move has no #clock line to give its time");
      Instant at = Instant.parse(line.value());
      checkArgument(!at.isBefore(step.at()), "this time is earlier than the one before it");
      Optional<Timeout> due = Timeout.next(step.clocks(), state).filter(t -> !t.at().isAfter(at));
      Optional<Instant> deadline = due.map(Timeout::at);
      checkArgument(
          deadline.orElse(at).equals(at),
          "a clock ran out before this, at %s",
          deadline.orElse(at));
      switch (line.kind()) {
        case "pause", "resume" -> {
          boolean pause = line.kind().equals("pause");
          checkArgument(pause != step.clocks().paused(), "pause and resume must take turns");
          step = step.thenPaused(pause, at, state);
        }
        case "move", "timeout" -> {
          checkArgument(
              due.isPresent() == line.kind().equals("timeout"),
              due.isPresent() ? "a clock ran out at this instant" : "no clock ran out then");
          checkArgument(!unread.isEmpty() && unread.remove().isMove(), "no move follows this time");
          Move move = moves.next();
          GameState next = state.play(move);
          step = step.thenMove(move, due.map(Timeout::limit).orElse(null), at, state, next);
          state = next;
        }
        default -> throw new IllegalArgumentException("expected move, timeout, pause or resume");
      }
    }
    return step;
  }

  private String expect(String keyword) {
    checkArgument(!unread.isEmpty(), "the line \"#clock %s\" is missing", keyword);
    Line line = next();
    checkArgument(line.kind().equals(keyword), "expected the line \"#clock %s\"", keyword);
    return line.value();
  }

  private Line next() {
    Line line = unread.remove();
    lineNumber = line.number();
    return line;
  }
}
