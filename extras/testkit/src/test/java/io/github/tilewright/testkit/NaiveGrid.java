package io.github.tilewright.testkit;

import static java.util.stream.Collectors.joining;

import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The rules of a grid once more, by walking from cell to cell, to check the library against. */
record NaiveGrid(Map<Cell, Tile> tiles, Language language, int minWord) {

  /** The cells of each run: from every tile with none before it, as far as the tiles go. */
  List<List<Cell>> runs() {
    List<List<Cell>> runs = new ArrayList<>();
    for (int down = 0; down <= 1; down++) {
      for (Cell first : tiles.keySet()) {
        List<Cell> run = new ArrayList<>();
        for (Cell at = first; tiles.containsKey(at); at = at.plus(down, 1 - down)) {
          run.add(at);
        }
        if (run.size() > 1 && !tiles.containsKey(first.plus(-down, down - 1))) {
          runs.add(run);
        }
      }
    }
    return runs;
  }

  List<List<Cell>> invalidRuns() {
    return runs().stream().filter(run -> !isWord(run)).toList();
  }

  private boolean isWord(List<Cell> run) {
    String apart =
        run.stream().map(at -> tiles.get(at).letter().get().text()).collect(joining(" "));
    return run.size() >= minWord
        && !(" " + apart).contains(" C H")
        && language.words().contains(apart.replace(" ", ""));
  }

  /** The tiles that lie in an invalid run and in no valid one. */
  Set<Cell> onlyInInvalidRuns() {
    Set<Cell> cells = new HashSet<>();
    invalidRuns().forEach(cells::addAll);
    runs().stream().filter(this::isWord).forEach(run -> run.forEach(cells::remove));
    return cells;
  }

  /** The grid once every run is a word. */
  NaiveGrid cleaned() {
    if (invalidRuns().isEmpty()) {
      return this;
    }
    Set<Cell> lifted = onlyInInvalidRuns();
    if (lifted.isEmpty()) {
      invalidRuns().forEach(lifted::addAll);
    }
    return keeping(cell -> !lifted.contains(cell)).cleaned();
  }

  /** In the reading order of their first cells. */
  List<NaiveGrid> groups() {
    List<Set<Cell>> groups = new ArrayList<>();
    for (Cell cell : tiles.keySet()) {
      Set<Cell> joined = new HashSet<>(Set.of(cell));
      List<Cell> sides =
          List.of(cell.plus(0, 1), cell.plus(0, -1), cell.plus(1, 0), cell.plus(-1, 0));
      groups.stream().filter(group -> !Collections.disjoint(group, sides)).forEach(joined::addAll);
      groups.removeIf(joined::containsAll);
      groups.add(joined);
    }
    groups.sort(Comparator.comparing(Collections::min));
    return groups.stream().map(group -> keeping(group::contains)).toList();
  }

  List<NaiveGrid> pieces() {
    return groups().stream().filter(group -> group.tiles.size() > 1).toList();
  }

  /** The sum of the values of each run. */
  int runsValue() {
    return value(runs().stream().flatMap(List::stream).map(tiles::get).toList());
  }

  /** The score of a player who keeps this piece out of a hand. */
  int scoreOutOf(List<Tile> hand) {
    return runsValue() - (value(hand) - value(tiles.values()));
  }

  int value(Collection<Tile> some) {
    return some.stream()
        .filter(tile -> !tile.isBlank())
        .mapToInt(tile -> language.tiles().value(tile.letter().get()))
        .sum();
  }

  private NaiveGrid keeping(Predicate<Cell> kept) {
    Map<Cell, Tile> left = new HashMap<>(tiles);
    left.keySet().removeIf(kept.negate());
    return new NaiveGrid(left, language, minWord);
  }
}
