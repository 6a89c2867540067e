package io.github.tilewright.anagrams;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import java.util.List;
import java.util.Set;

/** The public facts of a game. */
record Table(Letters pool, List<TableWord> words, Seat turn, Set<Seat> done) {
  /** No word stands on the table twice, so its spelling names it. */
  boolean has(Word word) {
    return Iterables.any(words, standing -> standing.word().equals(word));
  }

  Table withPool(Letters letters) {
    return new Table(letters, words, turn, done);
  }

  Table withTurn(Seat seat) {
    return new Table(pool, words, seat, done);
  }

  Table withDone(Seat seat) {
    return new Table(
        pool, words, turn, ImmutableSet.<Seat>builder().addAll(done).add(seat).build());
  }

  /** The old words leave, the new one goes last, and nobody is done any more. */
  Table withWord(TableWord word, List<TableWord> old) {
    Iterable<TableWord> kept = Iterables.filter(words, standing -> !old.contains(standing));
    List<TableWord> next = ImmutableList.<TableWord>builder().addAll(kept).add(word).build();
    return new Table(pool, next, turn, ImmutableSet.of());
  }
}
