package io.github.tilewright.core.taketwo;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.MoveLog;
import io.github.tilewright.core.internal.Sheet;
import io.github.tilewright.scoring.Tile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One moment of a game of Take Two. What is on the table is in its {@link #view}. */
public final class TakeTwoState implements GameState {
  private final TakeTwoView view;

  /** Face-down hands stay at its front until they are turned over. */
  private final ImmutableList<Tile> bag;

  TakeTwoState(TakeTwoView view, ImmutableList<Tile> bag) {
    this.view = view;
    this.bag = bag;
  }

  @Override
  public TakeTwoView view() {
    return view;
  }

  @Override
  public TakeTwo rules() {
    return view.rules();
  }

  /** See {@link TakeTwoView#phase}. */
  public Phase phase() {
    return view.phase();
  }

  @Override
  public Outcome<TakeTwoState> attempt(Move move) {
    List<Violation> violations = view.check(move);
    return MoveLog.logged(
        view,
        move,
        violations.isEmpty() ? new Step(view, bag).play(move) : Outcome.refused(this, violations));
  }

  @Override
  public TakeTwoState play(Move move) {
    return attempt(move).orElseThrow();
  }

  @Override
  public String snapshot() {
    return PositionText.write(view, bag, Sheet.Kind.GAME);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TakeTwoState that && view.equals(that.view) && bag.equals(that.bag);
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
