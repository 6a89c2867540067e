package io.github.tilewright.core.inkwell;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.MoveLog;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One moment of a game of Inkwell. What is on the table is in its {@link #view}. */
public final class InkwellState implements GameState {
  private final InkwellView view;
  private final ImmutableList<Tile> bag;

  InkwellState(InkwellView view, ImmutableList<Tile> bag) {
    this.view = view;
    this.bag = bag;
  }

  @Override
  public InkwellView view() {
    return view;
  }

  @Override
  public Inkwell rules() {
    return view.rules();
  }

  /** See {@link InkwellView#turn}. */
  public Seat turn() {
    return view.turn();
  }

  /** See {@link InkwellView#legalMoves}. */
  public List<InkwellMove> legalMoves() {
    return view.legalMoves();
  }

  @Override
  public Outcome<InkwellState> attempt(Move move) {
    List<Violation> violations = view.check(move);
    return MoveLog.logged(
        view,
        move,
        violations.isEmpty()
            ? new Turn(view, bag, move.seat()).play(move)
            : Outcome.refused(this, violations));
  }

  @Override
  public InkwellState play(Move move) {
    return attempt(move).orElseThrow();
  }

  @Override
  public String snapshot() {
    return PositionText.write(view, bag, Sheet.Kind.GAME);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InkwellState that && view.equals(that.view) && bag.equals(that.bag);
  }

  /** The view's hash, since one of the bag could give its order away. */
  @Override
  public int hashCode() {
    return view.hashCode();
  }

  /** The view's text, which holds no secret. */
  @Override
  public String toString() {
    return view.toText();
  }
}
