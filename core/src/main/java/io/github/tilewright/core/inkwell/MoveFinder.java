package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Lists what one player could do, by searching the lexicon and keeping what the rules allow. */
final class MoveFinder {
  private final InkwellView view;
  private final Inkwell rules;
  private final Table table;
  private final Seat seat;
  private final Letters rack;
  private final List<InkwellMove> moves = new ArrayList<>(24);

  MoveFinder(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.table = view.table();
    this.seat = seat;
    this.rack = view.rack(seat);
  }

  List<InkwellMove> all() {
    WordFinder finder = rules.searchableLexicon().using(rack);
    addTakes();
    for (Word word : rack.size() < rules.minWord() ? List.<Word>of() : finder.words()) {
      addWrite(word);
    }
    for (int id = 0; id < table.page().size() && !rack.isEmpty(); id++) {
      PageWord old = table.page().get(id);
      for (Word word : finder.extensionsOf(old.word())) {
        addSteal(old, word);
      }
    }
    if (moves.isEmpty() || rules.freePass()) {
      moves.add(InkwellMove.pass(seat));
    }
    return Collections.unmodifiableList(moves);
  }

  /** Whether there is a take, a write or a steal. It stops at the first, and builds no index. */
  boolean canPlay() {
    addTakes();
    if (!moves.isEmpty()) {
      return true;
    }
    WordFinder finder = rules.searchableLexicon().using(rack);
    return finder.anyWord(this::addWrite)
        || table.page().stream()
            .sorted(Comparator.comparingInt(old -> old.word().length())) // The quickest to search.
            .anyMatch(old -> finder.anyExtensionOf(old.word(), word -> addSteal(old, word)));
  }

  private void addTakes() {
    long offered = 0; // One bit for each letter, which sorts them and drops the repeats.
    for (int place = 0; place < table.inkwell().size() && !rules.isRackFull(rack.size()); place++) {
      Optional<Letter> letter = table.inkwell().get(place).letter();
      offered |= letter.isPresent() ? 1L << letter.get().index() : 0;
    }
    List<Letter> alphabet = rules.alphabet().letters();
    for (; offered != 0; offered &= offered - 1) {
      add(InkwellMove.take(seat, alphabet.get(Long.numberOfTrailingZeros(offered)).text()));
    }
  }

  private boolean addWrite(Word word) {
    return !rules.isTooShort(word) && isAllowed(word) && add(new InkwellMove.Write(seat, word));
  }

  private boolean addSteal(PageWord old, Word word) {
    return !rules.isNotRearranged(old.word(), word)
        && isAllowed(word)
        && add(new InkwellMove.Steal(seat, old.id(), word, null));
  }

  private boolean isAllowed(Word word) {
    return !rules.isTooLong(word) && !rules.isAlreadyWritten(word, table);
  }

  private boolean add(InkwellMove move) {
    return view.allows(move) && moves.add(move);
  }
}
