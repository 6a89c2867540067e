package io.github.tilewright.dictionary;

import com.google.common.base.Preconditions;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Consumer;

/**
 * Collects the words of one search. Most searches find nothing or a handful, so it allocates little
 * and sorts those as they come.
 */
final class Findings implements Consumer<byte[]> {
  private static final int HANDFUL = 16;
  private static final Word[] NONE = {};

  private final Alphabet alphabet;
  private Word[] words = NONE;
  private int size;

  Findings(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  @Override
  public void accept(byte[] codes) {
    if (size == words.length) {
      words = size == 0 ? new Word[4] : Arrays.copyOf(words, 2 * size);
    }
    Word word = new Word(alphabet, codes);
    int at = size++;
    for (; size <= HANDFUL && at > 0 && words[at - 1].compareTo(word) > 0; at--) {
      words[at] = words[at - 1];
    }
    words[at] = word;
  }

  List<Word> sorted() {
    if (size > HANDFUL) {
      Arrays.sort(words, 0, size);
    }
    return size == 0 ? Sorted.EMPTY : new Sorted(words, size);
  }

  private static final class Sorted extends AbstractList<Word> implements RandomAccess {
    static final Sorted EMPTY = new Sorted(NONE, 0);

    private final Word[] words;
    private final int size;

    Sorted(Word[] words, int size) {
      this.words = words;
      this.size = size;
    }

    @Override
    public Word get(int index) {
      return words[Preconditions.checkElementIndex(index, size)];
    }

    @Override
    public int size() {
      return size;
    }
  }
}
