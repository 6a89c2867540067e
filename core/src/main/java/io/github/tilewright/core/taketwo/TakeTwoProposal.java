package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;

/** A lay or a call that the built-in rules allow, as a {@link Validator} sees it. */
public final class TakeTwoProposal {
  private final TakeTwoView view;
  private final Seat seat;
  private final Crossword grid;
  private final boolean call;

  TakeTwoProposal(TakeTwoView view, Seat seat, Crossword grid, boolean call) {
    this.view = view;
    this.seat = seat;
    this.grid = grid;
    this.call = call;
  }

  /** The game before the move. */
  public TakeTwoView view() {
    return view;
  }

  /** Who would move. */
  public Seat seat() {
    return seat;
  }

  /** Whether a new grid would be laid. */
  public boolean isLay() {
    return !call;
  }

  /** Whether the player would call "Take two!". */
  public boolean isCall() {
    return call;
  }

  /** The grid to be laid, or the one called on. */
  public Crossword grid() {
    return grid;
  }
}
