package io.github.tilewright.scoring;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.tilewright.dictionary.Letter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a tile shows: a letter, a blank, or a blank standing for a letter. Its value is a matter for
 * the {@link TileSet}. Tiles sort in alphabet order, with blanks last.
 */
public final class Tile implements Comparable<Tile> {
  private static final Tile BLANK = new Tile(null, true);

  private final @Nullable Letter letter;
  private final boolean blank;

  private Tile(@Nullable Letter letter, boolean blank) {
    this.letter = letter;
    this.blank = blank;
  }

  /** The tile printed with a letter. */
  public static Tile of(Letter letter) {
    return new Tile(Objects.requireNonNull(letter), false);
  }

  /** The tiles printed with some letters, in the same order. */
  public static List<Tile> allOf(Iterable<Letter> letters) {
    List<Tile> tiles = new ArrayList<>();
    for (Letter letter : letters) {
      tiles.add(of(letter));
    }
    return Collections.unmodifiableList(tiles);
  }

  /** A blank in the bag or in the hand, which stands for nothing yet. */
  public static Tile blank() {
    return BLANK;
  }

  /** A blank in play, standing for a letter. */
  public static Tile blankAs(Letter letter) {
    return new Tile(Objects.requireNonNull(letter), true);
  }

  /** The letter that the tile reads as; empty only for a blank that stands for nothing. */
  public Optional<Letter> letter() {
    return Optional.ofNullable(letter);
  }

  /** Whether this is a blank, standing for a letter or not. */
  public boolean isBlank() {
    return blank;
  }

  /** The tile as it is back in the hand, where a blank is free again. */
  public Tile lifted() {
    return blank ? BLANK : this;
  }

  @Override
  public int compareTo(Tile other) {
    return Integer.compare(rank(), other.rank());
  }

  /** The tile as plain data: {@code A}, {@code CH}, {@code ?} or {@code ?P}. */
  @JsonValue
  public String toData() {
    return (blank ? "?" : "") + (letter == null ? "" : letter.text());
  }

  private int rank() {
    return (blank ? Short.MAX_VALUE : 0) + (letter == null ? -1 : letter.index());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile that && blank == that.blank && Objects.equals(letter, that.letter);
  }

  @Override
  public int hashCode() {
    return 2 * Objects.hashCode(letter) + (blank ? 1 : 0);
  }

  /** The tile as records write it: {@code A}, {@code [CH]}, {@code ?} or {@code ?P}. */
  @Override
  public String toString() {
    return (blank ? "?" : "") + (letter == null ? "" : letter);
  }
}
