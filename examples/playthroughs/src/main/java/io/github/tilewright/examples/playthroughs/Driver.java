package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.core.Violation;
import java.util.List;

/** What a {@link Playthrough} needs to know about one game. */
interface Driver {
  /** A builder that sometimes has validators. */
  Rules.Builder builder();

  /** Each house rule's name, followed by values to try. Some are at odds with others. */
  List<String> houseRules();

  /** A move that is usually legal, and brings the game nearer to its end. */
  Move sensibleMove(View view, Seat seat);

  /** A move that is usually illegal. */
  Move wildMove(View view, Seat seat);

  Move otherGamesMove(Seat seat);

  /** Prints what only this game's view can tell. */
  void describe(View view);

  /** Refuses one proposal in seven and quotes its facts, so that they reach the transcript. */
  static List<Violation> refuseSometimes(Object... proposal) {
    String facts = Transcript.joined(proposal);
    return facts.hashCode() % 7 == 0
        ? List.of(Violation.of("fussy", "not this time").with("proposal", facts))
        : List.of();
  }
}
