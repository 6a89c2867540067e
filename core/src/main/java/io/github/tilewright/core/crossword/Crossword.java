package io.github.tilewright.core.crossword;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tiles on an unbounded grid, in any arrangement: words or not, joined or not. Every edit gives a
 * new crossword. Costs follow the number of tiles, never the distances between them.
 */
public final class Crossword implements PlainData {
  private static final int SHORTEST_RUN = 2;
  private static final Crossword EMPTY = new Crossword(ImmutableSortedMap.of());

  private final ImmutableSortedMap<Cell, Tile> tiles;

  private Crossword(ImmutableSortedMap<Cell, Tile> tiles) {
    this.tiles = tiles;
  }

  /** The grid with no tiles. */
  public static Crossword empty() {
    return EMPTY;
  }

  /**
   * The grid with these tiles on these cells.
   *
   * @throws IllegalArgumentException if a blank stands for no letter
   */
  public static Crossword of(Map<Cell, Tile> tiles) {
    tiles.forEach(
        (cell, tile) ->
            checkArgument(tile.letter().isPresent(), "the blank at %s stands for no letter", cell));
    return new Crossword(ImmutableSortedMap.copyOf(tiles));
  }

  /** Reads a grid in the English alphabet; see {@link #parse(String, Alphabet)}. */
  public static Crossword parse(String text) {
    return parse(text, Alphabet.english());
  }

  /**
   * Reads a grid such as {@code 0,0 CAT/..O/..?P}: its top left cell, unless that is 0,0, and then
   * its rows. A dot is an empty cell, {@code ?P} a blank standing for P, {@code [CH]} one tile, and
   * {@code -} the empty grid. More blocks may follow, each after its own cell.
   *
   * @throws NotationException if the text is anything else, or has more than 10,000 tiles
   */
  public static Crossword parse(String text, Alphabet alphabet) {
    return of(GridText.read(new Cursor(1, text), alphabet));
  }

  /** Every tile by its cell, in reading order. */
  public SortedMap<Cell, Tile> tiles() {
    return tiles;
  }

  /** The tile on a cell. */
  public Optional<Tile> at(Cell cell) {
    return Optional.ofNullable(tiles.get(requireNonNull(cell)));
  }

  /** How many tiles there are. */
  public int size() {
    return tiles.size();
  }

  /** Whether there are no tiles. */
  public boolean isEmpty() {
    return tiles.isEmpty();
  }

  /** Puts a tile on a cell, in place of any that is there. A blank must stand for a letter. */
  public Crossword place(Cell cell, Tile tile) {
    return edited(grid -> grid.put(cell, tile));
  }

  /** Takes the tile, if any, off a cell. */
  public Crossword lift(Cell cell) {
    return lift(ImmutableList.of(cell));
  }

  /** Takes the tiles, if any, off some cells. */
  public Crossword lift(Collection<Cell> cells) {
    return edited(grid -> cells.forEach(grid::remove));
  }

  /**
   * Moves a tile to an empty cell.
   *
   * @throws IllegalArgumentException if there is no tile to move, or another is in its way
   */
  public Crossword move(Cell from, Cell to) {
    checkArgument(at(from).isPresent(), "there is no tile at %s", from);
    checkArgument(
        from.equals(to) || !tiles.containsKey(to), "there is a tile in the way at %s", to);
    return swap(from, to);
  }

  /** Exchanges what is on two cells. Either may be empty. */
  public Crossword swap(Cell one, Cell other) {
    return edited(
        grid -> {
          grid.remove(one);
          grid.remove(other);
          at(one).ifPresent(tile -> grid.put(other, tile));
          at(other).ifPresent(tile -> grid.put(one, tile));
        });
  }

  /**
   * Lays a word from a cell. A tile that already reads as the right letter stays, even if it is a
   * blank, and any other in the way is replaced.
   */
  public Crossword lay(Word word, Cell start, Direction direction) {
    return edited(
        grid -> {
          for (int i = 0; i < word.length(); i++) {
            Tile tile = Tile.of(word.letterAt(i));
            grid.merge(
                start.step(direction, i),
                tile,
                (old, fresh) -> old.letter().equals(fresh.letter()) ? old : fresh);
          }
        });
  }

  /** Moves the whole grid some rows down and some columns to the right. */
  public Crossword shift(int rows, int columns) {
    return mapped(cell -> cell.plus(rows, columns));
  }

  /**
   * Moves the {@linkplain #groups group} that lies on a cell, and leaves the other tiles.
   *
   * @throws IllegalArgumentException if the cell is empty, or another tile is in the way
   */
  public Crossword shiftGroup(Cell on, int rows, int columns) {
    checkArgument(at(on).isPresent(), "there is no tile at %s", on);
    Crossword piece =
        groups().stream().filter(group -> group.tiles.containsKey(on)).findAny().get();
    return edited(
        grid -> {
          piece.tiles.keySet().forEach(grid::remove);
          piece
              .shift(rows, columns)
              .tiles
              .forEach(
                  (cell, tile) ->
                      checkArgument(
                          grid.put(cell, tile) == null, "there is a tile in the way at %s", cell));
        });
  }

  /** Turns rows into columns, so that each word across reads down. */
  public Crossword transpose() {
    return mapped(Cell::transposed);
  }

  /** Every run: those across in reading order, and then those down, column by column. */
  public List<Run> runs() {
    return Layout.runs(tiles);
  }

  /** The {@link #runs} that lie on any of some cells, such as those of a play on a board. */
  public List<Run> runsThrough(Collection<Cell> cells) {
    Set<Cell> wanted = ImmutableSet.copyOf(cells);
    return only(runs(), run -> !Collections.disjoint(wanted, run.cells()));
  }

  /** The sets of tiles that touch by their sides, lone tiles included, in reading order. */
  public List<Crossword> groups() {
    return ImmutableList.copyOf(Lists.transform(Layout.groups(tiles), Crossword::new));
  }

  /** The {@link #groups} of two tiles or more. */
  public List<Crossword> pieces() {
    return only(groups(), group -> group.size() > 1);
  }

  /** The {@link #runs} that are not words. */
  public List<Run> invalidRuns(Lexicon lexicon) {
    return invalidRuns(lexicon, SHORTEST_RUN);
  }

  /** The {@link #runs} that are not words of at least some length. */
  public List<Run> invalidRuns(Lexicon lexicon, int minWord) {
    return only(runs(), run -> !run.isValid(lexicon, minWord));
  }

  /** The crossword rule: {@code not-connected} and {@code not-a-word}, or nothing if it is kept. */
  public List<Violation> check(Lexicon lexicon) {
    return check(lexicon, SHORTEST_RUN);
  }

  /** The crossword rule, with words of at least some length. */
  public List<Violation> check(Lexicon lexicon, int minWord) {
    ImmutableList.Builder<Violation> violations =
        ImmutableList.<Violation>builder().addAll(checkConnected());
    List<Run> invalid = invalidRuns(lexicon, minWord);
    if (!invalid.isEmpty()) {
      Set<Cell> cells = new TreeSet<>();
      invalid.forEach(run -> cells.addAll(run.cells()));
      violations.add(
          Refusals.notWords(Lists.transform(invalid, Run::text))
              .with("cells", Text.join(" ", cells)));
    }
    return violations.build();
  }

  /** The half of the crossword rule that needs no lexicon: {@code not-connected}, or nothing. */
  public List<Violation> checkConnected() {
    List<Cell> corners = Layout.corners(tiles);
    return corners.size() <= 1
        ? ImmutableList.of()
        : ImmutableList.of(
            Violation.of(
                    Phrase.of(Codes.NOT_CONNECTED, "the tiles are in {groups} separate groups")
                        .with("groups", corners.size()))
                .with("cells", Text.join(" ", corners)));
  }

  /** The sum of the values in every run, word or not, so that a tile in two counts twice. */
  public int score(TileSet values) {
    return runs().stream().flatMap(run -> run.tiles().stream()).mapToInt(values::value).sum();
  }

  /** The grid as text, which {@link #parse(String, Alphabet)} reads back. */
  public String toText() {
    return GridText.write(tiles);
  }

  /** The grid's {@code text}, and its {@code tiles} with their rows and columns. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    List<Map<String, ?>> placed = new ArrayList<>();
    tiles.forEach(
        (cell, tile) ->
            placed.add(ImmutableMap.of("row", cell.row(), "column", cell.column(), "tile", tile)));
    return PlainData.of(ImmutableMap.of("text", toText(), "tiles", placed));
  }

  private static <T> List<T> only(List<T> items, Predicate<T> test) {
    return ImmutableList.copyOf(Iterables.filter(items, test::test));
  }

  private Crossword edited(Consumer<Map<Cell, Tile>> edit) {
    Map<Cell, Tile> grid = new TreeMap<>(tiles);
    edit.accept(grid);
    return of(grid);
  }

  private Crossword mapped(UnaryOperator<Cell> motion) {
    return new Crossword(Layout.mapped(tiles, motion));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Crossword that && tiles.equals(that.tiles);
  }

  @Override
  public int hashCode() {
    return tiles.hashCode();
  }

  /** The same as {@link #toText}. */
  @Override
  public String toString() {
    return toText();
  }
}
