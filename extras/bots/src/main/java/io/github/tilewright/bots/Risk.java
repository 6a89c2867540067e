package io.github.tilewright.bots;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.inkwell.Exposure;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Wording;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How exposed an Inkwell word is to its owner's rivals. It is judged by the game's whole lexicon,
 * or by the vocabulary where that cannot be searched. Immutable.
 */
public final class Risk implements PlainData {
  private final Exposure facts;

  Risk(Exposure facts) {
    this.facts = facts;
  }

  /** The word in question. */
  public Word word() {
    return facts.word();
  }

  /** The steals that rivals could make if it were their turn, in seat order. */
  public List<Threat> threats() {
    return ImmutableList.copyOf(Lists.transform(facts.threats(), Threat::new));
  }

  /** The tiles in the inkwell that would give a new steal to a rival who has room to take one. */
  public Letters dangerInInkwell() {
    return facts.inInkwell();
  }

  /** The unseen tiles that would be as dangerous if they were in the inkwell. */
  public Letters dangerUnseen() {
    return facts.unseen();
  }

  /**
   * The chance, from 0 to 1, that the next {@code draws} tiles from the bag include one that gives
   * a rival a steal, with the racks as they are now. It is 1 if a rival can steal already, or could
   * after taking a tile now in the inkwell.
   */
  public double chance(int draws) {
    return facts.chance(draws);
  }

  /** Whether the word is safe for good: no rackful of the letters still in play extends it. */
  public boolean canNeverBeExtended() {
    return facts.canNeverBeExtended();
  }

  /** The gist: the nearest danger, or that there is none. Later versions may add types. */
  public Phrase summary() {
    return facts.summary();
  }

  /** The gist, in a sentence of English. */
  public String describe() {
    return summary().toString();
  }

  /** The gist in a wording's language, with its names for the players. */
  public String describe(Wording wording) {
    return wording.describe(summary());
  }

  /** Each answer under its method's name. The summary is its {@code type} and values. */
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(
        ImmutableMap.of(
            "word", word(),
            "threats", threats(),
            "dangerInInkwell", dangerInInkwell(),
            "dangerUnseen", dangerUnseen(),
            "canNeverBeExtended", canNeverBeExtended(),
            "summary", summary()));
  }

  @Override
  public String toString() {
    return word() + ": " + describe();
  }

  /** A steal that a rival could make. */
  public static final class Threat implements PlainData {
    private final Exposure.Threat facts;

    private Threat(Exposure.Threat facts) {
      this.facts = facts;
    }

    /** The rival. */
    public Seat seat() {
      return facts.seat();
    }

    /** The new word; empty if it is outside the advisor's vocabulary, as an offensive one is. */
    public Optional<Word> word() {
      return facts.word();
    }

    /** What the steal adds from the rival's rack. */
    public Letters letters() {
      return facts.letters();
    }

    @JsonValue
    @Override
    public Map<String, Object> toData() {
      return PlainData.of(ImmutableMap.of("seat", seat(), "word", word(), "letters", letters()));
    }

    @Override
    public String toString() {
      return seat() + " adds " + letters() + word().map(word -> " for " + word).orElse("");
    }
  }
}
