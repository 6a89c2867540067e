package io.github.tilewright.dictionary;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Goes between text and the tiles of a lexicon's words.
 *
 * <p>In most alphabets a text has one spelling, and this class agrees with {@link Alphabet#word}.
 * But Hungarian has tiles for Z, S and ZS, and a {@link WordList} may spell HÁZSOR with Z and S.
 * Typed text then means the list's spelling, and the same text laid with the ZS tile is no word.
 * Any other kind of lexicon is asked only for text, so there the longest letter always wins.
 */
public final class Spelling {
  private final Alphabet alphabet;
  private final Lexicon lexicon;

  private Spelling(Alphabet alphabet, Lexicon lexicon) {
    this.alphabet = Objects.requireNonNull(alphabet);
    this.lexicon = Objects.requireNonNull(lexicon);
  }

  /** The spelling of a lexicon that is played in an alphabet. */
  public static Spelling of(Alphabet alphabet, Lexicon lexicon) {
    return new Spelling(alphabet, lexicon);
  }

  /**
   * Spells typed text as the lexicon does, or as the alphabet does if the lexicon lacks it. What
   * stands in brackets is one letter. If the list has several spellings, the one that takes the
   * longest letter at each place is preferred.
   *
   * @throws IllegalArgumentException as {@link Alphabet#word} does
   */
  public Word word(String text) {
    List<Word> listed = listed(text);
    return listed.isEmpty() ? alphabet.word(text) : listed.get(0);
  }

  /** As {@link #word}, but empty where that would throw. */
  public Optional<Word> tryWord(String text) {
    List<Word> listed = listed(text);
    return listed.isEmpty() ? alphabet.tryWord(text) : Optional.of(listed.get(0));
  }

  /**
   * As {@link #tryWord(String)}, but of several spellings it takes the first that the player's
   * tiles can make, if any. Some Hungarian lists allow both SZ and S, Z wherever that text stands.
   */
  public Optional<Word> tryWord(String text, Predicate<Word> canBeMade) {
    for (Word word : listed(text)) {
      if (canBeMade.test(word)) {
        return Optional.of(word);
      }
    }
    return tryWord(text);
  }

  /** Whether the lexicon has a word with exactly these tiles. */
  public boolean contains(Word word) {
    if (lexicon instanceof WordList list) {
      return list.contains(word);
    }
    return word.isUsual()
        && (lexicon instanceof SearchableLexicon searchable
            ? searchable.contains(word)
            : lexicon.contains(word.toString()));
  }

  /**
   * Text that {@link #word} reads back as this word. It is the word's own text, unless that would
   * be spelled in another way; then it has brackets, as in {@code HÁ[Z]SOR}.
   */
  public String textOf(Word word) {
    String text = word.toString();
    return !alphabet.speller().isAmbiguous() || tryWord(text).equals(Optional.of(word))
        ? text
        : word.alphabet().speller().write(word.codes(), /* allInBrackets= */ false);
  }

  private List<Word> listed(String text) {
    return alphabet.speller().isAmbiguous()
            && lexicon instanceof WordList list
            && list.alphabet().equals(alphabet)
        ? list.spellingsOf(text)
        : Collections.emptyList();
  }
}
