package io.github.tilewright.scoring;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.dictionary.internal.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One player's itemised score. Its total is the sum of its lines, and each of those of its items.
 */
public final class Score {
  private final ImmutableList<Line> lines;

  private Score(ImmutableList<Line> lines) {
    this.lines = lines;
  }

  /** Scores some words, and the tiles of a set that are left over. */
  public static Score of(Scorer scorer, List<PlayedWord> words, List<Tile> leftovers, TileSet set) {
    ImmutableList.Builder<Line> lines = ImmutableList.builder();
    for (PlayedWord word : words) {
      lines.add(new Line(word.toString(), true, scorer.itemise(word)));
    }
    List<Item> unused = scorer.itemiseLeftovers(ImmutableList.copyOf(leftovers), set);
    if (!unused.isEmpty()) {
      lines.add(new Line(Text.join(" ", leftovers), false, unused));
    }
    return new Score(lines.build());
  }

  static int sum(List<Item> items) {
    int sum = 0;
    for (Item item : items) {
      sum += item.points();
    }
    return sum;
  }

  /** The points in all. */
  public int total() {
    return lines.stream().mapToInt(Line::total).sum();
  }

  /** A line for each word, in the order given, and then one for the leftovers if they count. */
  public List<Line> lines() {
    return lines;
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

  /** What one word earns, or all the leftovers: {@code WATER: letters 8, length 3, flourish 2}. */
  public static final class Line {
    private final String subject;
    private final boolean word;
    private final ImmutableList<Item> items;

    private Line(String subject, boolean word, List<Item> items) {
      this.subject = subject;
      this.word = word;
      this.items = ImmutableList.copyOf(items);
    }

    /** The word, or the leftover tiles written apart. */
    public String subject() {
      return subject;
    }

    /** Whether this line is for a word, rather than for the leftovers. */
    public boolean isWord() {
      return word;
    }

    /** The items, in the scorer's order. */
    public List<Item> items() {
      return items;
    }

    /** The sum of the items. */
    public int total() {
      return sum(items);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Line that
          && subject.equals(that.subject)
          && word == that.word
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
