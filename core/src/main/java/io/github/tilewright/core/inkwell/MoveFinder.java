package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import io.github.tilewright.dictionary.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists what one player could do: the word list proposes, and the house rules dispose. */
final class MoveFinder {
  private final InkwellView view;
  private final Inkwell rules;
  private final Seat seat;
  private final Letters rack;
  private final List<InkwellMove> moves = new ArrayList<>(32);

  MoveFinder(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.seat = seat;
    this.rack = view.rack(seat);
  }

  /** Whether no player who is still in the game could take, write or steal. */
  static boolean nobodyCanPlay(InkwellView view) {
    for (Seat seat : view.seats()) {
      if (!view.hasResigned(seat) && new MoveFinder(view, seat).canPlay()) {
        return false;
      }
    }
    return true;
  }

  List<InkwellMove> all() {
    findTakes();
    findWords(Integer.MAX_VALUE);
    if (moves.isEmpty() || rules.freePass()) {
      moves.add(InkwellMove.pass(seat));
    }
    return Collections.unmodifiableList(moves);
  }

  /** Whether there is a take, a write or a steal. */
  boolean canPlay() {
    findTakes();
    findWords(1);
    return !moves.isEmpty();
  }

  private void findTakes() {
    if (rack.size() >= rules.rackSize()) {
      return;
    }
    long offered = 0; // One bit for each letter, which sorts them and drops the twins.
    for (Optional<Letter> place : view.inkwell()) {
      offered |= place.isPresent() ? 1L << place.get().index() : 0;
    }
    List<Letter> alphabet = rules.alphabet().letters();
    for (; offered != 0; offered &= offered - 1) {
      Letter letter = alphabet.get(Long.numberOfTrailingZeros(offered));
      if (rules.setup().validate(() -> InkwellProposal.toTake(view, seat, letter)).isEmpty()) {
        moves.add(InkwellMove.take(seat, letter.text()));
      }
    }
  }

  /** Finds writes and then steals, until there are enough moves. */
  private void findWords(int enough) {
    if (!(rules.lexicon() instanceof WordList list)) {
      throw new IllegalStateException(
          "listing moves needs a lexicon that can be searched: use a WordList");
    }
    if (rack.isEmpty() || moves.size() >= enough) {
      return;
    }
    WordFinder finder = list.using(rack);
    if (rack.size() >= rules.minWord()) {
      findWrites(finder);
    }
    for (int id = 0; id < view.page().size() && moves.size() < enough; id++) {
      findSteals(finder, view.page().get(id));
    }
  }

  private void findWrites(WordFinder finder) {
    for (Word word : finder.words()) {
      if (word.length() >= rules.minWord() && allows(null, word)) {
        moves.add(new InkwellMove.Write(seat, word));
      }
    }
  }

  private void findSteals(WordFinder finder, PageWord old) {
    for (Word word : finder.extensionsOf(old.word())) {
      if (!(rules.mustRearrange() && word.contains(old.word())) && allows(old, word)) {
        moves.add(new InkwellMove.Steal(seat, old.id(), word, null));
      }
    }
  }

  private boolean allows(@Nullable PageWord old, Word word) {
    return word.length() <= rules.maxWord()
        && (rules.duplicates() || view.table().copiesOf(word).isEmpty())
        && rules.setup().validate(() -> InkwellProposal.toMake(view, seat, old, word)).isEmpty();
  }
}
