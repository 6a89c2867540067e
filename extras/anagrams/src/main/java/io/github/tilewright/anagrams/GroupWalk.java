package io.github.tilewright.anagrams;

import io.github.tilewright.anagrams.ClaimFinder.Found;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Prefix;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * One walk through a lexicon for many groups at once. It follows a prefix for as long as the pool
 * and one of the groups have its letters. Sets of groups are held as bits, by their indexes.
 */
final class GroupWalk {
  private static final BitSet NONE = new BitSet();

  private final Prefix root;
  private final List<Group> groups;
  private final int[] inPool;

  /** For each letter and each number n, the groups that have more than n copies of the letter. */
  private final BitSet[][] havingMore;

  GroupWalk(Prefix root, Letters pool, List<Group> groups) {
    this.root = root;
    this.groups = groups;
    inPool = new int[pool.alphabet().size()];
    pool.forEach(letter -> inPool[letter.index()]++);
    havingMore = new BitSet[inPool.length][0];
    for (int group = 0; group < groups.size(); group++) {
      int[] copies = new int[inPool.length];
      for (Letter letter : groups.get(group).letters()) {
        int index = letter.index();
        if (havingMore[index].length == copies[index]) {
          havingMore[index] = Arrays.copyOf(havingMore[index], copies[index] + 1);
          havingMore[index][copies[index]] = new BitSet();
        }
        havingMore[index][copies[index]++].set(group);
      }
    }
  }

  /** The words with a first letter, in alphabet order, each with every group that makes it. */
  List<Found> startingWith(Letter first) {
    BitSet all = new BitSet();
    all.set(0, groups.size());
    List<Found> found = new ArrayList<>();
    follow(root, first, new int[inPool.length], all, found);
    return found;
  }

  private void follow(Prefix from, Letter letter, int[] used, BitSet able, List<Found> found) {
    int index = letter.index();
    BitSet stillAble = able;
    if (used[index] >= inPool[index]) {
      BitSet payers = havingMore(index, used[index] - inPool[index]);
      if (!able.intersects(payers)) {
        return;
      }
      stillAble = (BitSet) able.clone();
      stillAble.and(payers);
    }
    Prefix at = from.plus(letter).orElse(null);
    if (at == null) {
      return;
    }
    used[index]++;
    if (at.isWord()) {
      collect(at, used, stillAble, found);
    }
    for (Letter next : at.nextLetters()) {
      follow(at, next, used, stillAble, found);
    }
    used[index]--;
  }

  /** Of the groups that have a word's letters, keeps those whose letters the word has too. */
  private void collect(Prefix at, int[] used, BitSet able, List<Found> found) {
    BitSet kept = (BitSet) able.clone();
    for (int index = 0; index < used.length && !kept.isEmpty(); index++) {
      kept.andNot(havingMore(index, used[index]));
    }
    if (!kept.isEmpty()) {
      Word word = at.toWord();
      for (int group = kept.nextSetBit(0); group >= 0; group = kept.nextSetBit(group + 1)) {
        found.add(new Found(groups.get(group), word));
      }
    }
  }

  private BitSet havingMore(int letter, int copies) {
    return copies < havingMore[letter].length ? havingMore[letter][copies] : NONE;
  }
}
