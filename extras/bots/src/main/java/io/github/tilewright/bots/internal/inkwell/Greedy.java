package io.github.tilewright.bots.internal.inkwell;

import java.util.List;
import java.util.Random;

/** Makes the write or steal that most raises its lead, or else takes a letter at random. */
final class Greedy implements Strategy {
  @Override
  public Play pick(Plays plays, Random random) {
    List<Play> words = plays.only(Play::makesWord).mostGainful();
    if (!words.isEmpty() && plays.gain(words.get(0)) > 0) {
      return Strategy.any(words, random);
    }
    List<Play> takes = plays.only(Play::isTake).all();
    return Strategy.any(takes.isEmpty() ? plays.mostGainful() : takes, random);
  }
}
