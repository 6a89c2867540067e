package io.github.tilewright.bots.internal;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Wording;
import java.util.List;

/**
 * Every phrase that hints, risks and reviews use. Those that are not whole sentences are inserted
 * into other phrases.
 */
public final class Phrases {
  // Any game.
  public static final Phrase GAINS =
      phrase("hint-gains", "Raises your lead by {points} {points:point|points}.");
  public static final Phrase DRAWS =
      phrase("hint-draws", "Brings {count} new {count:tile|tiles} into play.");
  public static final Phrase NO_GAIN =
      phrase("hint-no-gain", "Gains nothing, but the game needs a move.");
  public static final Phrase ENDS_GAME = phrase("hint-ends-game", "Ends the game.");
  public static final Phrase LOSES =
      phrase("hint-loses", "Lowers your lead by {points} {points:point|points}.");
  public static final Phrase NO_CHANGE = phrase("hint-no-change", "Leaves your lead as it is.");
  public static final Phrase RESIGNS = phrase("hint-resigns", "Gives up the game.");

  // Inkwell's moves.
  public static final Phrase SCORES = phrase("hint-scores", "Scores {worth}.");
  public static final Phrase STEALS =
      phrase("hint-steals", "Scores {worth}, and costs {seat} the {was} of {old}.");
  public static final Phrase EXTENDS_OWN =
      phrase("hint-extends-own", "Takes your own {old} from {was} to {worth}.");
  public static final Phrase PROTECTS_OWN =
      phrase(
          "hint-protects-own",
          "Takes your own {old} from {was} to {worth}, before {seat} steals it.");
  public static final Phrase BONUS_GAIN =
      phrase("hint-bonus-gain", "Bonuses add {points} to your lead.");
  public static final Phrase BONUS_LOSS =
      phrase("hint-bonus-loss", "Bonuses take {points} from your lead.");
  public static final Phrase UNANSWERABLE =
      phrase("hint-unanswerable", "That ends the game, so nobody can answer.");
  public static final Phrase PASSES =
      phrase("hint-passes", "Lets the turn go by, and keeps your letters.");
  public static final Phrase SETS_UP_WRITE =
      phrase("hint-sets-up-write", "Sets up {word}, worth {worth}.");
  public static final Phrase SETS_UP_OWN =
      phrase("hint-sets-up-own", "Lets you turn your own {old} into {word}, worth {worth}.");
  public static final Phrase SETS_UP_STEAL =
      phrase("hint-sets-up-steal", "Threatens to steal {old} as {word}, worth {worth}.");
  public static final Phrase DENIES_LETTER =
      phrase("hint-denies-letter", "Keeps from your rivals the letter that steals {word}.");
  public static final Phrase BUILDS_RACK =
      phrase("hint-builds-rack", "Adds to your rack for a later word.");
  public static final Phrase STEAL_CAN_WAIT =
      phrase("hint-steal-can-wait", "Stealing {word} can wait: nobody else can extend it yet.");
  public static final Phrase STEAL_IS_ANSWERED =
      phrase(
          "hint-steal-can-wait.answered",
          "Stealing {word} can wait: if you did it now, {seat} could steal it from you.");
  public static final Phrase STEAL_IS_EXPOSED =
      phrase(
          "hint-steal-can-wait.exposed",
          "Stealing {word} can wait: a rival who took {letters:or} could steal it from you.");
  public static final Phrase STEAL_IS_OUTWEIGHED =
      phrase(
          "hint-steal-can-wait.outweighed",
          "Stealing {word} can wait: it adds {points} to your lead now, but a few turns on this move comes out as well or better.");
  public static final Phrase FINISH_AHEAD =
      phrase("hint-finish-ahead", "With best play you finish {points} ahead.");
  public static final Phrase FINISH_BEHIND =
      phrase("hint-finish-behind", "With best play you finish {points} behind.");
  public static final Phrase FINISH_LEVEL =
      phrase("hint-finish-level", "With best play you finish level.");
  public static final Phrase FINISH_ALONE =
      phrase("hint-finish-alone", "With best play you finish on {points}.");

  // Inkwell's risks.
  public static final Phrase RISK_NOW =
      phrase("risk-now", "{seat} can make {word} with {letters}.");
  public static final Phrase RISK_NOW_WITHHELD =
      phrase("risk-now.withheld", "{seat} can steal it with {letters}.");
  public static final Phrase RISK_IN_INKWELL =
      phrase("risk-in-inkwell", "A rival who takes {letters:or} from the inkwell could steal it.");
  public static final Phrase RISK_IN_BAG =
      phrase(
          "risk-in-bag",
          "A rival needs {letters:or} to steal it: a {percent}% chance in the next {draws} draws.");
  public static final Phrase RISK_IN_LAST_DRAW =
      phrase(
          "risk-in-bag.last",
          "A rival needs {letters:or} to steal it: a {percent}% chance in the next draw.");
  private static final Phrase AN_RISK_IN_BAG =
      phrase(
          "risk-in-bag",
          "A rival needs {letters:or} to steal it: an {percent}% chance in the next {draws} draws.");
  private static final Phrase AN_RISK_IN_LAST_DRAW =
      phrase(
          "risk-in-bag.last",
          "A rival needs {letters:or} to steal it: an {percent}% chance in the next draw.");
  public static final Phrase RISK_FULL_RACK =
      phrase("risk-full-rack", "A rival is one letter short of stealing it, but has a full rack.");
  public static final Phrase RISK_DISTANT =
      phrase("risk-distant", "No rival is within one letter of stealing it.");
  public static final Phrase RISK_NONE = phrase("risk-none", "It can never be extended.");

  // Take Two.
  public static final Phrase READY =
      phrase("hint-ready", "The tiles are face down until all are ready.");
  public static final Phrase LIFT = phrase("hint-lift", "Lift {tiles}.");
  public static final Phrase MAKE = phrase("hint-make", "Make {words}.");
  public static final Phrase LEAVES = phrase("hint-leaves", "That leaves {tiles}.");
  public static final Phrase NO_TILES = phrase("hint-no-tiles", "There are no tiles to lay yet.");
  public static final Phrase CALL = phrase("hint-call", "All your tiles fit: call \"Take two!\"");
  public static final Phrase THEN_CALL =
      phrase("hint-call.then", "Then all your tiles fit: call \"Take two!\"");
  public static final Phrase IMPOSSIBLE =
      phrase("hint-impossible", "No crossword of the words I know uses all these tiles.");
  public static final Phrase NOT_FOUND =
      phrase("hint-not-found", "I found no crossword for all these tiles, but there may be one.");
  public static final Phrase DUMP = phrase("hint-dump", "Dump {tile} for {count} new tiles.");
  public static final Phrase KEEP = phrase("hint-keep", "The best piece scores {points}.");

  // The parts of Take Two's sentences.
  public static final Phrase BLANK = phrase("hint-blank", "a blank");
  public static final Phrase BLANK_AS = phrase("hint-blank-as", "a blank as {letter}");
  public static final Phrase TILE_FROM = phrase("hint-tile-from", "{tile} from {cell}");
  public static final Phrase ACROSS = phrase("hint-across", "{word} across from {cell}");
  public static final Phrase DOWN = phrase("hint-down", "{word} down from {cell}");
  public static final Phrase WITH_BLANKS = phrase("hint-with-blanks", "{word} ({blanks:commas})");

  // Reviews.
  public static final Phrase WAS_BEST = phrase("review-move.best", "The best move.");
  public static final Phrase WAS_WORSE =
      phrase("review-move", "{grade}: {best} was {points} {points:point|points} better.");
  public static final Phrase NOT_GRADED = phrase("review-move.ungraded", "Not graded.");
  public static final Phrase MEAN_LOSS =
      phrase("review-mean-loss", "{seat} lost {loss} points a move on average.");
  public static final Phrase TURNING_POINT =
      phrase(
          "review-turning-point",
          "The turning point was move {number}: {seat} played \"{move}\", and \"{best}\" was {points} {points:point|points} better.");
  public static final Phrase CHAIN = phrase("review-chain", "A chain of steals: {words:commas}.");
  public static final Phrase BEST_GRID =
      phrase("review-grid.best", "{seat} scored {points}, and no better grid was found.");
  public static final Phrase WORSE_GRID =
      phrase("review-grid", "{seat} scored {points}, and the same tiles can score {best}.");
  public static final Phrase INCOMPLETE =
      phrase("review-incomplete", "The review was stopped before the end.");
  public static final Phrase DECIMAL = phrase("review-decimal", "{whole}.{tenths}");
  public static final Phrase BEST = phrase("grade-best", "Best");
  public static final Phrase GOOD = phrase("grade-good", "Good");
  public static final Phrase INACCURACY = phrase("grade-inaccuracy", "Inaccuracy");
  public static final Phrase MISTAKE = phrase("grade-mistake", "Mistake");
  public static final Phrase BLUNDER = phrase("grade-blunder", "Blunder");

  private Phrases() {}

  private static Phrase phrase(String key, String english) {
    return Phrase.of(key, english).in("bots");
  }

  /** English says "an 18% chance". Translations share the key. */
  public static Phrase riskInBag(int percent, boolean lastDraw) {
    if (percent == 8 || percent == 11 || percent == 18 || percent / 10 == 8) {
      return lastDraw ? AN_RISK_IN_LAST_DRAW : AN_RISK_IN_BAG;
    }
    return lastDraw ? RISK_IN_LAST_DRAW : RISK_IN_BAG;
  }

  public static Phrase changeInLead(int points) {
    return points == 0 ? NO_CHANGE : (points > 0 ? GAINS : LOSES).with("points", Math.abs(points));
  }

  public static String inEnglish(List<Phrase> sentences) {
    return Joiner.on(' ').join(sentences);
  }

  public static String describe(List<Phrase> sentences, Wording wording) {
    return Joiner.on(' ').join(Iterables.transform(sentences, wording::describe));
  }
}
