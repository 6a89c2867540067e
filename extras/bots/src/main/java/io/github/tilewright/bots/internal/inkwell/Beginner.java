package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.Iterables;
import io.github.tilewright.bots.internal.Skill;
import io.github.tilewright.dictionary.Letter;
import java.util.List;
import java.util.Random;

/**
 * Plays like a newcomer: overlooks many words and most steals, and never thinks of the reply. It
 * does choose its letters with a word in mind, since a full rack without one is stuck for good.
 */
final class Beginner implements Strategy {
  @Override
  public Play pick(Plays plays, Random random) {
    Position position = plays.position();
    Plays words = plays.only(Play::makesWord);
    List<Play> seen = words.only(play -> sees(play, random)).mostGainful();
    if (!seen.isEmpty() && plays.gain(seen.get(0)) > 0) {
      return Strategy.any(seen, random);
    }
    Iterable<Play> takes = plays.only(Play::isTake).inOrderOf(take -> ease(position, take.rack()));
    // With no letter to take, it keeps looking until it has found a word.
    Iterable<Play> anyWord = words.inOrderOf(word -> -word.rack().awkwardness());
    return Iterables.concat(takes, anyWord, plays.inOrderOf(play -> 0)).iterator().next();
  }

  private static boolean sees(Play play, Random random) {
    return random.nextDouble()
        < (play.stolen() == null ? Skill.BEGINNER_SEES_A_WRITE : Skill.BEGINNER_SEES_A_STEAL);
  }

  /** Highest for a rack that makes a word, and next for one that many letters would complete. */
  private static int ease(Position position, Rack rack) {
    if (rack.known().writes().length > 0) {
      return 1000 - rack.awkwardness();
    }
    int completions = 0;
    for (Letter letter : position.inkwell()) {
      completions += rack.plus(letter).known().writes().length > 0 ? 1 : 0;
    }
    return 10 * completions - rack.awkwardness();
  }
}
