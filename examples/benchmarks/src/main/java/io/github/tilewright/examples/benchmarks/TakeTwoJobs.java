package io.github.tilewright.examples.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.RecordReader;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoMove;
import io.github.tilewright.core.taketwo.TakeTwoState;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** How Take Two's moves, and its two costliest kinds of ending, grow with the number of tiles. */
final class TakeTwoJobs {
  private static final Seat PLAYER = Seat.of(1);
  private static final int PLAYERS_OF_BAND = 8;
  private static final int PIECES_IN_ROW = 50;

  private TakeTwoJobs() {}

  static DoubleSupplier lay(int tiles) {
    TakeTwoState game = laid(tiles);
    return repeated(game, TakeTwoMove.lay(PLAYER, game.view().grid(PLAYER)), 10_000 / tiles);
  }

  static DoubleSupplier call(int tiles) {
    return repeated(laid(tiles), TakeTwoMove.call(PLAYER), 10_000 / tiles);
  }

  private static DoubleSupplier repeated(TakeTwoState game, Move move, int times) {
    return Jobs.timed(
        times,
        sink -> {
          for (int i = 0; i < times; i++) {
            sink.take(game.play(move));
          }
        });
  }

  private static TakeTwoState laid(int tiles) {
    TakeTwo rules =
        TakeTwo.builder().tiles(largeSet()).lexicon(Workload.words()).dealSize(tiles).build();
    List<Tile> bag =
        Shuffle.seeded(1).arrange(rules.tiles().tiles()).subList(0, tiles + rules.drawSize());
    TakeTwoState dealt = rules.deal(1, Shuffle.exactly(bag)).play(TakeTwoMove.ready(PLAYER));
    return dealt.play(
        TakeTwoMove.lay(PLAYER, TakeTwoScript.block(rules, dealt.view().hand(PLAYER))));
  }

  private static TileSet largeSet() {
    TileSet.Builder large = TileSet.builder("large");
    Alphabet.english().letters().forEach(letter -> large.letter(letter.text(), 40, 1));
    return large.build();
  }

  /**
   * A diagonal band of BUD across and DUB down. Its ends are no words, so the ending lifts it one
   * step at a time. Each of the eight players then has two equal pieces to choose between.
   */
  static DoubleSupplier unravellingBand(int tiles) {
    int steps = tiles / 3 - 23; // The rest of the tiles are for the equal pieces.
    List<String> lines = new ArrayList<>();
    lines.add("hand 1 " + "BUD".repeat(steps + 2));
    StringBuilder grid = new StringBuilder("grid 1");
    IntStream.range(0, steps).forEach(step -> grid.append(" " + step + "," + step + " BUD"));
    lines.add(grid + " -9,0 BUD -7,0 BUD");
    for (int seat = 2; seat <= PLAYERS_OF_BAND; seat++) {
      lines.addAll(List.of("hand " + seat + " BUDBUD", "grid " + seat + " BUD.BUD"));
    }
    IntStream.rangeClosed(1, PLAYERS_OF_BAND).forEach(seat -> lines.add(seat + " stuck"));
    IntStream.rangeClosed(2, PLAYERS_OF_BAND).forEach(seat -> lines.add(seat + " keep 0,0"));
    lines.add("1 keep -9,0");
    return readAndScore(PLAYERS_OF_BAND, "BUD", tiles / 3, lines);
  }

  /** Separate pieces of AA, of which the ending must find the best. */
  static DoubleSupplier manyPieces(int tiles) {
    StringBuilder grid = new StringBuilder("grid 1");
    for (int piece = 0; piece < tiles / 2; piece++) {
      grid.append(" " + piece / PIECES_IN_ROW * 2 + "," + piece % PIECES_IN_ROW * 3 + " AA");
    }
    return readAndScore(
        1, "A", tiles, List.of("hand 1 " + "A".repeat(tiles), grid.toString(), "1 resign"));
  }

  private static DoubleSupplier readAndScore(
      int players, String letters, int copies, List<String> lines) {
    StringBuilder text = new StringBuilder("tilewright 1\ngame take-two\n");
    text.append("players " + players + "\ntiles t");
    for (Letter letter : Alphabet.english().letters()) {
      text.append(
          " " + letter.text() + ":" + (letters.contains(letter.text()) ? copies : 0) + ":1");
    }
    String record = text + "\n" + String.join("\n", lines) + "\n";
    return Jobs.timed(
        1,
        sink -> {
          GameState game = RecordReader.standard().parse(record).orElseThrow().state();
          checkState(game.isOver(), "the game has not ended");
          sink.take(game.score(PLAYER));
        });
  }
}
