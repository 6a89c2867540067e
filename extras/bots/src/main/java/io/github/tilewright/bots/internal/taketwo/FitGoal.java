package io.github.tilewright.bots.internal.taketwo;

/** Maximises the number of tiles laid, and breaks ties by moving the fewest old tiles. */
final class FitGoal implements Goal {
  private static final double VOWEL_SHARE = 0.42;
  private static final double IMBALANCE_COST = 4;
  private static final double MOVE_COST = 0.5;
  private static final double LEARNING_RATE = 0.1;
  private static final double NOISE = 1;

  private final Workspace workspace;
  private final Board board;
  private final Rack rack;

  /** The penalty for each kind of leftover tile. It grows whenever that kind is left over. */
  private final double[] leftoverCost = new double[Rack.KINDS];

  private int[] best = {};
  private int bestKept;
  private boolean solved;
  private boolean fits;

  FitGoal(Workspace workspace) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.rack = workspace.rack;
    for (int letter = 0; letter < workspace.rules.tiles().alphabet().size(); letter++) {
      leftoverCost[letter] = 1 + workspace.index.rarity(letter);
    }
    // Keeping a blank is rewarded, as it helps to place the last tiles.
    leftoverCost[Rack.BLANK] = -1;
    solved = workspace.tiles.isEmpty();
  }

  int[] best() {
    return best;
  }

  /** Whether the best layout has every tile, and the rules allow the call "Take two!" */
  boolean isSolved() {
    return solved;
  }

  /** Whether some layout has had every tile, even if a validator refused it. */
  boolean fits() {
    return fits;
  }

  /** How many old tiles the best layout moves, of those that were on the board. */
  int moved() {
    return workspace.oldLayout.length - bestKept;
  }

  /** The kind of tile in the hand that has been the hardest to lay. */
  int hardest() {
    board.clear();
    return rack.letters() == 0 ? Rack.BLANK : costliest(rack.letters());
  }

  private int costliest(long letters) {
    int costliest = Long.numberOfTrailingZeros(letters);
    for (long rest = letters; rest != 0; rest &= rest - 1) {
      int letter = Long.numberOfTrailingZeros(rest);
      costliest = leftoverCost[letter] > leftoverCost[costliest] ? letter : costliest;
    }
    return costliest;
  }

  /** The tiles that are left on the rack will be tried earlier from now on. */
  @Override
  public void endFilling() {
    for (long rest = rack.letters(); rest != 0; rest &= rest - 1) {
      leftoverCost[Long.numberOfTrailingZeros(rest)] += LEARNING_RATE;
    }
  }

  @Override
  public void offer() {
    if (board.size() < best.length) {
      return;
    }
    int kept = board.countInPlace(workspace.oldLayout);
    boolean better = board.size() > best.length || kept > bestKept;
    boolean complete = rack.size() == 0;
    fits |= complete;
    if (complete && (better || !solved) && workspace.isAllowed(true)) {
      solved = true;
    } else if (solved || !better || !workspace.isAllowed(false)) {
      return;
    }
    best = board.layout();
    bestKept = kept;
  }

  @Override
  public boolean isMet() {
    return solved && moved() == 0;
  }

  @Override
  public double rateBoard() {
    return MOVE_COST * board.countInPlace(workspace.oldLayout) - rack.total(leftoverCost);
  }

  @Override
  public long beginFilling() {
    return rack.letters() == 0 ? 0 : 1L << costliest(rack.letters());
  }

  @Override
  public double rateWord(int before, int step) {
    if (rack.size() == 0) {
      return Double.MAX_VALUE;
    }
    double saved = 0;
    for (int i = before; i < board.size(); i++) {
      saved += leftoverCost[Rack.kindOf(board.tile(board.cell(i)))];
    }
    int lettered = rack.size() - rack.count(Rack.BLANK);
    double excess = rack.vowels() - VOWEL_SHARE * lettered;
    double imbalance = excess * excess / Math.sqrt(lettered + 1);
    return saved - IMBALANCE_COST * imbalance + NOISE * workspace.random.nextDouble();
  }
}
