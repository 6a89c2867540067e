package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.bots.internal.inkwell.Exposure;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;

/**
 * How exposed a word is to its owner's rivals; see {@link Analysis#risk(PageWord)}.
 *
 * @deprecated Use {@link io.github.tilewright.bots.Risk}.
 */
@Deprecated
public final class Risk {
  /** How many draws {@link #chance()} looks ahead. */
  public static final int DRAWS = 5;

  private final Exposure facts;

  Risk(Exposure facts) {
    this.facts = facts;
  }

  /** The word in question. */
  public Word word() {
    return facts.word();
  }

  /** Who can steal it now with a word of the vocabulary, by seat and then in alphabet order. */
  public List<Threat> threats() {
    return facts.threats().stream()
        .flatMap(it -> it.word().map(word -> new Threat(it.seat(), word, it.letters())).stream())
        .toList();
  }

  /** The tiles in the inkwell of which any one, added to a rival's rack, would make a steal. */
  public Letters dangerInInkwell() {
    return facts.inInkwell();
  }

  /** The unseen tiles of which any one, added to a rival's rack, would make a steal. */
  public Letters dangerUnseen() {
    return facts.unseen();
  }

  /** The {@linkplain #chance(int) chance} within the next {@value #DRAWS} draws. */
  public double chance() {
    return chance(DRAWS);
  }

  /**
   * The chance, from 0 to 1, that within so many draws from the bag a rival has a steal or is one
   * take away from it, on the racks as they are now. It is 1 if that is so already.
   */
  public double chance(int draws) {
    return facts.chance(draws);
  }

  /**
   * Whether the word is safe for good: no rackful of the letters still in play extends it. Where
   * the lexicon cannot be searched, this goes by the vocabulary.
   */
  public boolean canNeverBeExtended() {
    return facts.canNeverBeExtended();
  }

  /** The gist, as a sentence in English. */
  public String summary() {
    return facts.summary().toString();
  }

  @Override
  public String toString() {
    return word() + ": " + summary();
  }
}
