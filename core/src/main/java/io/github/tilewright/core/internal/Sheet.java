package io.github.tilewright.core.internal;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.TextFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines of a record, snapshot or view, sorted into its header, its position and its moves. */
public final class Sheet {
  public static final int MAX_MEGABYTES = 16;
  private static final int VERSION = 1;

  /** More than a position can use, even with a line for every tile of the largest set. */
  private static final int MAX_OPENING_LINES = 20_000;

  private static final ImmutableSet<String> ONCE =
      ImmutableSet.of("game", "players", "tiles", "lexicon", "scorer");
  private static final ImmutableSet<String> REPEATED = ImmutableSet.of("name", "validator", "rule");

  /** What a text is, by its first word. A view is kept apart, so it is never taken for a game. */
  public enum Kind {
    GAME("tilewright", "bag"),
    VIEW("tilewright-view", "unseen");

    private final String title;
    private final String bagKeyword;

    Kind(String title, String bagKeyword) {
      this.title = title;
      this.bagKeyword = bagKeyword;
    }

    public static Kind of(String text) {
      Iterator<Line> lines = meaningfulLines(text);
      return lines.hasNext() && lines.next().keyword("a title").equals(VIEW.title) ? VIEW : GAME;
    }

    public String firstLine() {
      return title + " " + VERSION;
    }

    public String bagKeyword() {
      return bagKeyword;
    }
  }

  private record Entry(int number, String keyword, String text) {
    Line line() {
      return new Line(number, text);
    }

    Line afterKeyword() {
      Line line = line();
      line.next("a keyword");
      return line;
    }

    boolean isHeader() {
      return ONCE.contains(keyword) || REPEATED.contains(keyword);
    }
  }

  private final Kind kind;
  private final Iterator<Line> unread;
  private final List<Entry> opening = new ArrayList<>();

  /** Reads as far as the first move. */
  public Sheet(String text, Kind kind) {
    if (text.length() > MAX_MEGABYTES << 20) {
      throw new NotationException(
          1, 1, "the text is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    this.kind = kind;
    Iterator<Line> lines = meaningfulLines(text);
    readFirstLine(lines);
    this.unread = readOpening(lines);
  }

  /** Returns the lines from the first move on. */
  private Iterator<Line> readOpening(Iterator<Line> lines) {
    Set<String> seen = new HashSet<>();
    while (lines.hasNext()) {
      Line line = lines.next();
      if (isMove(line)) {
        return Iterators.concat(Iterators.singletonIterator(line), lines);
      }
      String keyword = line.keyword("a keyword");
      if (ONCE.contains(keyword) && !seen.add(keyword)) {
        throw line.fault("there is already a " + keyword + " line");
      }
      if (opening.size() == MAX_OPENING_LINES) {
        throw line.fault("there are more than " + MAX_OPENING_LINES + " lines before the moves");
      }
      opening.add(new Entry(line.number(), keyword, line.text()));
    }
    return lines;
  }

  private static Iterator<Line> meaningfulLines(String text) {
    Iterator<String> lines = TextFile.lines(text).iterator();
    return new AbstractIterator<>() {
      private int number;

      @Override
      protected @Nullable Line computeNext() {
        while (lines.hasNext()) {
          Line line = new Line(++number, lines.next());
          if (line.hasNext() && !line.peek().startsWith("#")) {
            return line;
          }
        }
        return endOfData();
      }
    };
  }

  private void readFirstLine(Iterator<Line> lines) {
    if (!lines.hasNext()) {
      throw new NotationException(
          1, 1, "the text is empty; it should begin \"" + kind.firstLine() + "\"");
    }
    Line line = lines.next();
    if (!line.keyword("a title").equals(kind.title)) {
      throw line.fault(
          "the first line should be \"" + kind.firstLine() + "\", not " + Text.quote(line.text()));
    }
    int version = line.integer("the format's version");
    if (version != VERSION) {
      throw line.fault(
          version > VERSION
              ? "format version "
                  + version
                  + " is newer than this library, which reads version "
                  + VERSION
              : "there is no format version " + version);
    }
    line.finish();
    opening.add(new Entry(line.number(), kind.title, line.text()));
  }

  private static boolean isMove(Line line) {
    String first = line.peek();
    return Character.isDigit(first.charAt(0)) || Ints.tryParse(first) != null;
  }

  /** The header lines with a keyword, each read as far as that keyword. */
  public List<Line> all(String keyword) {
    return opening.stream()
        .filter(entry -> entry.keyword.equals(keyword))
        .map(Entry::afterKeyword)
        .collect(toImmutableList());
  }

  public Optional<Line> optional(String keyword) {
    return all(keyword).stream().findFirst();
  }

  public Line required(String keyword) {
    return optional(keyword).orElseThrow(() -> last().fault("the " + keyword + " line is missing"));
  }

  /** The last line before the moves, which answers for faults that belong to no one line. */
  public Line last() {
    return opening.get(opening.size() - 1).line();
  }

  public int players() {
    Line line = required("players");
    int players = line.finish(line.integer("the number of players"));
    return line.blame(() -> Seat.upTo(players)).size();
  }

  /**
   * The lines that only the game itself can read. Each may be given once, but for {@code word}.
   *
   * @param perSeat the keywords that may be given once for each seat
   */
  public List<Line> position(String... perSeat) {
    List<Line> lines = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Entry entry : Iterables.skip(opening, 1)) {
      if (!entry.isHeader()) {
        Line line = entry.afterKeyword();
        boolean seated = Arrays.asList(perSeat).contains(entry.keyword);
        String key = seated ? entry.keyword + " " + line.seat().number() : entry.keyword;
        if (!seen.add(key) && !key.equals("word")) {
          throw line.fault("there is already a line " + Text.quote(key));
        }
        lines.add(entry.line());
      }
    }
    return lines;
  }

  public Iterator<Line> moves() {
    return unread;
  }

  /** All before the moves but for one kind of line, with every line still at its own number. */
  public String openingWithout(String keyword) {
    StringBuilder text = new StringBuilder();
    int number = 1;
    for (Entry entry : opening) {
      text.append(Strings.repeat("\n", entry.number - number));
      text.append(entry.keyword.equals(keyword) ? "" : entry.text);
      number = entry.number;
    }
    return text.toString();
  }
}
