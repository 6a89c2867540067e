package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.Proposal;

/** A lay or a call that the built-in rules allow, as a {@link Validator} sees it. */
public final class TakeTwoProposal {
  private final TakeTwoView view;
  private final Seat seat;
  private final Crossword grid;
  private final boolean call;

  TakeTwoProposal(Proposal<TakeTwoView> proposal) {
    view = proposal.view();
    seat = proposal.seat();
    grid = proposal.move() instanceof TakeTwoMove.Lay lay ? lay.grid() : view.grid(seat);
    call = proposal.move() instanceof TakeTwoMove.Call;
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
