package io.github.tilewright.bots.internal.taketwo;

/**
 * Randomised local search: lift a few tiles, lay words until none fits, and keep the result unless
 * it is much worse. It finds layouts quickly, but cannot prove that there is none.
 */
final class LocalSearch {
  private static final int TRIES_TO_LIFT_FEW = 6;

  private final Workspace workspace;
  private final Board board;
  private final Goal goal;
  private final WordPlacer placer;
  private final BoardRepair repair;
  private int rounds;

  LocalSearch(Workspace workspace, Goal goal) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.goal = goal;
    placer = new WordPlacer(workspace, goal);
    repair = new BoardRepair(workspace);
  }

  /** Offers the goal the valid part of a layout, even if there is no budget left. */
  void offerValidPart(int[] layout) {
    board.restore(layout);
    repair.keepValidPart();
    if (board.size() > 1) {
      goal.offer();
    }
  }

  /**
   * Searches from the valid part of a layout.
   *
   * @param changes how many times to lift tiles and lay them again
   * @param few how many tiles to lift at a time, where the layout allows it
   */
  void round(int[] layout, int changes, int few) {
    // Validating each word as it is laid suits a ban on words, but fails under a rule that
    // refuses small grids. So alternate rounds validate only the finished layout.
    boolean askValidators = workspace.hand.hasValidators() && rounds++ % 2 == 0;
    offerValidPart(layout);
    placer.fill(askValidators);
    int[] current = board.layout();
    for (int i = 0; i < changes && !goal.isMet() && !workspace.meter.isOver(); i++) {
      double rating = goal.rateBoard(); // Asked afresh, because a goal learns as it goes.
      liftSome(current, few);
      placer.fill(askValidators);
      if (goal.rateBoard() >= rating + StrictMath.log(workspace.random.nextDouble())) {
        current = board.layout();
      } else {
        board.restore(current);
      }
    }
  }

  private void liftSome(int[] layout, int few) {
    for (int tries = 1; board.size() > 0; tries++) {
      int cell = board.cell(workspace.random.nextInt(board.size()));
      int step = workspace.random.nextBoolean() ? Board.ACROSS : board.down();
      switch (workspace.random.nextInt(3)) {
        case 0 -> board.lift(cell);
        case 1 -> liftRun(cell, step);
        default -> liftAround(cell);
      }
      repair.keepValidPart();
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
