package io.github.tilewright.examples.bots.inkwell;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * How exposed a word is to its owner's rivals; see {@link Analysis#risk(PageWord)}. Steals are
 * those of the vocabulary, except that {@link #canNeverBeExtended} goes by the whole lexicon.
 */
public final class Risk {
  /** How many draws {@link #chance()} looks ahead. */
  public static final int DRAWS = 5;

  private final Word word;
  private final List<Threat> threats;
  private final Letters inInkwell;
  private final Letters unseen;
  private final int bagSize;
  private final Supplier<Boolean> safe;

  Risk(
      Word word,
      List<Threat> threats,
      Letters inInkwell,
      Letters unseen,
      int bagSize,
      Supplier<Boolean> safe) {
    this.word = word;
    this.threats = List.copyOf(threats);
    this.inInkwell = inInkwell;
    this.unseen = unseen;
    this.bagSize = bagSize;
    this.safe = Suppliers.memoize(safe::get);
  }

  /** The word in question. */
  public Word word() {
    return word;
  }

  /** Who can steal it now and with which letters, by seat and then in alphabet order. */
  public List<Threat> threats() {
    return threats;
  }

  /** The tiles in the inkwell of which any one, added to a rival's rack, would make a steal. */
  public Letters dangerInInkwell() {
    return inInkwell;
  }

  /** The unseen tiles of which any one, added to a rival's rack, would make a steal. */
  public Letters dangerUnseen() {
    return unseen;
  }

  /** The {@linkplain #chance(int) chance} within the next {@value #DRAWS} draws. */
  public double chance() {
    return chance(DRAWS);
  }

  /**
   * The chance, from 0 to 1, that within so many draws from the bag a rival has a steal or is one
   * take away from it, on the racks as they are now. It is 1 if that is so already. A full rack
   * counts as if it had room.
   */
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

  /**
   * Whether the word is safe for good: no rackful of the letters still in play extends it. Where
   * the lexicon cannot be searched, this goes by the vocabulary.
   */
  public boolean canNeverBeExtended() {
    return threats.isEmpty() && safe.get();
  }

  /** The gist, as a sentence in English. */
  public String summary() {
    if (!threats.isEmpty()) {
      return threats.get(0) + ".";
    }
    if (!inInkwell.isEmpty()) {
      return "A rival who takes " + oneOf(inInkwell) + " from the inkwell could steal it.";
    }
    if (!unseen.isEmpty()) {
      return String.format(
          Locale.ROOT,
          "A rival needs %s to steal it: a %.0f%% chance in the next %s.",
          oneOf(unseen),
          100 * chance(),
          bagSize == 1 ? "draw" : Math.min(DRAWS, bagSize) + " draws");
    }
    return canNeverBeExtended()
        ? "It can never be extended."
        : "No rival is within one letter of stealing it.";
  }

  private static String oneOf(Letters letters) {
    List<String> names = letters.toList().stream().distinct().map(Letter::text).toList();
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " or ") + names.get(last);
  }

  @Override
  public String toString() {
    return word + ": " + summary();
  }
}
