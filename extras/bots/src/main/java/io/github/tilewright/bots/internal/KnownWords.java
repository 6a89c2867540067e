package io.github.tilewright.bots.internal;

import io.github.tilewright.core.Rules;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;

/** The part of a game's lexicon that a bot will play without being forced to. */
public final class KnownWords {
  private final Lexicon lexicon;
  private final Selection selection;
  private final SearchableLexicon words;

  /** The selection must have been made for the lexicon of these rules. */
  public KnownWords(Rules rules, Selection selection) {
    this.lexicon = rules.lexicon();
    this.selection = selection;
    this.words = selection.wordsOf(lexicon);
  }

  public SearchableLexicon words() {
    return words;
  }

  /** The lexicon that the words were chosen from. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** A weak key for caching an index of these words, which lives as long as the lexicon does. */
  public Object cacheKey() {
    return words instanceof WordList ? words : selection;
  }

  /** Every word that a rival could play, as far as that can be searched. */
  public SearchableLexicon orWholeLexiconOf(Rules rules) {
    return rules.lexicon() instanceof SearchableLexicon all ? all : words;
  }

  public boolean contains(Word word) {
    return words.contains(word);
  }

  /** Whether a word is on a block list, so that a bot plays it only if it has no other move. */
  public boolean isOffensive(Word word) {
    return selection.blocks(word);
  }
}
