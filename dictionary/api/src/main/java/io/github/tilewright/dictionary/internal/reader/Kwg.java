package io.github.tilewright.dictionary.internal.reader;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.io.ByteStreams;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * The word graph of Woogles, Macondo and MAGPIE: an array of little-endian 32-bit nodes, in which
 * siblings follow one another. Node 0's child is the root. Node 1's is a GADDAG, which is ignored.
 */
final class Kwg {
  private static final int FIRST_CHILD = (1 << 22) - 1;
  private static final int LAST_SIBLING = 1 << 22;
  private static final int ENDS_WORD = 1 << 23;
  private static final int LETTER_SHIFT = 24;
  private static final int MAX_BYTES = Integer.BYTES * (FIRST_CHILD + Limits.LETTERS);

  /** A real lexicon of this size uses every letter of its alphabet. */
  private static final int LARGE = 10_000;

  private final int[] nodes;
  private final List<String> letters;

  /** The number of words below each run of siblings, once known. */
  private final int[] counts;

  private int highestLetter;

  private Kwg(int[] nodes, List<String> letters) {
    this.nodes = nodes;
    this.letters = letters;
    this.counts = new int[nodes.length];
  }

  /** Counts the words before it spells any, so that a damaged file is refused at once. */
  static void read(InputStream in, List<String> letters, Tally tally) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, MAX_BYTES + 1L));
    check(bytes.length <= MAX_BYTES, "it is larger than that format allows");
    check(bytes.length > 0 && bytes.length % Integer.BYTES == 0, "it ends within a node");
    int[] nodes = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(nodes);
    check((nodes[0] & ~FIRST_CHILD) == LAST_SIBLING, "it does not start as one");
    check(
        (nodes[nodes.length - 1] & LAST_SIBLING) != 0
            && Arrays.stream(nodes).allMatch(node -> (node & FIRST_CHILD) < nodes.length),
        "it points past its own end");
    Kwg graph = new Kwg(nodes, ImmutableList.copyOf(Lists.transform(letters, tally::declareTile)));
    int root = nodes[0] & FIRST_CHILD;
    if (graph.count(root, 0) >= LARGE && graph.highestLetter < letters.size()) {
      tally.warn(
          "a KWG file does not name its letters, and this one uses only the first "
              + graph.highestLetter
              + " of the alphabet's "
              + letters.size()
              + "; check that the alphabet is the file's own");
    }
    graph.spell(root, "", 0, tally);
  }

  private int count(int first, int depth) throws WordListException {
    if (first == 0 || counts[first] > 0) {
      return counts[first];
    }
    checkDepth(depth);
    int words = 0;
    int previous = 0;
    for (int at = first; at == first || (nodes[at - 1] & LAST_SIBLING) == 0; at++) {
      int letter = nodes[at] >>> LETTER_SHIFT;
      check(letter > previous, "its letters are out of order");
      if (letter > letters.size()) {
        throw new WordListException(
            "this KWG file has more letters than the alphabet's "
                + letters.size()
                + ", so it is damaged or in another language");
      }
      check((nodes[at] & (FIRST_CHILD | ENDS_WORD)) != 0, "a branch ends in no word");
      words += ((nodes[at] & ENDS_WORD) != 0 ? 1 : 0) + count(nodes[at] & FIRST_CHILD, depth + 1);
      if (words > Limits.ENTRIES) {
        throw Limits.tooManyEntries();
      }
      previous = letter;
    }
    highestLetter = Math.max(highestLetter, previous);
    counts[first] = words;
    return words;
  }

  private void spell(int first, String prefix, int depth, Tally tally) throws WordListException {
    if (first == 0) {
      return;
    }
    checkDepth(depth);
    for (int at = first; at == first || (nodes[at - 1] & LAST_SIBLING) == 0; at++) {
      String word = prefix + letters.get((nodes[at] >>> LETTER_SHIFT) - 1);
      if ((nodes[at] & ENDS_WORD) != 0) {
        tally.add(1, word);
      }
      spell(nodes[at] & FIRST_CHILD, word, depth + 1, tally);
    }
  }

  private static void checkDepth(int depth) throws WordListException {
    check(depth < Limits.LETTERS, "it has a cycle, or a word of more letters than the limit");
  }

  private static void check(boolean sound, String fault) throws WordListException {
    if (!sound) {
      throw new WordListException("this is not a sound KWG file: " + fault);
    }
  }
}
