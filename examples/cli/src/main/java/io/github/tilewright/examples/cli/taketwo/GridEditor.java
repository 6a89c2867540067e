package io.github.tilewright.examples.cli.taketwo;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.kit.Racks;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.examples.cli.draw.Prose;
import io.github.tilewright.examples.cli.play.Refusal;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns what a player types into their next grid. A line that makes no sense is a refusal. */
final class GridEditor {
  private static final Pattern CELL = Pattern.compile("(-?\\d{1,9}) ?[, ] ?(-?\\d{1,9})");
  private static final Map<String, Direction> DIRECTIONS =
      Map.of(
          "a",
          Direction.ACROSS,
          "across",
          Direction.ACROSS,
          "d",
          Direction.DOWN,
          "down",
          Direction.DOWN);

  private final TakeTwo rules;
  private final Crossword grid;
  private final List<Tile> hand;
  private final List<Tile> loose;

  /** Some tiles in a line. Those that are blanks were asked for as blanks. */
  record Placement(List<Tile> tiles, Cell start, Direction direction) {
    Cell cell(int index) {
      return start.step(direction, index);
    }

    @Override
    public String toString() {
      return start + " " + Ascii.toLowerCase(direction.name());
    }
  }

  GridEditor(TakeTwoView view, Seat seat) {
    rules = view.rules();
    grid = view.grid(seat);
    hand = view.hand(seat);
    loose = view.unplaced(seat);
  }

  /**
   * Where a line such as {@code cat 0,0 across} could mean; the cell and direction may be left out.
   */
  List<Placement> placements(List<String> words) {
    Word typed = spell(words.get(0).replace("?", ""));
    List<Tile> tiles = tilesOf(typed, words.get(0));
    List<Direction> directions = List.of(Direction.values());
    List<String> rest = new ArrayList<>();
    for (String word : Lists.transform(words.subList(1, words.size()), Ascii::toLowerCase)) {
      if (DIRECTIONS.containsKey(word)) {
        directions = List.of(DIRECTIONS.get(word));
      } else if (!word.equals("at") && !word.equals("from")) {
        rest.add(word);
      }
    }
    if (rest.isEmpty() && !grid.isEmpty()) {
      return fitting(typed, tiles, directions);
    }
    Cell start =
        rest.isEmpty()
            ? new Cell(0, 0)
            : cells(rest, 1, "type a word, a cell and a direction, as in: cat 0,0 across").get(0);
    return directions.stream()
        .limit(tiles.size() == 1 || grid.isEmpty() ? 1 : 2)
        .map(direction -> new Placement(tiles, start, direction))
        .toList();
  }

  /** Of a word's spellings in the list, one that the hand can make, if possible with no blank. */
  private Word spell(String text) {
    Spelling spelling = rules.spelling();
    Predicate<Word> held =
        word ->
            Racks.spell(hand, word)
                .filter(tiles -> tiles.stream().noneMatch(Tile::isBlank))
                .isPresent();
    return spelling
        .tryWord(text, held)
        .filter(held)
        .or(() -> spelling.tryWord(text, word -> Racks.spell(hand, word).isPresent()))
        .orElseGet(() -> Refusal.checked(() -> spelling.word(text)));
  }

  /** A word's tiles, with a blank wherever the text that spelled it has a question mark. */
  private List<Tile> tilesOf(Word word, String typed) {
    Alphabet alphabet = rules.tiles().alphabet();
    List<Tile> tiles = new ArrayList<>();
    IntStream.range(0, word.length()).forEach(i -> tiles.add(Tile.of(word.letterAt(i))));
    for (int at = typed.indexOf('?'); at >= 0; at = typed.indexOf('?', at + 1)) {
      // Characters are counted, since the word's start alone may be spelled with other tiles.
      int before =
          alphabet
              .tryWord(typed.substring(0, at).replace("?", ""))
              .map(start -> start.toString().length())
              .orElse(0);
      int index = 0;
      while (before > 0 && index < word.length()) {
        before -= word.letterAt(index++).text().length();
      }
      if (index >= word.length()) {
        throw new Refusal("a ? goes before the letter that the blank stands for");
      }
      tiles.set(index, Tile.blankAs(word.letterAt(index)));
    }
    return tiles;
  }

  /** The places where a word joins the grid, moves no tile and makes only words. */
  private List<Placement> fitting(Word word, List<Tile> tiles, List<Direction> directions) {
    if (tiles.size() > 1 && !rules.spelling().contains(word)) {
      throw new Refusal(word + " is not in the word list");
    }
    Set<Cell> near = new TreeSet<>();
    for (Cell cell : grid.tiles().keySet()) {
      near.addAll(List.of(cell.plus(0, 1), cell.plus(0, -1), cell.plus(1, 0), cell.plus(-1, 0)));
    }
    Set<Run> faults = new HashSet<>(invalidRuns(grid));
    Map<Crossword, Placement> found = new LinkedHashMap<>();
    for (Cell cell : Sets.difference(near, grid.tiles().keySet())) {
      for (Direction direction : directions) {
        for (int i = 0; i < tiles.size(); i++) {
          Placement placement = new Placement(tiles, cell.step(direction, -i), direction);
          if (isClear(placement)) {
            tryLay(placement, new ArrayList<>())
                .filter(next -> faults.containsAll(invalidRuns(next)))
                .ifPresent(next -> found.putIfAbsent(next, placement));
          }
        }
      }
    }
    if (found.isEmpty()) {
      throw new Refusal(word + " fits nowhere with your loose tiles; give a cell to lay it anyway");
    }
    return List.copyOf(found.values());
  }

  /** Whether it agrees with the tiles that it crosses, and a word is not just part of a run. */
  private boolean isClear(Placement placement) {
    int length = placement.tiles().size();
    boolean whole =
        grid.at(placement.cell(-1)).isEmpty() && grid.at(placement.cell(length)).isEmpty();
    return (whole || length == 1)
        && IntStream.range(0, length)
            .allMatch(i -> grid.at(placement.cell(i)).isEmpty() || stays(placement, i));
  }

  private boolean stays(Placement placement, int index) {
    Tile wanted = placement.tiles().get(index);
    return grid.at(placement.cell(index))
        .filter(old -> old.letter().equals(wanted.letter()) && (old.isBlank() || !wanted.isBlank()))
        .isPresent();
  }

  private List<Run> invalidRuns(Crossword crossword) {
    return crossword.invalidRuns(rules.lexicon(), rules.minWord());
  }

  /** Lays tiles. Those in the way come back first, and a blank fills in for a missing letter. */
  Crossword lay(Placement placement) {
    List<Tile> missing = new ArrayList<>();
    return tryLay(placement, missing)
        .orElseThrow(() -> new Refusal("your loose tiles lack " + Prose.list(missing)));
  }

  private Optional<Crossword> tryLay(Placement placement, List<Tile> missing) {
    List<Tile> free = new ArrayList<>(loose);
    Map<Cell, Tile> changes = new LinkedHashMap<>();
    for (int i = 0; i < placement.tiles().size(); i++) {
      if (!stays(placement, i)) {
        changes.put(placement.cell(i), placement.tiles().get(i));
        grid.at(placement.cell(i)).ifPresent(old -> free.add(old.lifted()));
      }
    }
    Map<Cell, Tile> next = new HashMap<>(grid.tiles());
    changes.forEach(
        (cell, tile) -> {
          if (free.remove(tile.lifted())) {
            next.put(cell, tile);
          } else if (free.remove(Tile.blank())) {
            next.put(cell, Tile.blankAs(tile.letter().orElseThrow()));
          } else {
            missing.add(tile.lifted());
          }
        });
    return missing.isEmpty() ? Optional.of(Crossword.of(next)) : Optional.empty();
  }

  /** Lifts some cells, and the words named, whose tiles stay where another word needs them. */
  Crossword lift(List<String> what) {
    String usage = "name cells or words to lift, as in: /lift 0,2 cat";
    if (what.isEmpty()) {
      throw new Refusal(usage);
    }
    List<Run> named = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (String item : what) {
      if (item.matches("[-,\\d]+")) {
        numbers.add(item);
      } else {
        named.add(runOf(item));
      }
    }
    Set<Cell> cells = new HashSet<>();
    named.forEach(run -> cells.addAll(run.cells()));
    List<Run> invalid = invalidRuns(grid);
    grid.runs().stream()
        .filter(run -> !named.contains(run) && !invalid.contains(run))
        .forEach(run -> run.cells().forEach(cells::remove));
    if (cells.isEmpty()) {
      named.forEach(run -> cells.addAll(run.cells()));
    }
    for (Cell cell : cells(numbers, -1, usage)) {
      cells.add(occupied(cell));
    }
    return grid.lift(cells);
  }

  private Run runOf(String typed) {
    String text = Refusal.checked(() -> rules.tiles().alphabet().word(typed)).toString();
    List<Run> runs = grid.runs().stream().filter(run -> run.text().equals(text)).toList();
    if (runs.size() != 1) {
      throw new Refusal(
          text + (runs.isEmpty() ? " is not on the grid" : " is there twice; name its cells"));
    }
    return runs.get(0);
  }

  /** Moves the piece that lies on one cell, so that the tile there comes to lie on another. */
  Crossword move(List<String> words) {
    List<Cell> cells = cells(words, 2, "name two cells, as in: /move 0,0 2,3");
    Cell from = cells.get(0);
    Cell to = cells.get(1);
    return Refusal.checked(
        () -> grid.shiftGroup(from, to.row() - from.row(), to.column() - from.column()));
  }

  private Cell occupied(Cell cell) {
    if (grid.at(cell).isEmpty()) {
      throw new Refusal("there is no tile at " + cell);
    }
    return cell;
  }

  /** Reads a number of cells, or any number for −1. Each is {@code 1,2} or {@code 1 2}. */
  private static List<Cell> cells(List<String> words, int count, String usage) {
    Matcher matcher = CELL.matcher(String.join(" ", words));
    List<Cell> cells =
        matcher
            .results()
            .map(cell -> new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2))))
            .toList();
    if (!matcher.replaceAll("").isBlank() || (count >= 0 && cells.size() != count)) {
      throw new Refusal(usage);
    }
    return cells;
  }
}
