package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Sentence;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The facts behind a solution.
 *
 * @param before the player's grid
 * @param grid the layout with the most tiles that was found
 * @param solved whether it has every tile, and may be called on
 * @param impossible whether it was proved that no layout has every tile
 */
public record Fit(
    List<Tile> hand, Crossword before, Crossword grid, boolean solved, boolean impossible) {
  public List<Tile> unplaced() {
    return Workspace.minus(hand, grid.tiles().values());
  }

  public List<Cell> moved() {
    return ImmutableList.copyOf(
        Iterables.filter(before.tiles().keySet(), cell -> !before.at(cell).equals(grid.at(cell))));
  }

  public List<Run> newWords() {
    Set<Run> old = new HashSet<>(before.runs());
    return ImmutableList.copyOf(Iterables.filter(grid.runs(), run -> !old.contains(run)));
  }

  /** How to get from the old grid to the new one, and what that comes to. */
  public List<Sentence> instructions() {
    List<Sentence> steps = new ArrayList<>();
    addStep(steps, "hint.lift", "tiles", moved(), this::tileFrom);
    addStep(steps, "hint.make", "words", newWords(), Fit::placed);
    if (!steps.isEmpty()) {
      addStep(steps, "hint.leaves", "tiles", unplaced(), Fit::name);
    }
    steps.add(Sentence.of(verdict()));
    return ImmutableList.copyOf(steps);
  }

  private static <T> void addStep(
      List<Sentence> steps, String code, String name, List<T> items, Function<T, Object> part) {
    if (!items.isEmpty()) {
      steps.add(
          Sentence.of(code).with(name, ImmutableList.copyOf(Lists.transform(items, part::apply))));
    }
  }

  private String verdict() {
    if (hand.isEmpty()) {
      return "hint.no-tiles";
    }
    if (solved) {
      return grid.equals(before) ? "hint.call" : "hint.then-call";
    }
    return impossible ? "hint.impossible" : "hint.not-found";
  }

  private Sentence tileFrom(Cell cell) {
    return Sentence.of("part.tile-from")
        .with("tile", name(before.at(cell).get()))
        .with("cell", cell.toString());
  }

  static Object name(Tile tile) {
    return tile.isBlank() ? Sentence.of("part.blank") : tile.toString();
  }

  private static Sentence placed(Run run) {
    Sentence word =
        Sentence.of(run.direction() == Direction.ACROSS ? "part.across" : "part.down")
            .with("word", run.text())
            .with("cell", run.cells().get(0).toString());
    List<Sentence> blanks = new ArrayList<>();
    for (Tile blank : Iterables.filter(run.tiles(), Tile::isBlank)) {
      blanks.add(Sentence.of("part.blank-as").with("letter", blank.letter().get().text()));
    }
    return blanks.isEmpty()
        ? word
        : Sentence.of("part.with-blanks").with("word", word).with("blanks", blanks);
  }
}
