package io.github.tilewright.examples.web.games.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tiles that count against a player at the end, for one reason. A player's losses add up to the
 * line of their score for the tiles left over.
 *
 * @param kind {@code invalid}, {@code piece}, {@code lone} or {@code unlaid}
 * @param words the invalid runs, or the words of a piece that does not count
 */
record Loss(String kind, List<String> words, List<String> tiles, int points) {
  static List<Loss> of(TakeTwoView view, Seat seat, Ending ending) {
    TileSet set = view.rules().tiles();
    List<Loss> losses = new ArrayList<>();
    losses.add(of("invalid", ending.removedWords(), ending.lifted().tiles().values(), set));
    Map<Cell, Tile> lone = new LinkedHashMap<>(view.grid(seat).tiles());
    lone.keySet().removeAll(ending.lifted().tiles().keySet());
    Optional<Crossword> counted = ending.counted();
    for (Crossword piece : ending.pieces()) {
      lone.keySet().removeAll(piece.tiles().keySet());
      if (!counted.equals(Optional.of(piece))) {
        losses.add(of("piece", piece.runs(), piece.tiles().values(), set));
      }
    }
    losses.add(of("lone", List.of(), lone.values(), set));
    losses.add(of("unlaid", List.of(), view.unplaced(seat), set));
    losses.removeIf(loss -> loss.tiles().isEmpty());
    return losses;
  }

  private static Loss of(String kind, List<Run> runs, Collection<Tile> tiles, TileSet set) {
    return new Loss(
        kind,
        runs.stream().map(Run::text).toList(),
        tiles.stream().map(Tile::toString).toList(),
        -tiles.stream().mapToInt(set::value).sum());
  }
}
