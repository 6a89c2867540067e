package io.github.tilewright.dictionary;

import java.util.Collection;
import java.util.NavigableSet;
import java.util.TreeSet;

/** A user's own searchable lexicon, which counts the questions that it is asked. */
class SortedWords implements SearchableLexicon {
  private final Alphabet alphabet;
  private final NavigableSet<String> words;
  private int questions;

  SortedWords(Alphabet alphabet, Collection<String> words) {
    this.alphabet = alphabet;
    this.words = new TreeSet<>(words);
  }

  @Override
  public Alphabet alphabet() {
    return alphabet;
  }

  @Override
  public boolean contains(String word) {
    questions++;
    return words.contains(word);
  }

  @Override
  public boolean hasPrefix(String prefix) {
    questions++;
    String next = words.ceiling(prefix);
    return next != null && next.startsWith(prefix);
  }

  int questions() {
    return questions;
  }
}
