package io.github.tilewright.examples.web.games.taketwo;

import com.google.common.collect.Lists;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Event;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.Wording;
import io.github.tilewright.core.crossword.Run;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.core.taketwo.TakeTwoEvent;
import io.github.tilewright.core.taketwo.TakeTwoView;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * Rewords what the library says of Take Two, for people who see tiles and not notation: it says "a
 * blank" for "?", "too short" for a short word, and "Take one!" when the draw is one tile.
 */
final class Sentences {
  private static final List<String> NUMBERS =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

  private Sentences() {}

  static String call(TakeTwo rules) {
    return "Take " + NUMBERS.get(rules.drawSize() - 1) + "!";
  }

  static String describe(Event event, TakeTwo rules, Wording wording) {
    if (event instanceof TakeTwoEvent.Called called) {
      return wording.name(called.seat()) + " called \"" + call(rules) + "\"";
    } else if (event instanceof TakeTwoEvent.TilesDrawn drawn
        && drawn.tiles().stream().anyMatch(Tile::isBlank)) {
      return wording.name(drawn.seat()) + " drew " + names(drawn.tiles());
    } else if (event instanceof TakeTwoEvent.TileDumped dumped) {
      return wording.name(dumped.seat()) + " dumped " + names(List.of(dumped.tile()));
    }
    return event.describe(wording::name);
  }

  static String explain(TakeTwoView view, Move move) {
    List<Violation> reasons = new ArrayList<>();
    for (Violation reason : view.check(move)) {
      switch (reason.code()) {
        case Codes.TILES_LEFT ->
            reasons.add(
                Violation.of(
                    reason.code(), "you have still to place " + names(view.unplaced(move.seat()))));
        case Codes.NOT_A_WORD -> reasons.addAll(againstRuns(view, move));
        default -> reasons.add(reason);
      }
    }
    return Violation.explain(reasons);
  }

  private static List<Violation> againstRuns(TakeTwoView view, Move move) {
    TakeTwo rules = view.rules();
    List<Violation> reasons = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    for (Run run : view.grid(move.seat()).invalidRuns(rules.lexicon(), rules.minWord())) {
      if (isTooShort(run, rules)) {
        reasons.add(Violation.of(Codes.TOO_SHORT, run.text() + " is too short"));
      } else {
        unknown.add(run.text());
      }
    }
    if (!unknown.isEmpty()) {
      reasons.add(Violations.notWords(unknown));
    }
    return reasons;
  }

  static boolean isTooShort(Run run, TakeTwo rules) {
    return run.tiles().size() < rules.minWord();
  }

  /** "A, E and a blank". */
  private static String names(List<Tile> tiles) {
    List<String> names =
        Lists.transform(tiles, tile -> tile.letter().map(Letter::text).orElse("a blank"));
    return Phrase.of("tiles", "{tiles}").with("tiles", names).toString();
  }
}
