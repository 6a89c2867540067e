package io.github.tilewright.examples.bots.taketwo;

/** One call to a {@link Solver}: a local search, broken off now and then to try for a proof. */
final class Fitting {
  /** The work before the first try at a proof. Each later try waits until the work has doubled. */
  private static final long FIRST_PROOF = 20_000;

  /** The work to go on for once the answer is known, in the hope of a better layout. */
  private static final long POLISH = 200_000;

  private static final int FEW_TILES = 8;

  private final Job job;
  private final Effort effort;
  private final FitGoal goal;
  private final LocalSearch local;
  private final FullSearch full;
  private int loose;
  private int rounds;

  Fitting(Job job) {
    this.job = job;
    this.effort = job.effort;
    goal = new FitGoal(job);
    local = new LocalSearch(job, goal);
    full = new FullSearch(job, goal, false);
  }

  Solution run() {
    local.salvage(job.given);
    loose = job.hand.size() - goal.best().length;
    if (goal.moved() > 0) {
      round(); // First, so as to have an answer if the budget is small.
      full.tryCompleting(job.given, POLISH);
    }
    boolean triedAll = search();
    if (!triedAll || !full.tryAll(POLISH)) {
      long limit = effort.spent() + POLISH;
      while (!goal.isMet() && !effort.hasReached(limit)) {
        round();
      }
    }
    // A validator may allow elsewhere on the grid what it refused here, so that proves nothing.
    Solution.Status unsolved =
        triedAll && !goal.fits() ? Solution.Status.IMPOSSIBLE : Solution.Status.GAVE_UP;
    Solution.Status status = goal.isSolved() ? Solution.Status.SOLVED : unsolved;
    return new Solution(status, job.hand, job.grid, job.toResult(goal.best()));
  }

  /** Looks for any solution, and says whether it stopped for having tried everything in vain. */
  private boolean search() {
    long nextProof = effort.spent() + FIRST_PROOF;
    while (!goal.isSolved() && !effort.isOver()) {
      round();
      if (!goal.isSolved() && effort.hasReached(nextProof)) {
        if (full.tryAllWith(goal.hardest(), effort.spent() / 4) && !goal.isSolved()) {
          return true;
        }
        nextProof = 2 * effort.spent();
      }
    }
    return false;
  }

  /** Starts again from the old grid. Short rounds stay close to it, so they come first. */
  private void round() {
    if (goal.isSolved()) {
      local.round(job.given, 1 + rounds % 3, goal.moved());
    } else {
      local.round(job.given, loose + rounds / 4, Math.min(2 + rounds / 2, FEW_TILES));
    }
    rounds++;
  }
}
