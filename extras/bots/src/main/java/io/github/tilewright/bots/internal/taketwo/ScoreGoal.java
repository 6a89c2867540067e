package io.github.tilewright.bots.internal.taketwo;

import java.util.OptionalInt;
import java.util.function.Consumer;

/** Maximises the score, and breaks ties by laying the most tiles. */
final class ScoreGoal implements Goal {
  /** A tile laid can earn its value three times: in two words, and by not being left over. */
  private static final double MOST_PER_VALUE = 3;

  private static final double NOISE = 2;

  private final Workspace workspace;
  private final Board board;
  private final BoardScorer scorer;
  private final OptionalInt ceiling;
  private final Consumer<int[]> onBetter;
  private int[] best = {};
  private double bestScore;
  private double highestSeen = Double.NEGATIVE_INFINITY;

  /** A penalty for each point of the tiles that a word uses. A higher one favours short words. */
  private double tileCost;

  ScoreGoal(Workspace workspace, OptionalInt ceiling, Consumer<int[]> onBetter) {
    this.workspace = workspace;
    this.board = workspace.board;
    this.ceiling = ceiling;
    this.onBetter = onBetter;
    scorer = new BoardScorer(workspace);
    board.clear();
    bestScore = rateBoard();
  }

  int[] best() {
    return best;
  }

  /** Whether a validator has refused a layout that scores more than the best. */
  boolean wasRefusedBetter() {
    return highestSeen > bestScore;
  }

  @Override
  public void offer() {
    double score = rateBoard();
    boolean higher = score > bestScore;
    highestSeen = Math.max(highestSeen, score);
    if ((higher || (score == bestScore && board.size() > best.length))
        && workspace.isAllowed(false)) {
      best = board.layout();
      bestScore = score;
      if (higher) {
        onBetter.accept(best);
      }
    }
  }

  @Override
  public boolean isMet() {
    return ceiling.isPresent() && bestScore >= ceiling.getAsInt();
  }

  @Override
  public double rateBoard() {
    return workspace.hand.hasBonuses() ? workspace.leadWithBonuses() : scorer.total();
  }

  @Override
  public long beginFilling() {
    tileCost = MOST_PER_VALUE * workspace.random.nextDouble();
    return 0;
  }

  @Override
  public double rateWord(int before, int step) {
    double gain = scorer.gain(before, step);
    if (gain < 0
        && workspace.random.nextInt(10) > 0) { // A poor word is sometimes the way to a good one.
      return Double.NEGATIVE_INFINITY;
    }
    for (int i = before; i < board.size(); i++) {
      gain -= tileCost * scorer.value(board.tile(board.cell(i)));
    }
    return gain + NOISE * workspace.random.nextDouble();
  }
}
