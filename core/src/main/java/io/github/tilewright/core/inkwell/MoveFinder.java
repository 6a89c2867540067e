package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists what one player could do, by searching the lexicon and keeping what the rules allow. */
final class MoveFinder {
  private final InkwellView view;
  private final Inkwell rules;
  private final Seat seat;
  private final Letters rack;

  MoveFinder(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
    this.rack = view.rack(seat);
  }

  List<InkwellMove> all() {
    List<InkwellMove> moves = takes();
    WordFinder finder = rules.searchableLexicon().using(rack);
    if (rack.size() >= rules.minWord()) {
      for (Word word : finder.words()) {
        addIfLegal(write(word), moves);
      }
    }
    for (int id = 0; id < view.page().size() && !rack.isEmpty(); id++) {
      PageWord old = view.page().get(id);
      for (Word word : finder.extensionsOf(old.word())) {
        addIfLegal(steal(old, word), moves);
      }
    }
    if (moves.isEmpty() || rules.freePass()) {
      moves.add(InkwellMove.pass(seat));
    }
    return Collections.unmodifiableList(moves);
  }

  /** Whether there is a take, a write or a steal. It stops at the first, and builds no index. */
  boolean canPlay() {
    if (!takes().isEmpty()) {
      return true;
    }
    WordFinder finder = rules.searchableLexicon().using(rack);
    return finder.anyWord(word -> isLegal(write(word)))
        || view.page().stream()
            .anyMatch(old -> finder.anyExtensionOf(old.word(), word -> isLegal(steal(old, word))));
  }

  private List<InkwellMove> takes() {
    List<InkwellMove> takes = new ArrayList<>(32);
    long offered = 0; // One bit for each letter, which sorts them and drops the repeats.
    for (Optional<Letter> place : view.inkwell()) {
      offered |=
          place.isPresent() && !rules.isRackFull(rack.size()) ? 1L << place.get().index() : 0;
    }
    List<Letter> alphabet = rules.alphabet().letters();
    for (; offered != 0; offered &= offered - 1) {
      Letter letter = alphabet.get(Long.numberOfTrailingZeros(offered));
      addIfLegal(InkwellMove.take(seat, letter.text()), takes);
    }
    return takes;
  }

  /** The write of a word that was found; null if a house rule forbids it. */
  private @Nullable InkwellMove write(Word word) {
    return rules.isTooShort(word) || isForbidden(word) ? null : new InkwellMove.Write(seat, word);
  }

  /** The steal by a word that was found; null if a house rule forbids it. */
  private @Nullable InkwellMove steal(PageWord old, Word word) {
    return rules.isNotRearranged(old.word(), word) || isForbidden(word)
        ? null
        : new InkwellMove.Steal(seat, old.id(), word, null);
  }

  private boolean isForbidden(Word word) {
    return rules.isTooLong(word) || rules.isAlreadyWritten(word, view.table());
  }

  private boolean isLegal(@Nullable InkwellMove move) {
    return move != null && view.passesValidators(move);
  }

  private void addIfLegal(@Nullable InkwellMove move, List<InkwellMove> moves) {
    if (isLegal(move)) {
      moves.add(move);
    }
  }
}
