package io.github.tilewright.core.kit;

import java.util.AbstractList;
import java.util.List;

/** What {@link AbstractView#candidates} returns for a game that does not list its moves. */
final class Unlisted<M> extends AbstractList<M> {
  private Unlisted() {}

  static <M> List<M> moves() {
    return new Unlisted<>();
  }

  static boolean is(List<?> moves) {
    return moves instanceof Unlisted;
  }

  @Override
  public M get(int index) {
    throw new IndexOutOfBoundsException("there are no moves");
  }

  @Override
  public int size() {
    return 0;
  }
}
