package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.Phrase;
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
 * @param solved whether it has every tile, and the rules allow the call "Take two!"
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

  /** The steps from the old grid to the new one, and then whether all the tiles fit. */
  public List<Phrase> instructions() {
    List<Phrase> steps = new ArrayList<>();
    addStep(steps, Phrases.LIFT, "tiles", moved(), this::tileFrom);
    addStep(steps, Phrases.MAKE, "words", newWords(), Fit::placed);
    if (!steps.isEmpty()) {
      addStep(steps, Phrases.LEAVES, "tiles", unplaced(), Fit::name);
    }
    steps.add(verdict());
    return ImmutableList.copyOf(steps);
  }

  private static <T> void addStep(
      List<Phrase> steps, Phrase phrase, String name, List<T> items, Function<T, Object> part) {
    if (!items.isEmpty()) {
      steps.add(phrase.with(name, ImmutableList.copyOf(Lists.transform(items, part::apply))));
    }
  }

  private Phrase verdict() {
    if (hand.isEmpty()) {
      return Phrases.NO_TILES;
    }
    if (solved) {
      return grid.equals(before) ? Phrases.CALL : Phrases.THEN_CALL;
    }
    return impossible ? Phrases.IMPOSSIBLE : Phrases.NOT_FOUND;
  }

  private Phrase tileFrom(Cell cell) {
    return Phrases.TILE_FROM
        .with("tile", name(before.at(cell).get()))
        .with("cell", cell.toString());
  }

  static Object name(Tile tile) {
    return tile.isBlank() ? Phrases.BLANK : tile.toString();
  }

  private static Phrase placed(Run run) {
    Phrase word =
        (run.direction() == Direction.ACROSS ? Phrases.ACROSS : Phrases.DOWN)
            .with("word", run.text())
            .with("cell", run.cells().get(0).toString());
    List<Phrase> blanks = new ArrayList<>();
    for (Tile blank : Iterables.filter(run.tiles(), Tile::isBlank)) {
      blanks.add(Phrases.BLANK_AS.with("letter", blank.letter().get().text()));
    }
    return blanks.isEmpty()
        ? word
        : Phrases.WITH_BLANKS.with("word", word).with("blanks", ImmutableList.copyOf(blanks));
  }
}
