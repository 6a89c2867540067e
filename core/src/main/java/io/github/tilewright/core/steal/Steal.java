package io.github.tilewright.core.steal;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Codes;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.internal.Refusals;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The steal rule: the new word keeps every letter of the old one, in any order, is longer, and
 * takes what it adds from the rack. Letters count with their repeats. Whether the new word is a
 * word at all is for the game's lexicon to say.
 */
public final class Steal {
  private Steal() {}

  /**
   * Every way in which a steal breaks the rule, in this order: {@code drops-letters}, {@code
   * not-longer}, {@code letters-missing}. None means that it is sound.
   *
   * @throws IllegalArgumentException if the words and the rack are not of one alphabet
   */
  public static List<Violation> check(Word oldWord, Word newWord, Letters rack) {
    List<Violation> violations = new ArrayList<>();
    Letters dropped = oldWord.letters().minus(newWord.letters());
    if (!dropped.isEmpty()) {
      violations.add(dropsLetters(newWord, Refusals.asIn(oldWord, dropped)));
    }
    if (newWord.length() <= oldWord.length()) {
      violations.add(notLonger(oldWord, newWord));
    }
    Letters missing = added(oldWord, newWord).minus(rack);
    if (!missing.isEmpty()) {
      violations.add(Refusals.lettersMissing(newWord, missing));
    }
    return ImmutableList.copyOf(violations);
  }

  /** The letters that the new word has beyond the old one, which the thief pays from the rack. */
  public static Letters added(Word oldWord, Word newWord) {
    return newWord.letters().minus(oldWord.letters());
  }

  private static Violation dropsLetters(Word newWord, List<Letter> dropped) {
    return Violation.of(Codes.DROPS_LETTERS, newWord + " drops " + Text.inWords(dropped))
        .with("letters", Text.join("", dropped));
  }

  private static Violation notLonger(Word oldWord, Word newWord) {
    return Violation.of(Codes.NOT_LONGER, newWord + " is not longer than " + oldWord)
        .with("word", oldWord);
  }
}
