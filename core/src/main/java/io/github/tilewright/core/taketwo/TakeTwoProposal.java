package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Validator;
import io.github.tilewright.core.crossword.Crossword;
import io.github.tilewright.core.kit.Proposal;

/** A lay or a call that the built-in rules allow, as a {@link Validator} sees it. */
public final class TakeTwoProposal {
  private final Proposal<TakeTwoView> proposal;

  TakeTwoProposal(Proposal<TakeTwoView> proposal) {
    this.proposal = proposal;
  }

  /** The game before the move. */
  public TakeTwoView view() {
    return proposal.view();
  }

  /** Who would move. */
  public Seat seat() {
    return proposal.seat();
  }

  /** Whether a new grid would be laid. */
  public boolean isLay() {
    return !isCall();
  }

  /** Whether the player would call "Take two!". */
  public boolean isCall() {
    return proposal.move() instanceof TakeTwoMove.Call;
  }

  /** The grid to be laid, or the one called on. */
  public Crossword grid() {
    return proposal.move() instanceof TakeTwoMove.Lay lay ? lay.grid() : view().grid(seat());
  }
}
