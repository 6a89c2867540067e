package io.github.tilewright.bots.internal.taketwo;

/**
 * Fits a hand into a crossword: local search, with a complete search at intervals to prove that
 * none exists.
 */
final class FitSearch {
  /** The work before the first complete search. Each later one waits until the work has doubled. */
  private static final long FIRST_PROOF = 20_000;

  /** The extra work spent on improving the layout once the status is known. */
  private static final long POLISH = 200_000;

  private static final int FEW_TILES = 8;

  private final Workspace workspace;
  private final WorkMeter meter;
  private final FitGoal goal;
  private final LocalSearch local;
  private final FullSearch full;
  private int loose;
  private int rounds;

  FitSearch(Workspace workspace) {
    this.workspace = workspace;
    this.meter = workspace.meter;
    goal = new FitGoal(workspace);
    local = new LocalSearch(workspace, goal);
    full = new FullSearch(workspace, goal, false);
  }

  Fit run() {
    local.offerValidPart(workspace.oldLayout);
    loose = workspace.tiles.size() - goal.best().length;
    if (goal.moved() > 0) {
      round(); // This comes first, so that even a small budget gives an answer.
      full.tryCompleting(workspace.oldLayout, POLISH);
    }
    boolean triedAll = search();
    if (!triedAll || !full.tryAll(POLISH)) {
      long limit = meter.spent() + POLISH;
      while (!goal.isMet() && !meter.hasReached(limit)) {
        round();
      }
    }
    // A validator may allow elsewhere on the grid what it refused here, so that proves nothing.
    boolean impossible = triedAll && !goal.fits();
    return new Fit(
        workspace.tiles,
        workspace.grid,
        workspace.toResult(goal.best()),
        goal.isSolved(),
        impossible);
  }

  /** Looks for any solution. It returns true if a complete search found none. */
  private boolean search() {
    long nextProof = meter.spent() + FIRST_PROOF;
    while (!goal.isSolved() && !meter.isOver()) {
      round();
      if (!goal.isSolved() && meter.hasReached(nextProof)) {
        if (full.tryAllWith(goal.hardest(), meter.spent() / 4) && !goal.isSolved()) {
          return true;
        }
        nextProof = 2 * meter.spent();
      }
    }
    return false;
  }

  /** Starts again from the old grid. Short rounds stay close to it, so they come first. */
  private void round() {
    if (goal.isSolved()) {
      local.round(workspace.oldLayout, 1 + rounds % 3, goal.moved());
    } else {
      local.round(workspace.oldLayout, loose + rounds / 4, Math.min(2 + rounds / 2, FEW_TILES));
    }
    rounds++;
  }
}
