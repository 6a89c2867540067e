package io.github.tilewright.examples.bots.taketwo;

import java.util.OptionalInt;
import java.util.function.Consumer;

/** To score the most; and of such layouts, to lay the most tiles. */
final class ScoreGoal implements Goal {
  /** A tile laid can earn its value three times: in two words, and by not being left over. */
  private static final double MOST_PER_VALUE = 3;

  private static final double NOISE = 2;

  private final Job job;
  private final Board board;
  private final Prices prices;
  private final OptionalInt ceiling;
  private final Consumer<int[]> onBetter;
  private int[] best = {};
  private double bestScore;
  private double highestSeen = Double.NEGATIVE_INFINITY;

  /** How much a word's tiles count against it. More thrift makes shorter, tighter words. */
  private double thrift;

  ScoreGoal(Job job, OptionalInt ceiling, Consumer<int[]> onBetter) {
    this.job = job;
    this.board = job.board;
    this.ceiling = ceiling;
    this.onBetter = onBetter;
    prices = new Prices(job);
    board.clear();
    bestScore = prices.total();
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
    double score = prices.total();
    boolean higher = score > bestScore;
    highestSeen = Math.max(highestSeen, score);
    if ((higher || (score == bestScore && board.size() > best.length)) && job.isAllowed(false)) {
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
  public double worth() {
    return prices.total();
  }

  @Override
  public long beginFilling() {
    thrift = MOST_PER_VALUE * job.random.nextDouble();
    return 0;
  }

  @Override
  public double appeal(int before, int step) {
    double gain = prices.gain(before, step);
    if (gain < 0 && job.random.nextInt(10) > 0) { // A poor word is sometimes the way to a good one.
      return Double.NEGATIVE_INFINITY;
    }
    for (int i = before; i < board.size(); i++) {
      gain -= thrift * prices.value(board.tile(board.cell(i)));
    }
    return gain + NOISE * job.random.nextDouble();
  }
}
