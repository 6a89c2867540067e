package io.github.tilewright.examples.bots.taketwo;

/**
 * Ruin and recreate: lifts a few tiles, lays words until none fits, and goes on from there unless
 * that is much worse. It is quick to find a layout, and can never show that there is none.
 */
final class LocalSearch {
  private static final int TRIES_TO_LIFT_FEW = 6;

  private final Job job;
  private final Board board;
  private final Goal goal;
  private final Filler filler;
  private final Mender mender;
  private int rounds;

  LocalSearch(Job job, Goal goal) {
    this.job = job;
    this.board = job.board;
    this.goal = goal;
    filler = new Filler(job, goal);
    mender = new Mender(job);
  }

  /** Offers the goal the sound part of a layout, even if there is no budget left. */
  void salvage(int[] layout) {
    board.restore(layout);
    mender.mend();
    if (board.size() > 1) {
      goal.offer();
    }
  }

  /**
   * Searches from the sound part of a layout.
   *
   * @param changes how many times to lift tiles and lay them again
   * @param few how many tiles to lift at a time, where the layout allows it
   */
  void round(int[] layout, int changes, int few) {
    // Asking about each word suits a ban on some words. It would never get past a rule that
    // refuses small grids, so every other round asks only about what it ends up with.
    boolean askValidators = job.judge.hasValidators() && rounds++ % 2 == 0;
    salvage(layout);
    filler.fill(askValidators);
    int[] current = board.layout();
    for (int i = 0; i < changes && !goal.isMet() && !job.effort.isOver(); i++) {
      double worth = goal.worth(); // Asked afresh, because a goal learns as it goes.
      liftSome(current, few);
      filler.fill(askValidators);
      if (goal.worth() >= worth + StrictMath.log(job.random.nextDouble())) {
        current = board.layout();
      } else {
        board.restore(current);
      }
    }
  }

  private void liftSome(int[] layout, int few) {
    for (int tries = 1; board.size() > 0; tries++) {
      int cell = board.cell(job.random.nextInt(board.size()));
      int step = job.random.nextBoolean() ? Board.ACROSS : board.down();
      switch (job.random.nextInt(3)) {
        case 0 -> board.lift(cell);
        case 1 -> liftRun(cell, step);
        default -> liftAround(cell);
      }
      mender.mend();
      int lifted = layout.length - board.size();
      if ((lifted > 0 && lifted <= few) || tries == TRIES_TO_LIFT_FEW) {
        return;
      }
      board.restore(layout);
    }
  }

  /** Lifts the tiles of a run that no other run needs. */
  private void liftRun(int on, int step) {
    for (int cell = board.startOf(on, step); board.has(cell); cell += step) {
      if (!board.touches(cell, board.turn(step))) {
        board.lift(cell);
      }
    }
  }

  private void liftAround(int middle) {
    for (int row = -1; row <= 1; row++) {
      for (int column = -1; column <= 1; column++) {
        int cell = middle + row * board.down() + column;
        if (board.has(cell)) {
          board.lift(cell);
        }
      }
    }
  }
}
