package io.github.tilewright.examples.web.load;

import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.View;
import io.github.tilewright.core.crossword.Cell;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.examples.web.games.Adapters;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;

/** Whole games for two, worked out beforehand so that choosing moves costs the trial nothing. */
final class Script {
  /** The deal of every game, which the server must use too. */
  static final Shuffle SHUFFLE = Shuffle.seeded(1);

  private static final Map<String, BiFunction<View, Random, Move>> PLAYERS =
      ImmutableMap.of(
          "inkwell", (view, random) -> inkwellMove((InkwellView) view, random),
          "take-two", (view, random) -> takeTwoMove((TakeTwoView) view, random));

  /** The games that there are scripts for. */
  static final List<String> GAMES = List.copyOf(PLAYERS.keySet());

  private static final int GRID_WIDTH = 9;

  private Script() {}

  static GameRecord<GameState> random(String game, long seed) {
    Random random = new Random(seed);
    BiFunction<View, Random, Move> player = Objects.requireNonNull(PLAYERS.get(game));
    GameRecord<GameState> record =
        GameRecord.of(Adapters.usualRules(game).build().deal(2, SHUFFLE));
    while (!record.state().isOver()) {
      record = record.play(player.apply(record.state().view(), random));
    }
    return record;
  }

  private static Move inkwellMove(InkwellView view, Random random) {
    List<InkwellMove> moves = view.legalMoves(); // The pass comes last.
    return moves.get(random.nextInt(Math.max(1, moves.size() - 1)));
  }

  /** Lays one tile at a time, as people do, and is stuck when there are none left. */
  private static Move takeTwoMove(TakeTwoView view, Random random) {
    Seat seat = view.waitingOn().get(random.nextInt(view.waitingOn().size()));
    return switch (view.phase()) {
      case DEALT -> TakeTwoMove.ready(seat);
      case BUILDING ->
          view.unplaced(seat).isEmpty()
              ? TakeTwoMove.stuck(seat, view.draws())
              : TakeTwoMove.lay(seat, withOneMore(view, seat));
      default ->
          TakeTwoMove.keep(
              seat, view.ending(seat).orElseThrow().pieces().get(0).tiles().firstKey());
    };
  }

  private static Crossword withOneMore(TakeTwoView view, Seat seat) {
    Crossword grid = view.grid(seat);
    Tile tile = view.unplaced(seat).get(0);
    return grid.place(
        new Cell(grid.size() / GRID_WIDTH, grid.size() % GRID_WIDTH),
        tile.isBlank() ? Tile.blankAs(view.rules().tiles().alphabet().letters().get(0)) : tile);
  }
}
