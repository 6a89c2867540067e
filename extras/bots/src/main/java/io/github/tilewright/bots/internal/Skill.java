package io.github.tilewright.bots.internal;

/** The way of playing behind each public level. */
public enum Skill {
  BEGINNER,
  GREEDY,
  LOOKAHEAD,
  EXPERT;

  /** How often a beginner notices each word that it knows and could make. */
  public static final double BEGINNER_SEES_A_WRITE = 0.4;

  public static final double BEGINNER_SEES_A_STEAL = 0.15;
}
