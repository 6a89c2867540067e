package io.github.tilewright.core.kit;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Ruling;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.core.internal.Header;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Collects the lines of a position as a view writes them. The kit writes the header before them.
 * After them it writes the bag and who has resigned, unless the game has placed those, and what is
 * hidden.
 */
public final class LineWriter {

  private final Document.Kind kind;
  private final Status status;
  private final List<String> lines = new ArrayList<>();

  /** Null once it has been written, or if it is not to be. */
  private @Nullable List<Tile> bag;

  private final Set<Seat> unwrittenResignations = new TreeSet<>();

  private boolean skipsSafeValues;

  private LineWriter(Document.Kind kind, Status status) {
    this.kind = kind;
    this.status = status;
  }

  /**
   * Adds a line. A seat is written as its number, the items of a list are set apart by spaces, an
   * empty {@link OptionalInt} is left out, and anything else is written as its {@code toString}.
   */
  public void add(String keyword, Object... values) {
    lines.add(skipsSafeValues && areSafe(values) ? keyword : join(keyword, Arrays.asList(values)));
  }

  private static boolean areSafe(Object[] values) {
    for (Object value : values) {
      if (!(value instanceof Seat || value instanceof Integer || value instanceof Word)) {
        return false;
      }
    }
    return true;
  }

  /** Adds the bag's line here. */
  public void addBag() {
    if (bag != null) {
      add(kind.bagKeyword(), bag);
      bag = null;
    }
  }

  /** Adds the line that says that a seat has resigned or forfeited here, if it has. */
  public void addResigned(Seat seat) {
    if (unwrittenResignations.remove(seat)) {
      String reason = status.forfeits().get(seat);
      add(
          "resigned",
          seat,
          reason == null ? ImmutableList.of() : ImmutableList.of("forfeit", reason));
    }
  }

  /**
   * Shortens the snapshot of a game in which nobody has moved to one line: the bag as it was before
   * the deal. Reading that deals the same game again.
   *
   * @param dealt what the deal drew, in order
   * @return false if this is the text of a view, which may not show the bag's order; nothing is
   *     written then, so write the position as usual
   */
  public boolean addUndealt(List<?> dealt) {
    if (kind == Document.Kind.VIEW || bag == null) {
      return false;
    }
    add(kind.bagKeyword(), dealt, bag);
    bag = null;
    return true;
  }

  static String write(
      AbstractView<?, ?> view,
      Document.Kind kind,
      List<Tile> bag,
      List<Hand> hands,
      @Nullable String seed) {
    GameRules<?> rules = view.contents().rules;
    LineWriter text = new LineWriter(kind, view.contents().status);
    text.lines.addAll(Header.write(rules, rules.lexiconName(), view.seats().size(), kind));
    text.bag = bag;
    view.seats().stream().filter(view::hasResigned).forEach(text.unwrittenResignations::add);
    view.beforeEnding().write(text);
    text.addBag();
    if (seed != null) {
      text.add(PositionReader.SEED, seed);
    }
    for (int index = 0; index < hands.size(); index++) {
      text.addHand(Seat.of(index + 1), hands.get(index));
    }
    view.seats().forEach(text::addResigned);
    Ruling ending = text.status.ending();
    if (ending != null) {
      text.add(PositionReader.ENDED, ending.kind());
    }
    return String.join("\n", text.lines) + "\n";
  }

  /** The lines of a view's facts, without those that the kit writes. */
  static List<String> ownLines(AbstractView<?, ?> view) {
    return ownLines(view, false);
  }

  /** It is faster to leave just the keyword of a line whose values are sure to read back. */
  static List<String> ownLines(AbstractView<?, ?> view, boolean skipSafeValues) {
    LineWriter text = new LineWriter(Document.Kind.VIEW, view.contents().status);
    text.skipsSafeValues = skipSafeValues;
    view.beforeEnding().write(text);
    return text.lines;
  }

  private void addHand(Seat seat, Hand hand) {
    add("hidden", seat, hand.isFaceDown() ? hand.size() : hand.tiles());
    if (!hand.secrets().isEmpty()) {
      add("secrets", seat, hand.secrets());
    }
  }

  static String join(String keyword, Iterable<?> values) {
    StringBuilder line = new StringBuilder(keyword);
    append(values, line);
    return line.toString();
  }

  private static void append(Object value, StringBuilder line) {
    if (value instanceof Iterable<?> items) {
      for (Object item : items) {
        append(item, line);
      }
    } else if (value instanceof OptionalInt number) {
      number.ifPresent(present -> append(present, line));
    } else {
      line.append(' ').append(value instanceof Seat seat ? seat.number() : value);
    }
  }
}
