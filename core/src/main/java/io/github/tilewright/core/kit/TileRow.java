package io.github.tilewright.core.kit;

import static com.google.common.base.Preconditions.checkElementIndex;

import io.github.tilewright.scoring.Tile;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list of tiles in a byte each, which keeps a live game small. */
final class TileRow extends AbstractList<Tile> implements RandomAccess {
  private final Box box;
  private final byte[] codes;

  /** Where the row starts in {@link #codes}, so that drawing from a bag copies nothing. */
  private final int start;

  private TileRow(Box box, byte[] codes, int start) {
    this.box = box;
    this.codes = codes;
    this.start = start;
  }

  static TileRow of(Box box, List<Tile> tiles) {
    byte[] codes = new byte[tiles.size()];
    int size = 0;
    for (Tile tile : tiles) {
      codes[size++] = box.codeOf(tile);
    }
    return new TileRow(box, codes, 0);
  }

  @Override
  public Tile get(int index) {
    return box.tile(codes[start + checkElementIndex(index, size())]);
  }

  @Override
  public int size() {
    return codes.length - start;
  }

  /** The row without its first tiles. */
  TileRow skip(int count) {
    return new TileRow(box, codes, start + count);
  }

  /** These tiles and some more in alphabet order, with no trace of the order that they were in. */
  TileRow sortedWith(List<Tile> more) {
    int[] counts = new int[box.kinds()];
    for (int i = start; i < codes.length; i++) {
      counts[codes[i]]++;
    }
    for (Tile tile : more) {
      counts[box.codeOf(tile)]++;
    }
    byte[] sorted = new byte[size() + more.size()];
    for (int code = 0, at = 0; code < counts.length; at += counts[code++]) {
      Arrays.fill(sorted, at, at + counts[code], (byte) code);
    }
    return new TileRow(box, sorted, 0);
  }

  /** This sorted row without one copy of a tile that it holds. */
  TileRow minus(Tile tile) {
    int at = Arrays.binarySearch(codes, box.codeOf(tile));
    byte[] fewer = Arrays.copyOf(codes, codes.length - 1);
    System.arraycopy(codes, at + 1, fewer, at, fewer.length - at);
    return new TileRow(box, fewer, 0);
  }
}
