package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.kit.State;

/** One moment of a game of Take Two. What is on the table is in its {@link #view}. */
public final class TakeTwoState extends State<TakeTwoView> {
  TakeTwoState(State<TakeTwoView> state) {
    super(state);
  }

  @Override
  public TakeTwoView view() {
    return super.view();
  }

  @Override
  public TakeTwo rules() {
    return view().rules();
  }

  /** See {@link TakeTwoView#phase}. */
  public Phase phase() {
    return view().phase();
  }

  @Override
  public Outcome<TakeTwoState> attempt(Move move) {
    return super.attempt(move).map(TakeTwoState.class::cast);
  }

  @Override
  public TakeTwoState play(Move move) {
    return attempt(move).orElseThrow();
  }
}
