package io.github.tilewright.core.steal;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.Violations;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The steal rule: the new word keeps every letter of the old one, in any order, is longer, and
 * takes what it adds from a rack or a pool. Letters count with their repeats. Whether the new word
 * is a word at all is for the game's lexicon to say.
 *
 * <p>Words and letters of more than one alphabet throw {@link IllegalArgumentException}.
 */
public final class Steal {
  private Steal() {}

  /**
   * Every way in which a steal breaks the rule, in this order: {@code drops-letters}, {@code
   * not-longer}, {@code letters-missing}. None means that it is sound.
   */
  public static List<Violation> check(Word oldWord, Word newWord, Letters rack) {
    return check(ImmutableList.of(oldWord), newWord, rack, /* isRack= */ true);
  }

  /**
   * The same for a steal that merges words: the new word keeps every letter of all the old ones,
   * and is longer than each. So one word needs a letter from the pool, and two need none.
   */
  public static List<Violation> check(List<Word> oldWords, Word newWord, Letters pool) {
    return check(oldWords, newWord, pool, /* isRack= */ false);
  }

  private static List<Violation> check(
      List<Word> oldWords, Word newWord, Letters available, boolean isRack) {
    List<Violation> violations = new ArrayList<>(checkGrowth(oldWords, newWord));
    Letters missing = added(oldWords, newWord).minus(available);
    if (!missing.isEmpty()) {
      violations.add(
          isRack
              ? Violations.missingFromRack(newWord, missing)
              : Violations.lettersMissing(newWord, missing));
    }
    return ImmutableList.copyOf(violations);
  }

  /** The half of the rule that needs only the words: {@code drops-letters}, {@code not-longer}. */
  public static List<Violation> checkGrowth(List<Word> oldWords, Word newWord) {
    Letters all = Letters.of(newWord.alphabet(), Collections.emptyList());
    Word longest = null;
    for (Word old : oldWords) {
      all = all.plus(old.letters());
      longest = longest == null || old.length() > longest.length() ? old : longest;
    }
    List<Violation> violations = new ArrayList<>();
    Letters dropped = all.minus(newWord.letters());
    if (!dropped.isEmpty()) {
      violations.add(Violations.dropsLetters(newWord, oldWords, dropped));
    }
    if (longest != null && newWord.length() <= longest.length()) {
      violations.add(Violations.notLonger(newWord, longest));
    }
    return ImmutableList.copyOf(violations);
  }

  /** The letters that the new word has beyond the old one, which the thief pays from the rack. */
  public static Letters added(Word oldWord, Word newWord) {
    return newWord.letters().minus(oldWord.letters());
  }

  /** The letters that the new word has beyond all the old ones together. */
  public static Letters added(List<Word> oldWords, Word newWord) {
    Letters added = newWord.letters();
    for (Word old : oldWords) {
      added = added.minus(old.letters());
    }
    return added;
  }
}
