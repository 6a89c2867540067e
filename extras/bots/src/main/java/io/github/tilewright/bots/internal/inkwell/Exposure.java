package io.github.tilewright.bots.internal.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The data behind a {@code Risk}. {@code safeForGood} and {@code waitsOnFullRack} are lazy, since
 * they are slow and seldom needed.
 */
public record Exposure(
    Word word,
    List<Threat> threats,
    Letters inInkwell,
    Letters unseen,
    int bagSize,
    Supplier<Boolean> safeForGood,
    Supplier<Boolean> waitsOnFullRack) {
  /** How many draws the summary looks ahead. */
  public static final int DRAWS = 5;

  /** A steal that a rival has now. The word is withheld if it is outside the vocabulary. */
  public record Threat(Seat seat, Optional<Word> word, Letters letters) {}

  public double chance(int draws) {
    checkArgument(draws >= 0, "the number of draws cannot be %s", draws);
    if (!threats.isEmpty() || !inInkwell.isEmpty()) {
      return 1;
    }
    double none = 1;
    for (int drawn = 0; drawn < Math.min(draws, bagSize); drawn++) {
      none *= Math.max(0, bagSize - drawn - unseen.size()) / (double) (bagSize - drawn);
    }
    return 1 - none;
  }

  public boolean canNeverBeExtended() {
    return threats.isEmpty() && safeForGood.get();
  }

  public Phrase summary() {
    if (!threats.isEmpty()) {
      Threat threat = Iterables.tryFind(threats, t -> t.word().isPresent()).or(threats.get(0));
      return threat
          .word()
          .map(longer -> Phrases.RISK_NOW.with("word", longer.toString()))
          .orElse(Phrases.RISK_NOW_WITHHELD)
          .with("seat", threat.seat())
          .with("letters", threat.letters().toString());
    }
    if (!inInkwell.isEmpty()) {
      return Phrases.RISK_IN_INKWELL.with("letters", distinct(inInkwell));
    }
    if (!unseen.isEmpty()) {
      int percent = (int) Math.round(100 * chance(DRAWS));
      return Phrases.riskInBag(percent, bagSize == 1)
          .with("letters", distinct(unseen))
          .with("percent", percent)
          .with("draws", Math.min(DRAWS, bagSize));
    }
    if (canNeverBeExtended()) {
      return Phrases.RISK_NONE;
    }
    return (waitsOnFullRack.get() ? Phrases.RISK_FULL_RACK : Phrases.RISK_DISTANT);
  }

  static List<String> distinct(Letters letters) {
    return ImmutableSet.copyOf(Lists.transform(letters.toList(), Letter::text)).asList();
  }
}
