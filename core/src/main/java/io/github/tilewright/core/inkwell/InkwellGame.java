package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.HouseRule;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.GameRules;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Scorer;
import java.util.List;

/** Inkwell as the kit knows it: its name, its house rules, and how it starts. */
final class InkwellGame extends AbstractGame<Table, InkwellView> {
  static final HouseRule RACK = HouseRule.number("rack", 7, 2, 12, "The most letters on a rack.");
  static final HouseRule INKWELL =
      HouseRule.number("inkwell", 9, 1, 20, "How many letters the inkwell offers.");
  static final HouseRule MIN_WORD =
      HouseRule.number("min-word", 3, 2, 12, "The fewest letters in a word, up to a full rack.");
  static final HouseRule MAX_WORD =
      HouseRule.optionalNumber(
          "max-word", "none", 2, Integer.MAX_VALUE, "The most letters in a word.");
  static final HouseRule PASS =
      HouseRule.choice(
          "pass",
          List.of("forced", "free"),
          "Whether you may pass only when you have no other move (forced), or always (free).");
  static final HouseRule OWN_FLOURISH =
      HouseRule.choice(
          "own-flourish", List.of("no", "yes"), "Whether taking your own word earns a flourish.");
  static final HouseRule STEAL =
      HouseRule.choice(
          "steal",
          List.of("any", "rearrange"),
          "Whether a steal may leave the old word unbroken (any), or not (rearrange).");
  static final HouseRule DUPLICATES =
      HouseRule.choice(
          "duplicates", List.of("yes", "no"), "Whether a word may be on the page twice.");

  static final InkwellGame INSTANCE =
      new InkwellGame(RACK, INKWELL, MIN_WORD, MAX_WORD, PASS, OWN_FLOURISH, STEAL, DUPLICATES);

  private InkwellGame(HouseRule... houseRules) {
    super("inkwell", "Inkwell", Scorer.inkwell(), houseRules);
  }

  @Override
  protected boolean checksThatTextReadsBack() {
    return false;
  }

  @Override
  protected Inkwell wrap(GameRules<InkwellView> rules) {
    return new Inkwell(rules);
  }

  @Override
  protected InkwellView view(Contents<Table> contents) {
    return new InkwellView(contents);
  }

  @Override
  protected Table deal(Position<Table> position) {
    return new InkwellPosition(position).deal();
  }

  @Override
  protected Table read(Position<Table> position) {
    return new InkwellPosition(position).read();
  }
}
