package io.github.tilewright.bots.internal;

/** The way of playing behind each public level. */
public enum Skill {
  BEGINNER,
  GREEDY,
  LOOKAHEAD,
  EXPERT
}
