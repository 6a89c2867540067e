package io.github.tilewright.dictionary.internal;

import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Collects the entries of one list as text, and spells them.
 *
 * <p>If any entry has a multi-character letter in brackets, such as [ZS], then ZS without brackets
 * means Z and S throughout the list. So entries with such a letter are spelled only after the whole
 * list is read. So are entries that Tilewright 1.1 spelled differently, since both spellings are
 * needed.
 */
public final class Entries {
  private final Speller speller;
  private final long splittable;
  private final WordPile settled = new WordPile();
  private final StringBuilder waiting = new StringBuilder();
  private final StringBuilder formerOnly = new StringBuilder();
  private long onlyInBrackets;
  private boolean readOtherwiseBefore;

  public Entries(Speller speller) {
    this.speller = speller;
    this.splittable = speller.splittable();
  }

  /** Notes that the list has a letter in brackets wherever it means that letter. */
  public void spellsOut(String letter) {
    onlyInBrackets |= speller.bracketedIn("[" + letter + "]") & splittable;
  }

  /** Takes an entry, and says whether the alphabet can spell it as a word. */
  public boolean add(String entry) {
    byte[] plain = ifShortEnough(speller.lookUp(entry));
    if (plain != null) { // Most entries need no folding, and every release spells those alike.
      settled.add(plain);
      return true;
    }
    byte[] codes = ifShortEnough(speller.spell(entry));
    boolean changed =
        !Folding.isSurelyAsFormerly(entry) && !Arrays.equals(codes, spellAsFormerly(entry));
    readOtherwiseBefore |= changed;
    onlyInBrackets |= splittable == 0 ? 0 : speller.bracketedIn(entry) & splittable;
    if (changed || (codes != null && hasSplittableLetter(codes))) {
      waiting.append(entry).append('\n');
    } else if (codes != null) {
      settled.add(codes);
    }
    return codes != null;
  }

  /** Takes text that was an entry only to Tilewright 1.1. */
  public void addFormer(String entry) {
    formerOnly.append(entry).append('\n');
    readOtherwiseBefore = true;
  }

  public Dawg words() {
    return settledAnd(waiting, this::spell);
  }

  /** The words that Tilewright 1.1 made of these entries; null if they cannot differ. */
  public @Nullable Dawg formerWords() {
    return readOtherwiseBefore || (onlyInBrackets != 0 && waiting.length() > 0)
        ? settledAnd(waiting.toString() + formerOnly, this::spellAsFormerly)
        : null;
  }

  private Dawg settledAnd(CharSequence entries, Function<String, byte @Nullable []> spelling) {
    WordPile pile = entries.length() == 0 ? settled : settled.copy();
    for (String entry : Splitter.on('\n').omitEmptyStrings().split(entries)) {
      byte[] codes = spelling.apply(entry);
      if (codes != null) {
        pile.add(codes);
      }
    }
    return pile.toDawg(speller.letters().size());
  }

  private boolean hasSplittableLetter(byte[] codes) {
    for (int i = 0; splittable != 0 && i < codes.length; i++) {
      if ((splittable >>> codes[i] & 1) != 0) {
        return true;
      }
    }
    return false;
  }

  private byte @Nullable [] spell(String entry) {
    byte[] codes = ifShortEnough(speller.spell(entry, onlyInBrackets));
    return codes != null ? codes : ifShortEnough(speller.spell(entry));
  }

  private byte @Nullable [] spellAsFormerly(String entry) {
    return ifShortEnough(speller.spellAsFormerly(entry));
  }

  private static byte @Nullable [] ifShortEnough(byte @Nullable [] codes) {
    return codes != null && codes.length <= Dawg.LIMIT ? codes : null;
  }
}
