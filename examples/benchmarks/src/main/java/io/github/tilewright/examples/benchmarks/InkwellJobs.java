package io.github.tilewright.examples.benchmarks;

import com.google.common.base.Suppliers;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** Inkwell's moves, listed by the library or by {@link PlainInkwell}, which must agree with it. */
final class InkwellJobs {
  private static final int GAMES = 50;

  private static final Supplier<Map<String, List<String>>> ANAGRAMS =
      Suppliers.memoize(() -> PlainInkwell.index(Workload.texts(Workload.words())));

  private InkwellJobs() {}

  /** Hands over every legal move in the first positions of random games that have such a rack. */
  static DoubleSupplier legalMoves(boolean plain, int count, int smallestRack, int largestRack) {
    Inkwell rules = Workload.inkwell(Workload.words());
    List<InkwellState> played = new ArrayList<>();
    for (int seed = 0; played.size() < count; seed++) {
      Workload.playAtRandom(
          rules,
          seed,
          (position, move) -> {
            int rack = position.view().rack(position.turn()).size();
            if (rack >= smallestRack && rack <= largestRack) {
              played.add(position);
            }
          });
    }
    List<InkwellState> positions = List.copyOf(played.subList(0, count));
    if (plain) {
      List<PlainInkwell> copies = positions.stream().map(InkwellJobs::plainCopy).toList();
      return Jobs.timed(count, sink -> copies.forEach(game -> handOver(game.legalMoves(), sink)));
    }
    return Jobs.timed(count, sink -> positions.forEach(game -> handOver(game.legalMoves(), sink)));
  }

  private static void handOver(List<?> moves, Jobs.Sink sink) {
    for (Object move : moves) {
      sink.take(move);
    }
  }

  private static PlainInkwell plainCopy(InkwellState position) {
    PlainInkwell copy = new PlainInkwell(ANAGRAMS.get(), position.view());
    Workload.checkAgree(
        position.legalMoves().stream().map(InkwellJobs::describe).toList(),
        copy.legalMoves().stream().map(play -> play.verb() + play.target() + play.word()).toList(),
        position);
    return copy;
  }

  private static String describe(InkwellMove move) {
    if (move instanceof InkwellMove.Take take) {
      return "take-1" + take.letter();
    }
    if (move instanceof InkwellMove.Write write) {
      return "write-1" + write.word();
    }
    return move instanceof InkwellMove.Steal steal
        ? "steal" + steal.wordId() + steal.word()
        : "pass-1";
  }

  /** Whole random games. Both sides play the very same ones, move for move. */
  static DoubleSupplier games(boolean plain) {
    Inkwell rules = Workload.inkwell(Workload.words());
    List<Tile> tiles = rules.tiles().tiles().stream().filter(tile -> !tile.isBlank()).toList();
    for (int seed = 0; plain && seed < GAMES; seed++) {
      Workload.checkAgree(
          play(rules, seed).view().page().stream().map(PageWord::toString).toList(),
          playPlain(tiles, seed).page(),
          "the game with seed " + seed);
    }
    return Jobs.timed(
        GAMES,
        sink -> {
          for (int seed = 0; seed < GAMES; seed++) {
            sink.take(plain ? playPlain(tiles, seed) : play(rules, seed));
          }
        });
  }

  private static InkwellState play(Inkwell rules, long seed) {
    return Workload.playAtRandom(rules, seed, (position, move) -> {});
  }

  private static PlainInkwell playPlain(List<Tile> tiles, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder bag = new StringBuilder();
    Shuffle.seeded(seed).arrange(tiles).forEach(tile -> bag.append(tile.letter().get().text()));
    PlainInkwell game = new PlainInkwell(ANAGRAMS.get(), bag.toString());
    while (!game.isOver()) {
      List<PlainInkwell.Play> plays = game.legalMoves();
      game.play(plays.get(random.nextInt(plays.size())));
    }
    return game;
  }
}
