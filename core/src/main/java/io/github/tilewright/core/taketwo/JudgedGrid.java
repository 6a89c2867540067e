package io.github.tilewright.core.taketwo;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Direction;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What is left of a grid once its invalid words are removed.
 *
 * @param removed the invalid runs, in the order found
 * @param lifted the tiles that went with them
 */
record JudgedGrid(List<Run> removed, Crossword lifted, List<Crossword> pieces) {
  /** The order of {@link Crossword#runs}. */
  private static final Comparator<Run> IN_ORDER =
      Comparator.comparing(Run::direction)
          .thenComparing(run -> run.direction() == Direction.DOWN ? run.cells().get(0).column() : 0)
          .thenComparing(run -> run.cells().get(0));

  /** Each pass looks only at the runs that lost tiles in the pass before, so the cost is linear. */
  static JudgedGrid of(Crossword grid, TakeTwo rules) {
    List<Run> invalid = RuleSheet.invalidRuns(rules, grid);
    if (invalid.isEmpty()) {
      return new JudgedGrid(invalid, Crossword.empty(), grid.pieces());
    }
    Set<Run> removed = new LinkedHashSet<>();
    Map<Cell, Tile> lifted = new HashMap<>();
    SetMultimap<Cell, Run> validRuns = HashMultimap.create();
    for (List<Run> runs = new ArrayList<>(grid.runs()); !invalid.isEmpty(); ) {
      removed.addAll(invalid);
      for (Run run : Iterables.filter(runs, run -> !removed.contains(run))) {
        run.cells().forEach(cell -> validRuns.put(cell, run));
      }
      Set<Run> broken = new HashSet<>(invalid);
      for (Cell cell : cellsToLift(invalid, validRuns)) {
        lifted.put(cell, grid.at(cell).get());
        broken.addAll(validRuns.get(cell));
      }
      runs.clear();
      invalid = new ArrayList<>();
      for (Run run : broken) {
        run.cells().forEach(cell -> validRuns.remove(cell, run));
        Iterable<Cell> left = Iterables.filter(run.cells(), cell -> !lifted.containsKey(cell));
        Crossword remains = Crossword.of(Maps.toMap(left, cell -> grid.at(cell).get()));
        runs.addAll(remains.runs());
        invalid.addAll(RuleSheet.invalidRuns(rules, remains));
      }
      invalid.sort(IN_ORDER);
    }
    return new JudgedGrid(
        ImmutableList.copyOf(removed), Crossword.of(lifted), grid.lift(lifted.keySet()).pieces());
  }

  /** The tiles in an invalid run and in no valid one; failing those, all in an invalid run. */
  private static Set<Cell> cellsToLift(List<Run> invalid, SetMultimap<Cell, Run> validRuns) {
    Set<Cell> inInvalid = new HashSet<>();
    invalid.forEach(run -> inInvalid.addAll(run.cells()));
    Set<Cell> onlyInInvalid = Sets.difference(inInvalid, validRuns.keySet());
    return onlyInInvalid.isEmpty() ? inInvalid : onlyInInvalid;
  }
}
