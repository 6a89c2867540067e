package io.github.tilewright.examples.web.games.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.taketwo.Ending;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.scoring.Tile;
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
 * @param tooShort those of the words that are shorter than {@code min-word}
 */
record Loss(
    String kind, List<String> words, List<String> tooShort, List<String> tiles, int points) {
  static List<Loss> of(TakeTwoView view, Seat seat, Ending ending) {
    TakeTwo rules = view.rules();
    List<Loss> losses = new ArrayList<>();
    losses.add(of("invalid", ending.removedWords(), ending.lifted().tiles().values(), rules));
    Map<Cell, Tile> lone = new LinkedHashMap<>(view.grid(seat).tiles());
    lone.keySet().removeAll(ending.lifted().tiles().keySet());
    Optional<Crossword> counted = ending.counted();
    for (Crossword piece : ending.pieces()) {
      lone.keySet().removeAll(piece.tiles().keySet());
      if (!counted.equals(Optional.of(piece))) {
        losses.add(of("piece", piece.runs(), piece.tiles().values(), rules));
      }
    }
    losses.add(of("lone", List.of(), lone.values(), rules));
    losses.add(of("unlaid", List.of(), view.unplaced(seat), rules));
    losses.removeIf(loss -> loss.tiles().isEmpty());
    return losses;
  }

  private static Loss of(String kind, List<Run> runs, Collection<Tile> tiles, TakeTwo rules) {
    return new Loss(
        kind,
        runs.stream().map(Run::text).toList(),
        runs.stream().filter(run -> Sentences.isTooShort(run, rules)).map(Run::text).toList(),
        tiles.stream().map(Tile::toString).toList(),
        -tiles.stream().mapToInt(rules.tiles()::value).sum());
  }
}
