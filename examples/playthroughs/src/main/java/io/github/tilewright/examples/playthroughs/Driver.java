package io.github.tilewright.examples.playthroughs;

import io.github.tilewright.core.Move;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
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
}
