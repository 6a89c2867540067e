package io.github.tilewright.core.taketwo;

import com.google.common.base.Ascii;

/** The stages of a game of Take Two, in order. */
public enum Phase {
  /** The hands lie face down until all are ready. */
  DEALT,
  /** Everybody lays tiles and calls, at their own pace. */
  BUILDING,
  /** Invalid words are gone, and each player with several pieces chooses one. */
  SETTLING,
  /** The scores are final. */
  OVER;

  /** The phase as records write it. */
  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
