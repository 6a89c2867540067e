package io.github.tilewright.bots.internal.taketwo;

import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A beam search for dense crosswords, in which every tile is in two words.
 *
 * <p>It builds a {@link Band} a row at a time. Each row is a short word that overlaps the row
 * above, and every column that it does not extend must already be a word. For each number of tiles
 * laid, only the bands with the lowest {@link BandCosts} are taken further.
 */
final class BandSearch {
  private static final int NARROWEST_BEAM = 3;
  private static final int WIDEST_BEAM = 3000;
  private static final double WIDENING = 1.4;
  private static final double NOISE = 0.5;

  /** The first passes try only the shortest rows, so that a small budget sees a band finished. */
  private static final int QUICK_PASSES = 4;

  /** Blanks are slow to try, so most passes use them only once this few tiles are left. */
  private static final int LAST_TILES = 14;

  private final Workspace workspace;
  private final Board board;
  private final Rack rack;
  private final Trie trie;
  private final BandCosts costs;

  private final int[] values = new int[Rack.KINDS];
  private final long[] hashes = new long[Rack.KINDS];
  private final int[] row = new int[WordIndex.SHORT];
  private final int[] columns = new int[WordIndex.SHORT];

  private List<Beam> beams = ImmutableList.of();
  private int passes;
  private int longestRow;
  private boolean savesBlanks;

  /** The cost of each point lost by a tile in one word only; infinite to allow none. */
  private double lossCost;

  private Band best = Band.EMPTY;
  private int bestShortfall;

  BandSearch(Workspace workspace) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.rack = workspace.rack;
    trie = workspace.index.shortWords();
    board.clear();
    costs = new BandCosts(workspace);

    workspace.tiles.forEach(
        tile -> values[Rack.encode(tile)] = workspace.rules.tiles().value(tile));
    Arrays.setAll(hashes, kind -> workspace.random.nextLong());
  }

  /**
   * Runs one pass, with a wider beam than the last.
   *
   * @return the finished band that would score the most under the standard scorer; it may be empty
   */
  int[] search() {
    int width = (int) Math.min(WIDEST_BEAM, NARROWEST_BEAM * StrictMath.pow(WIDENING, passes));
    // The maximum score needs every tile in two words, which many hands cannot do. So passes
    // alternate between allowing and forbidding tiles in only one word.
    lossCost = passes % 2 == 0 ? 1 : Double.POSITIVE_INFINITY;
    boolean quick = passes++ < QUICK_PASSES;
    longestRow = Math.min(WordIndex.SHORT, workspace.minWord + (quick ? 1 : 2));
    savesBlanks = quick || Double.isInfinite(lossCost);
    board.clear();
    beams =
        Stream.generate(() -> new Beam(width)).limit(rack.size() + 1L).collect(Collectors.toList());
    beams.get(0).add(Band.EMPTY, 0);
    best = Band.EMPTY;
    bestShortfall = Integer.MAX_VALUE;
    for (Beam beam : beams) {
      for (Band band : beam.drain()) {
        if (bestShortfall > 0 && !workspace.meter.isOver()) {
          new NextRow(band).tryAll();
        }
      }
    }
    board.clear();
    best.layOn(board);
    costs.learn();
    return board.layout();
  }

  /** The rows that can go below one band. */
  private final class NextRow {
    private final Band band;
    private final int[] open;
    private final long blankLetters;
    private double rackCost;
    private long rackHash;
    private int rackValue;

    /** Where the row starts, counted from the start of the row above. */
    private int shift;

    NextRow(Band band) {
      this.band = band;
      this.open = band.columns();
      board.clear();
      band.layOn(board);
      workspace.meter.spend(board.size() + 1);
      for (int kind = 0; kind < Rack.KINDS; kind++) {
        for (int count = rack.count(kind); count > 0; count--) {
          rackCost += costs.ofTile(kind, count);
          rackHash += hashes[kind];
          rackValue += values[kind];
        }
      }
      blankLetters = savesBlanks && rack.size() > LAST_TILES ? 0 : -1L;
    }

    void tryAll() {
      int lost = lostByEnding(0, open.length);
      // A leftover tile loses its value three times: across, down, and as a penalty.
      if (lost >= 0 && band.lost() + lost + 3 * rackValue < bestShortfall) {
        bestShortfall = band.lost() + lost + 3 * rackValue;
        best = band;
      }
      // A row may start one column further left, which gives a letter like Q a place to begin
      // words.
      int last = Math.max(0, open.length - 1);
      for (shift = open.length == 0 ? 0 : -1;
          shift <= last && lostByEnding(0, shift) >= 0;
          shift++) {
        extend(Trie.ROOT, 0, rackCost, rackHash);
      }
    }

    /** The points lost if some of the open columns end here, or −1 if they cannot. */
    private int lostByEnding(int from, int to) {
      int lost = 0;
      for (int i = from; i < to; i++) {
        if (trie.isFirstLetter(open[i])) {
          lost += values[Rack.kindOf(band.row()[i])];
        } else if (!costs.isComplete(open[i])) {
          return -1;
        }
      }
      return lost > 0 && Double.isInfinite(lossCost) ? -1 : lost;
    }

    private void extend(int node, int length, double cost, long hash) {
      workspace.meter.spend(1);
      if (costs.isComplete(node) && shift + length > 0) {
        propose(length, cost, hash);
      }
      if (length == longestRow) {
        return;
      }
      int column = shift + length;
      int above = column >= 0 && column < open.length ? open[column] : Trie.ROOT;
      long letters = trie.lettersAfter(node) & trie.lettersAfter(above);
      letters &= rack.letters() | (rack.playable() & blankLetters);
      for (; letters != 0; letters &= letters - 1) {
        int letter = Long.numberOfTrailingZeros(letters);
        int tile = rack.tileFor(letter);
        int kind = Rack.kindOf(tile);
        row[length] = tile;
        columns[length] = trie.child(above, letter);
        double added = columnCost(columns[length], kind) - costs.ofTile(kind, rack.count(kind));
        if (Double.isFinite(added)) {
          rack.remove(tile);
          extend(trie.child(node, letter), length + 1, cost + added, hash - hashes[kind]);
          rack.add(tile);
        }
      }
    }

    /** A column of one tile may also end there, at the cost of that tile's points. */
    private double columnCost(int node, int kind) {
      double cost = costs.ofColumn(node);
      return trie.isFirstLetter(node) ? Math.min(cost, costOfLosing(values[kind])) : cost;
    }

    private double costOfLosing(int points) {
      return points == 0 ? 0 : points * lossCost;
    }

    private void propose(int length, double costSoFar, long hash) {
      int lostAfter = lostByEnding(shift + length, open.length);
      if (lostAfter < 0) {
        return;
      }
      int lost = band.lost() + lostByEnding(0, shift) + lostAfter;
      int lettered = rack.size() - rack.count(Rack.BLANK);
      double cost = costSoFar + costOfLosing(lost) + costs.ofBalance(rack.vowels(), lettered);
      Beam beam = beams.get(workspace.tiles.size() - rack.size());
      cost += NOISE * workspace.random.nextDouble();
      if (beam.wants(cost)) {
        workspace.meter.spend(10);
        int[] reached = Arrays.copyOf(columns, length);
        beam.add(
            new Band(band, band.left() + shift, Arrays.copyOf(row, length), reached, lost, cost),
            hash + 31L * Arrays.hashCode(reached) + lost);
      }
    }
  }
}
