package io.github.tilewright.core.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordFinder;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Asks the lexicon for the words that a player could make, and the rule sheet which to keep. */
final class MoveFinder {
  private final InkwellView view;
  private final Inkwell rules;
  private final Spelling spelling;
  private final Seat seat;
  private final Letters rack;
  private final List<Word> page;
  private final List<InkwellMove> moves = new ArrayList<>(24);

  private MoveFinder(InkwellView view, Seat seat) {
    this.view = view;
    this.rules = view.rules();
    this.spelling = rules.spelling();
    this.seat = seat;
    this.rack = view.rack(seat);
    this.page = view.table().words();
  }

  /** Every move that a player would have on their turn. */
  static List<InkwellMove> all(InkwellView view, Seat seat) {
    return new MoveFinder(view, seat).findAll();
  }

  /** Whether there is a take, a write or a steal. It stops at the first, and builds no index. */
  static boolean canPlay(InkwellView view, Seat seat) {
    return new MoveFinder(view, seat).findAny();
  }

  private List<InkwellMove> findAll() {
    WordFinder finder = rules.searchableLexicon().using(rack);
    addTakes();
    if (!RuleSheet.isTooShort(rules, rack.size())) {
      for (Word word : finder.words()) {
        addWrite(word);
      }
    }
    if (!rack.isEmpty()) {
      for (PageWord old : view.page()) {
        for (Word word : finder.extensionsOf(old.word())) {
          addSteal(old, word);
        }
      }
    }
    if (RuleSheet.mayPass(rules, () -> !moves.isEmpty())) {
      moves.add(InkwellMove.pass(seat));
    }
    return Collections.unmodifiableList(moves);
  }

  private boolean findAny() {
    addTakes();
    if (!moves.isEmpty()) {
      return true;
    }
    WordFinder finder = rules.searchableLexicon().using(rack);
    List<Word> firstWrite = new ArrayList<>(1);
    finder.anyWord(word -> rules.allowsWrite(word, page) && firstWrite.add(word));
    if (firstWrite.isEmpty()) {
      return anySteal(finder);
    }
    // A slow validator that refuses one write may refuse thousands, so the steals are tried next.
    return addWrite(firstWrite.get(0)) || anySteal(finder) || finder.anyWord(this::addWrite);
  }

  private boolean anySteal(WordFinder finder) {
    return view.page().stream()
        .sorted(Comparator.comparingInt(old -> old.word().length())) // Short ones are quickest.
        .anyMatch(old -> finder.anyExtensionOf(old.word(), word -> addSteal(old, word)));
  }

  private void addTakes() {
    if (RuleSheet.isRackFull(rules, rack.size())) {
      return;
    }
    long offered = 0; // One bit for each letter, which sorts them and drops the repeats.
    for (Tile tile : view.table().inkwell()) {
      offered |= tile.isBlank() ? 0 : 1L << tile.letter().get().index();
    }
    List<Letter> alphabet = rules.alphabet().letters();
    for (; offered != 0; offered &= offered - 1) {
      add(InkwellMove.take(seat, alphabet.get(Long.numberOfTrailingZeros(offered)).text()));
    }
  }

  private boolean addWrite(Word word) {
    return rules.allowsWrite(word, page) && add(new InkwellMove.Write(seat, word, spelling));
  }

  private boolean addSteal(PageWord old, Word word) {
    return rules.allowsSteal(old.word(), word, page)
        && add(new InkwellMove.Steal(seat, old.id(), word, spelling, null));
  }

  private boolean add(InkwellMove move) {
    return view.validatorsAllow(move) && moves.add(move);
  }
}
