package io.github.tilewright.core.steal;

import static io.github.tilewright.core.testing.Games.codes;

import io.github.tilewright.core.Outcome;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellState;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import java.util.Arrays;
import java.util.List;

/**
 * A steal that was tried in a game of Inkwell, and what came of it, as plain text.
 *
 * @param word the new word: as it then stood on the page, or as it was refused
 * @param paid the letters that left the rack
 */
record Attempt(
    String old,
    String rack,
    String word,
    boolean ownWord,
    List<String> reasons,
    String paid,
    int flourishesGained) {

  static Attempt of(InkwellState game, PageWord old, String word) {
    Seat thief = game.turn();
    Outcome<InkwellState> outcome = game.attempt(InkwellMove.steal(thief, old.id(), word));
    InkwellView after = outcome.state().view();
    PageWord made = after.page().get(old.id());
    String rack = game.view().rack(thief).toString();
    return new Attempt(
        old.toString(),
        rack,
        outcome.isAccepted() ? made.toString() : word,
        old.owner().equals(thief),
        codes(outcome),
        minus(rack, after.rack(thief).toString()),
        made.flourishes() - old.flourishes());
  }

  boolean accepted() {
    return reasons.isEmpty();
  }

  /** The letters of one text that another lacks, sorted. Repeats count. */
  static String minus(String letters, String others) {
    char[] sorted = letters.toCharArray();
    Arrays.sort(sorted);
    StringBuilder left = new StringBuilder().append(sorted);
    for (int i = 0; i < others.length(); i++) {
      int at = left.indexOf(others.substring(i, i + 1));
      if (at >= 0) {
        left.deleteCharAt(at);
      }
    }
    return left.toString();
  }
}
