package io.github.tilewright.bots;

import io.github.tilewright.bots.internal.Sentence;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.Move;
import java.util.OptionalInt;

/** A move worth considering, and why. Immutable. */
public final class Hint {
  private final Suggestion facts;

  Hint(Suggestion facts) {
    this.facts = facts;
  }

  /** The move, which is legal. */
  public Move move() {
    return facts.move();
  }

  /**
   * How much the move raises the player's lead at once. A lead is a score less the best score of
   * the others who have not resigned; in solitaire it is just the score.
   */
  public int gain() {
    return facts.gain();
  }

  /**
   * The player's lead at the end, if this is the first hint and an Inkwell ending was solved. The
   * player keeps to the vocabulary, and all the others do their best against them.
   */
  public OptionalInt finalLead() {
    return facts.finalLead();
  }

  /** The reasons, in a sentence or two of English. */
  public String describe() {
    return Sentence.inEnglish(facts.reasons().get());
  }

  @Override
  public String toString() {
    return move() + ": " + describe();
  }
}
