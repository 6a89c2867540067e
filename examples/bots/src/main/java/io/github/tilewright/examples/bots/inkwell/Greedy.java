package io.github.tilewright.examples.bots.inkwell;

import java.util.List;
import java.util.Random;

/** Makes the write or steal that most raises its lead, or else takes a letter at random. */
final class Greedy implements Strategy {
  @Override
  public Play pick(Position position, List<Play> plays, Random random) {
    List<Play> words = plays.stream().filter(p -> p.makesWord() && position.gain(p) > 0).toList();
    if (!words.isEmpty()) {
      return Strategy.best(words, position::gain, random);
    }
    List<Play> takes = plays.stream().filter(Play::isTake).toList();
    return takes.isEmpty()
        ? Strategy.best(plays, position::gain, random)
        : Strategy.any(takes, random);
  }
}
