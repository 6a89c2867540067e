package io.github.tilewright.examples.bots.inkwell;

import java.util.List;
import java.util.Random;

/** Plays like a newcomer: overlooks many words and most steals, and never thinks of the reply. */
final class Beginner implements Strategy {
  private static final double SEES_A_WRITE = 0.4;
  private static final double SEES_A_STEAL = 0.15;

  @Override
  public Play pick(Position position, List<Play> plays, Random random) {
    List<Play> seen = plays.stream().filter(play -> sees(play, random)).toList();
    List<Play> words = plays.stream().filter(Play::makesWord).toList();
    // With no letter to take, it keeps looking until it has found a word.
    boolean stuck = !words.isEmpty() && seen.stream().allMatch(Play::isPass);
    return stuck ? Strategy.any(words, random) : new Greedy().pick(position, seen, random);
  }

  private static boolean sees(Play play, Random random) {
    return !play.makesWord()
        || random.nextDouble() < (play.stolen() == null ? SEES_A_WRITE : SEES_A_STEAL);
  }
}
