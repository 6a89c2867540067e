package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.kit.State;
import java.util.List;

/** One moment of a game of Inkwell. What is on the table is in its {@link #view}. */
public final class InkwellState extends State<InkwellView> {
  InkwellState(State<InkwellView> state) {
    super(state);
  }

  @Override
  public InkwellView view() {
    return super.view();
  }

  @Override
  public Inkwell rules() {
    return view().rules();
  }

  /** See {@link InkwellView#turn}. */
  public Seat turn() {
    return view().turn();
  }

  /** See {@link InkwellView#legalMoves}. */
  public List<InkwellMove> legalMoves() {
    return view().legalMoves();
  }

  @Override
  public Outcome<InkwellState> attempt(Move move) {
    return super.attempt(move).map(InkwellState.class::cast);
  }

  @Override
  public InkwellState play(Move move) {
    return attempt(move).orElseThrow();
  }
}
