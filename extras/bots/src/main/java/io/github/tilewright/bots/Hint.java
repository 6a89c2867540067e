package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Suggestion;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Wording;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A move, what it is worth, and why. Immutable. */
public final class Hint implements PlainData {
  private final View view;
  private final Suggestion facts;

  Hint(View view, Suggestion facts) {
    this.view = view;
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
   * How many points the move is expected to add to the player's lead, once the replies are counted.
   * The moves of one position compare by it. Unless an Inkwell ending was solved it is an estimate,
   * and only the differences mean much.
   */
  public int value() {
    return facts.value();
  }

  boolean isExact() {
    return facts.exact();
  }

  /**
   * The player's lead at the end, if this is the first hint and an Inkwell ending was solved. The
   * player keeps to the vocabulary, and all the others do their best against them.
   */
  public OptionalInt finalLead() {
    return facts.finalLead();
  }

  /** What the move achieves and risks. Later versions may add types of phrase. */
  public List<Phrase> reasons() {
    return facts.reasons().get();
  }

  /** The reasons, in a sentence or two of English. */
  public String describe() {
    return Phrases.inEnglish(reasons());
  }

  /** The reasons in a wording's language, with its names for the players. */
  public String describe(Wording wording) {
    return Phrases.describe(reasons(), wording);
  }

  /**
   * The {@code move} with its text, the {@code gain}, the {@code value}, any {@code finalLead}, and
   * the {@code reasons}, each as its {@code type} and values.
   */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "move", view.toData(move()),
            "gain", gain(),
            "value", value(),
            "finalLead", finalLead(),
            "reasons", reasons()));
  }

  @Override
  public String toString() {
    return move() + ": " + describe();
  }
}
