package io.github.tilewright.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.dictionary.internal.SourcedData;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One player's itemised score. Its total is the sum of its lines, and each of those of its items. A
 * total that does not fit an int throws {@link ArithmeticException} when the score is made.
 */
public final class Score {
  private final ImmutableList<Line> lines;
  private final int total;

  private Score(ImmutableList<Line> lines) {
    this.lines = lines;
    long sum = 0;
    for (Line line : lines) {
      sum += line.total();
    }
    this.total = exactly(sum);
  }

  /** A score of your own lines, for a game that prices more than words and leftovers. */
  public static Score of(List<Line> lines) {
    return new Score(ImmutableList.copyOf(lines));
  }

  /** Scores some words, and the tiles of a set that are left over. */
  public static Score of(Scorer scorer, List<PlayedWord> words, List<Tile> leftovers, TileSet set) {
    ImmutableList.Builder<Line> lines = ImmutableList.builder();
    for (PlayedWord word : words) {
      lines.add(Line.ofWord(word.toString(), scorer.itemise(word)));
    }
    List<Item> unused = scorer.itemiseLeftovers(ImmutableList.copyOf(leftovers), set);
    if (!unused.isEmpty()) {
      lines.add(new Line(Text.join(" ", leftovers), Kind.LEFTOVERS, unused));
    }
    return new Score(lines.build());
  }

  static int sum(List<Item> items) {
    long sum = 0;
    for (Item item : items) {
      sum += item.points();
    }
    return exactly(sum);
  }

  static int exactly(long points) {
    if (points != (int) points) {
      throw new ArithmeticException(
          Text.number(points) + " points do not fit a score: make the scorer or bonus pay less");
    }
    return (int) points;
  }

  /** The points in all. */
  public int total() {
    return total;
  }

  /** A line for each word, then one for the leftovers if they count, and one for each bonus. */
  public List<Line> lines() {
    return lines;
  }

  /** The score as plain maps, lists, strings and numbers, for a JSON library to write. */
  @JsonValue
  public Map<String, Object> toData() {
    return ImmutableMap.of(
        "total", total, "lines", ImmutableList.copyOf(Lists.transform(lines, Line::toData)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score that && lines.equals(that.lines);
  }

  @Override
  public int hashCode() {
    return lines.hashCode();
  }

  @Override
  public String toString() {
    return total() + " " + lines;
  }

  /**
   * Points, and what they are for.
   *
   * @param label a word or two for people, such as {@code length}
   * @param points negative for a cost
   */
  public record Item(String label, int points) {
    /** Refuses a null label. */
    public Item {
      Objects.requireNonNull(label);
    }

    @Override
    public String toString() {
      return label + " " + points;
    }
  }

  private enum Kind {
    WORD,
    LEFTOVERS,
    BONUS
  }

  /**
   * What a word, the leftovers or a bonus earns: {@code WATER: letters 8, length 3, flourish 2}.
   */
  public static final class Line {
    private final String subject;
    private final Kind kind;
    private final ImmutableList<Item> items;
    private final int total;

    private Line(String subject, Kind kind, List<Item> items) {
      this.subject = Objects.requireNonNull(subject);
      this.kind = kind;
      this.items = ImmutableList.copyOf(items);
      this.total = sum(this.items);
    }

    /** A line for a word. */
    public static Line ofWord(String word, List<Item> items) {
      return new Line(word, Kind.WORD, items);
    }

    /** A line for points that belong to no one word, such as a bingo. */
    public static Line ofBonus(String name, List<Item> items) {
      return new Line(name, Kind.BONUS, items);
    }

    /** The word, the leftover tiles written apart, or the name of the bonus. */
    public String subject() {
      return subject;
    }

    /** Whether this line is for a word. */
    public boolean isWord() {
      return kind == Kind.WORD;
    }

    /** Whether this line is for a bonus, rather than for a word or the leftovers. */
    public boolean isBonus() {
      return kind == Kind.BONUS;
    }

    /** The items, in the scorer's order. */
    public List<Item> items() {
      return items;
    }

    /** The sum of the items. */
    public int total() {
      return total;
    }

    /** The line as plain data. Its {@code type} is word, leftovers or bonus. */
    @JsonValue
    public Map<String, Object> toData() {
      List<Map<String, Object>> priced =
          Lists.transform(
              items,
              item ->
                  new SourcedData(
                      item, ImmutableMap.of("label", item.label, "points", item.points)));
      return new SourcedData(
          this,
          ImmutableMap.of(
              "type",
              Ascii.toLowerCase(kind.name()),
              "subject",
              subject,
              "total",
              total,
              "items",
              ImmutableList.copyOf(priced)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Line that
          && subject.equals(that.subject)
          && kind == that.kind
          && items.equals(that.items);
    }

    @Override
    public int hashCode() {
      return Objects.hash(subject, items);
    }

    @Override
    public String toString() {
      return subject + ": " + (items.isEmpty() ? "0" : Text.join(", ", items));
    }
  }
}
