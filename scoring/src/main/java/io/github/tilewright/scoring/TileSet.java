package io.github.tilewright.scoring;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The tiles in a box: an alphabet, how many there are of each letter and of blanks, and their
 * values. A blank is worth 0. Two sets are equal when their names and distributions are.
 */
public final class TileSet {
  private static final int MAX_LETTERS = 64;
  private static final int MAX_TILES = 10_000;
  private static final int MAX_VALUE = 1_000;

  private final String name;
  private final Alphabet alphabet;
  private final int[] counts;
  private final int[] values;
  private final int blanks;
  private final List<Tile> tiles;

  private TileSet(Builder builder) {
    Alphabet given = Alphabet.of(builder.letters.toArray(new String[0]));
    name = builder.name;
    alphabet = given.equals(Alphabet.english()) ? Alphabet.english() : given;
    counts = Arrays.copyOf(builder.counts, alphabet.size());
    values = Arrays.copyOf(builder.values, alphabet.size());
    blanks = builder.blanks;
    List<Tile> all = new ArrayList<>();
    for (Letter letter : alphabet.letters()) {
      all.addAll(Collections.nCopies(counts[letter.index()], Tile.of(letter)));
    }
    all.addAll(Collections.nCopies(blanks, Tile.blank()));
    tiles = Collections.unmodifiableList(all);
  }

  /** The English set: 100 tiles, worth 187 points. */
  public static TileSet english() {
    return named("english");
  }

  /**
   * A built-in set.
   *
   * @throws IllegalArgumentException if the name is not one of {@link #names}, in any case
   */
  public static TileSet named(String name) {
    return BuiltInSets.named(name);
  }

  /** The names of the built-in sets. */
  public static List<String> names() {
    return BuiltInSets.names();
  }

  /**
   * A set from its {@link #distribution}.
   *
   * @throws IllegalArgumentException naming the first entry at fault
   */
  public static TileSet of(String name, String distribution) {
    Builder builder = builder(name);
    boolean hasBlanks = false;
    for (String entry : Text.words(distribution)) {
      String[] parts = entry.split(":", 4);
      Integer count = parts.length == 3 ? Ints.tryParse(parts[1]) : null;
      Integer value = parts.length == 3 ? Ints.tryParse(parts[2]) : null;
      if (count == null || value == null) {
        throw new IllegalArgumentException(Text.quote(entry) + " is not TILE:COUNT:VALUE");
      }
      if (parts[0].equals("?")) {
        checkArgument(!hasBlanks, "the blank is listed twice");
        checkArgument(value == 0, "a blank is worth 0, not %s", value);
        hasBlanks = true;
        builder.blanks(count);
      } else {
        builder.letter(parts[0], count, value);
      }
    }
    return builder.build();
  }

  /**
   * Reads a set from a CSV file, and names it after the file. Rows are Macondo's {@code
   * letter,count,value,is_vowel} or MAGPIE's {@code upper,lower,count,value,is_vowel}, with {@code
   * ?}, {@code _} or a space for the blank. Quackle's files are known by the extension {@code
   * .quackle_alphabet}. A header may put the columns in any order. The letters keep the file's
   * order, unless they are those of a built-in set from {@code english} to {@code turkish}; they
   * then take its order, so that the two share their word lists. A header that is not understood,
   * or a last row that adds up the others, brings a warning in the log.
   *
   * @throws IllegalArgumentException naming the first line at fault
   */
  public static TileSet read(Path file) throws IOException {
    return read(file, logFor(Text.nameOf(file)));
  }

  /** As {@link #read(Path)}, but the warnings go to the caller. Each says how the file was read. */
  public static TileSet read(Path file, Consumer<String> warnings) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return TileSetCsv.read(Text.nameOf(file), in, Objects.requireNonNull(warnings));
    }
  }

  /** As {@link #read(Path)}, with a name of one word. The stream stays open. */
  public static TileSet read(String name, InputStream in) throws IOException {
    return TileSetCsv.read(name, in, logFor(name));
  }

  private static Consumer<String> logFor(String name) {
    return warning -> LoggerFactory.getLogger(TileSet.class).warn("{}: {}", name, warning);
  }

  /** Starts a set of your own. Its name is one word, which records carry. */
  public static Builder builder(String name) {
    return new Builder(name);
  }

  /** What records call this set. */
  public String name() {
    return name;
  }

  /** The letters of this set, which also fold the text typed in its games. */
  public Alphabet alphabet() {
    return alphabet;
  }

  /** The language that a built-in set is for; empty for any other set. */
  public Optional<Locale> language() {
    return BuiltInSets.languageOf(this);
  }

  /** Every tile in the box, in order. */
  public List<Tile> tiles() {
    return tiles;
  }

  /** How many of a tile the box holds. */
  public int count(Tile tile) {
    return tile.isBlank() ? blanks : counts[indexOf(tile.letter().get())];
  }

  /** What a tile is worth. */
  public int value(Tile tile) {
    return tile.isBlank() ? 0 : value(tile.letter().get());
  }

  /** What the tile printed with a letter is worth. */
  public int value(Letter letter) {
    return values[indexOf(letter)];
  }

  private int indexOf(Letter letter) {
    checkArgument(
        alphabet.equals(letter.alphabet()), "%s is from another alphabet than %s", letter, name);
    return letter.index();
  }

  /**
   * Reads a row of tiles, written apart or run together, with {@code ?} for a blank and brackets
   * around a tile of several characters: {@code "C A T ?"}, {@code "[CH]ICO"}.
   *
   * @throws IllegalArgumentException if it holds anything else
   */
  public List<Tile> parse(String row) {
    List<Tile> parsed = new ArrayList<>();
    for (String letters : row.split("\\?", -1)) {
      for (Letter letter : alphabet.sequence(letters)) {
        parsed.add(Tile.of(letter));
      }
      parsed.add(Tile.blank());
    }
    parsed.remove(parsed.size() - 1);
    return Collections.unmodifiableList(parsed);
  }

  /**
   * Reads a row of tiles that have been laid, in which a blank comes with the letter that it stands
   * for: {@code "CAT?S"} is four tiles. Otherwise it is as {@link #parse}.
   *
   * @throws IllegalArgumentException if a blank has no letter, or the row holds anything else
   */
  public List<Tile> parseLaid(String row) {
    List<Tile> laid = new ArrayList<>();
    for (Iterator<Tile> tiles = parse(row).iterator(); tiles.hasNext(); ) {
      Tile tile = tiles.next();
      if (tile.isBlank()) {
        Optional<Letter> letter = tiles.hasNext() ? tiles.next().letter() : Optional.empty();
        checkArgument(letter.isPresent(), "a blank that is laid needs its letter, as in ?P");
        tile = Tile.blankAs(letter.get());
      }
      laid.add(tile);
    }
    return Collections.unmodifiableList(laid);
  }

  /** The letters that some tiles read as. A blank that stands for nothing is left out. */
  public Letters lettersOf(List<Tile> tiles) {
    List<Letter> letters = new ArrayList<>();
    for (Tile tile : tiles) {
      if (tile.letter().isPresent()) {
        letters.add(tile.letter().get());
      }
    }
    return Letters.of(alphabet, letters);
  }

  /** Each tile with its count and value, in alphabet order: {@code ?:2:0 A:9:1 B:2:3 …}. */
  public String distribution() {
    StringJoiner entries = new StringJoiner(" ");
    if (blanks > 0) {
      entries.add("?:" + blanks + ":0");
    }
    for (Letter letter : alphabet.letters()) {
      entries.add(letter + ":" + counts[letter.index()] + ":" + values[letter.index()]);
    }
    return entries.toString();
  }

  /** The {@code name}, and each of the {@code tiles} with its count and value, the blank first. */
  @JsonValue
  public Map<String, Object> toData() {
    ImmutableList.Builder<Object> kinds = ImmutableList.builder();
    kinds.add(ImmutableMap.of("tile", "?", "count", count(Tile.blank()), "value", 0));
    for (Letter letter : alphabet().letters()) {
      kinds.add(
          ImmutableMap.of(
              "tile", letter.text(), "count", count(Tile.of(letter)), "value", value(letter)));
    }
    return ImmutableMap.of("name", name(), "tiles", kinds.build());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TileSet that
        && name.equals(that.name)
        && alphabet.equals(that.alphabet)
        && blanks == that.blanks
        && Arrays.equals(counts, that.counts)
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, alphabet);
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * Builds a set of up to 64 letters and 10,000 tiles, each worth 0 to 1,000. Anything else throws
   * {@link IllegalArgumentException}.
   */
  public static final class Builder {
    private final String name;
    private final List<String> letters = new ArrayList<>();
    private final int[] counts = new int[MAX_LETTERS];
    private final int[] values = new int[MAX_LETTERS];
    private int blanks;

    private Builder(String name) {
      this.name = Text.checkName("a tile set", name);
    }

    /** Adds the next letter of the alphabet. With a count of 0, only a blank can play it. */
    public Builder letter(String letter, int count, int value) {
      boolean bracketed = letter.startsWith("[") && letter.endsWith("]");
      String text = bracketed ? letter.substring(1, letter.length() - 1) : letter;
      List<String> longer = new ArrayList<>(letters);
      longer.add(text);
      Letter added = Alphabet.of(longer.toArray(new String[0])).letters().get(letters.size());
      checkArgument(count >= 0 && count <= MAX_TILES, "%s cannot have %s tiles", added, count);
      checkArgument(value >= 0 && value <= MAX_VALUE, "%s cannot be worth %s", added, value);
      letters.add(text);
      counts[added.index()] = count;
      values[added.index()] = value;
      return this;
    }

    /** Sets the number of blanks, which is 0 otherwise. */
    public Builder blanks(int count) {
      checkArgument(count >= 0 && count <= MAX_TILES, "there cannot be %s blanks", count);
      blanks = count;
      return this;
    }

    /** The finished set. */
    public TileSet build() {
      int size = blanks;
      for (int count : counts) {
        size += count;
      }
      checkArgument(
          size > 0 && size <= MAX_TILES, "a set has 1 to %s tiles, not %s", MAX_TILES, size);
      return new TileSet(this);
    }
  }
}
