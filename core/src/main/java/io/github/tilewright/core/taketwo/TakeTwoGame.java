package io.github.tilewright.core.taketwo;

import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Scorer;
import java.util.List;

/** Take Two as the kit knows it: its name, its house rules, and how it starts. */
final class TakeTwoGame extends AbstractGame<Table, TakeTwoView> {
  static final HouseRule DEAL =
      HouseRule.number("deal", 5, 2, Integer.MAX_VALUE, "How many tiles each player starts with.");
  static final HouseRule DRAW =
      HouseRule.number("draw", 2, 1, 10, "How many tiles each player draws at a time.");
  static final HouseRule MIN_WORD =
      HouseRule.number("min-word", 2, 2, 5, "The fewest letters in a word.");
  static final HouseRule CHECK_WORDS =
      HouseRule.choice(
          "check-words",
          List.of("at-end", "on-call"),
          "Whether words are judged only at the end (at-end), or at every call too (on-call).");
  static final HouseRule KEEP =
      HouseRule.choice(
          "keep",
          List.of("choose", "best"),
          "Whether you choose the piece that counts (choose), or your best one does (best).");
  static final HouseRule DUMP =
      HouseRule.optionalNumber(
          "dump", "no", 2, 5, "How many new tiles you may trade an unplaced tile for.");
  static final HouseRule WIN =
      HouseRule.choice(
          "win",
          List.of("score", "first-out"),
          "Whether the highest score wins (score), or the first player to finish (first-out).");

  static final TakeTwoGame INSTANCE =
      new TakeTwoGame(DEAL, DRAW, MIN_WORD, CHECK_WORDS, KEEP, DUMP, WIN);

  private TakeTwoGame(HouseRule... houseRules) {
    super("take-two", "Take Two", Scorer.takeTwo(), houseRules);
  }

  @Override
  protected boolean checksThatTextReadsBack() {
    return false;
  }

  @Override
  protected boolean usesBlanks() {
    return true;
  }

  @Override
  protected TakeTwo wrap(GameRules<TakeTwoView> rules) {
    return new TakeTwo(rules);
  }

  @Override
  protected TakeTwoView view(Contents<Table> contents) {
    return new TakeTwoView(contents);
  }

  @Override
  protected Table deal(Position<Table> position) {
    return new TakeTwoPosition(position).deal();
  }

  @Override
  protected Table read(Position<Table> position) {
    return new TakeTwoPosition(position).read();
  }
}
