package io.github.tilewright.bots.internal.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.Sentence;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The facts behind the risk to a word. The last two take long searches, and are seldom needed. */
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

  public Sentence summary() {
    if (!threats.isEmpty()) {
      Threat threat = Iterables.tryFind(threats, t -> t.word().isPresent()).or(threats.get(0));
      return threat
          .word()
          .map(longer -> Sentence.of("risk.now").with("word", longer.toString()))
          .orElse(Sentence.of("risk.now-word-withheld"))
          .with("seat", threat.seat())
          .with("letters", threat.letters().toString());
    }
    if (!inInkwell.isEmpty()) {
      return Sentence.of("risk.in-inkwell").with("letters", distinct(inInkwell));
    }
    if (!unseen.isEmpty()) {
      return Sentence.of(bagSize == 1 ? "risk.in-last-draw" : "risk.in-bag")
          .with("letters", distinct(unseen))
          .with("percent", (int) Math.round(100 * chance(DRAWS)))
          .with("draws", Math.min(DRAWS, bagSize));
    }
    if (canNeverBeExtended()) {
      return Sentence.of("risk.none");
    }
    return Sentence.of(waitsOnFullRack.get() ? "risk.full-rack" : "risk.distant");
  }

  private static List<String> distinct(Letters letters) {
    return ImmutableSet.copyOf(Lists.transform(letters.toList(), Letter::text)).asList();
  }
}
