package io.github.tilewright.core.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Utf8;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterators;
import com.google.common.primitives.Ints;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.TextFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The lines of a record, snapshot or view, sorted into its header, its position and its moves. */
public final class Document {
  public static final int MAX_MEGABYTES = 16;
  public static final int MAX_BYTES = MAX_MEGABYTES << 20;

  /** Play never makes a larger snapshot, so that one can start a record. */
  public static final int MAX_SNAPSHOT_BYTES = MAX_BYTES / 2;

  private static final int VERSION = 1;

  /** More than a position can use, even with a line for every tile of the largest set. */
  public static final int MAX_OPENING_LINES = 20_000;

  /** No game takes more rulings than this. */
  private static final int MAX_RULINGS = Seat.MAX_PLAYERS;

  private static final ImmutableSet<String> ONCE =
      ImmutableSet.of("game", "players", "tiles", "lexicon", "scorer");
  private static final ImmutableSet<String> REPEATED =
      ImmutableSet.of("name", "tag", "validator", "bonus", "rule");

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
      Iterator<Entry> lines = new Entries(text);
      return lines.hasNext() && lines.next().keyword.equals(VIEW.title) ? VIEW : GAME;
    }

    public String firstLine() {
      return title + " " + VERSION;
    }

    public String bagKeyword() {
      return bagKeyword;
    }
  }

  /**
   * A line that is neither empty nor a comment.
   *
   * @param comments the comment lines before it, each with its line ending
   */
  public record Entry(int number, String keyword, String text, String comments) {
    public Cursor cursor() {
      return new Cursor(number, text);
    }

    public Cursor afterKeyword() {
      Cursor cursor = cursor();
      cursor.next("a keyword");
      return cursor;
    }

    private boolean readsAsRuling() {
      return keyword.equals(RulingText.KEYWORD) && RulingText.isKind(afterKeyword().peek());
    }

    private boolean isMove() {
      return Character.isDigit(keyword.charAt(0)) || Ints.tryParse(keyword) != null;
    }
  }

  /** Reads lines only as they are asked for, so that a long record is never held twice. */
  private static final class Entries extends AbstractIterator<Entry> {
    private final Iterator<String> lines;
    private final StringBuilder comments = new StringBuilder();
    private int number;

    Entries(String text) {
      lines = TextFile.lines(text).iterator();
    }

    @Override
    protected @Nullable Entry computeNext() {
      comments.setLength(0);
      while (lines.hasNext()) {
        String text = lines.next();
        String first = new Cursor(++number, text).peek();
        if (first.startsWith("#")) {
          comments.append(text, text.indexOf('#'), text.length()).append('\n');
        } else if (!first.isEmpty()) {
          return new Entry(number, Ascii.toLowerCase(first), text, comments.toString());
        }
      }
      return endOfData();
    }
  }

  private final Kind kind;
  private final Entries unread;
  private final List<Entry> opening = new ArrayList<>();

  /** The rulings that come before any player's move. */
  private final Deque<Entry> firstRulings = new ArrayDeque<>();

  /** Reads as far as the first move by a player. */
  public Document(String text, Kind kind) {
    if (text.length() > MAX_BYTES) {
      throw new NotationException(
          1, 1, "the text is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    this.kind = kind;
    this.unread = new Entries(text);
    readFirstLine();
    Set<String> seen = new HashSet<>();
    while (unread.hasNext() && !requireNonNull(unread.peek()).isMove()) {
      Entry entry = requireNonNull(unread.next());
      if (ONCE.contains(entry.keyword) && !seen.add(entry.keyword)) {
        throw entry.afterKeyword().fault("there is already a " + entry.keyword + " line");
      }
      if (opening.size() == MAX_OPENING_LINES) {
        throw entry
            .afterKeyword()
            .fault("there are more than " + MAX_OPENING_LINES + " lines before the moves");
      }
      opening.add(entry);
    }
  }

  private void readFirstLine() {
    if (!unread.hasNext()) {
      throw new NotationException(
          1, 1, "the text is empty; it should begin \"" + kind.firstLine() + "\"");
    }
    Entry entry = requireNonNull(unread.next());
    Cursor line = entry.afterKeyword();
    if (!entry.keyword.equals(kind.title)) {
      throw line.fault(
          "the first line should be \"" + kind.firstLine() + "\", not " + Text.quote(entry.text));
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
    opening.add(entry);
  }

  /** Whether a text could be one line of a file. */
  public static boolean isOneLine(String text) {
    return text.indexOf('\n') < 0 && text.indexOf('\r') < 0 && isStorable(text, MAX_BYTES);
  }

  /** Whether a text fits in so many bytes of UTF-8. One with half a surrogate pair never does. */
  public static boolean isStorable(String text, int bytes) {
    try {
      return Utf8.encodedLength(text) <= bytes;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  public static boolean isHeader(String keyword) {
    return ONCE.contains(keyword) || REPEATED.contains(keyword);
  }

  public Kind kind() {
    return kind;
  }

  /** The lines with a keyword, each read as far as that keyword. */
  public List<Cursor> all(String keyword) {
    List<Cursor> lines = new ArrayList<>();
    for (Entry entry : opening) {
      if (entry.keyword.equals(keyword)) {
        lines.add(entry.afterKeyword());
      }
    }
    return lines;
  }

  public Optional<Cursor> optional(String keyword) {
    return all(keyword).stream().findFirst();
  }

  public Cursor required(String keyword) {
    return optional(keyword).orElseThrow(() -> last().fault("the " + keyword + " line is missing"));
  }

  /** The last line before the moves. A fault that belongs to no one line is reported there. */
  public Cursor last() {
    return opening.get(opening.size() - 1).cursor();
  }

  public int players() {
    Cursor line = required("players");
    int players = line.finish(line.integer("the number of players"));
    return line.checked(() -> Seat.upTo(players)).size();
  }

  /** Every line before the moves. */
  public List<Entry> opening() {
    return Collections.unmodifiableList(opening);
  }

  /** The lines before the moves that are not the header's. */
  public List<Entry> position() {
    List<Entry> lines = new ArrayList<>(opening.subList(1, opening.size()));
    lines.removeIf(entry -> isHeader(entry.keyword));
    return lines;
  }

  /** The lines from the first move on. They can be read only once. */
  public Iterator<Entry> moves() {
    return Iterators.concat(firstRulings.iterator(), unread);
  }

  /**
   * Treats the position's last line as a move, if it begins with {@code host}. A game may have its
   * own line with that keyword, so this is for when the game has failed to read the position.
   */
  public boolean takeLastLineAsRuling() {
    boolean taken =
        opening.get(opening.size() - 1).keyword.equals(RulingText.KEYWORD)
            && firstRulings.size() <= MAX_RULINGS;
    if (taken) {
      firstRulings.addFirst(opening.remove(opening.size() - 1));
    }
    return taken;
  }

  /**
   * Treats as moves any rulings that follow the position after an empty line. The library writes
   * them that way, so that no game can mistake them for its own lines.
   */
  public void takeRulingsAfterEmptyLine() {
    for (int at = opening.size() - 1; opening.get(at).readsAsRuling(); at--) {
      Entry entry = opening.get(at);
      int between = entry.number - opening.get(at - 1).number - 1;
      if (between > CharMatcher.is('\n').countIn(entry.comments)) {
        List<Entry> rulings = opening.subList(at, opening.size());
        firstRulings.addAll(rulings);
        rulings.clear();
        return;
      }
    }
  }

  /** The comment lines after the last line, once all the moves have been read. */
  public String closingComments() {
    return unread.comments.toString();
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
