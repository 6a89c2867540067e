package io.github.tilewright.core.screen;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a player can spell a word from: the rack alone, or the rack and one word on the page. */
record Sources(InkwellView view, Seat seat) {
  /** The rack in alphabet order, and then the word. */
  List<Letter> letters(Optional<PageWord> word) {
    List<Letter> letters = new ArrayList<>(view.rack(seat).toList());
    for (int i = 0; word.isPresent() && i < word.get().word().length(); i++) {
      letters.add(word.get().word().letterAt(i));
    }
    return letters;
  }

  /**
   * The word that a player means to take by typing a line. There is none if the rack alone comes as
   * close, or if several words would do, since only the player can say which.
   */
  Optional<PageWord> meant(Draft draft) {
    List<PageWord> takeable = takeable(draft);
    int fewest = wrongLetters(draft, Optional.empty());
    if (fewest == 0 || takeable.size() > 1) {
      return Optional.empty();
    }
    Optional<PageWord> closest = Optional.empty();
    for (PageWord word : takeable.isEmpty() ? view.page() : takeable) {
      int wrong = wrongLetters(draft, Optional.of(word));
      if (wrong < fewest) {
        fewest = wrong;
        closest = Optional.of(word);
      }
    }
    return closest;
  }

  /** Whether the line's tiles are all there, on the rack alone or with a word from the page. */
  boolean canMake(Draft draft) {
    return wrongLetters(draft, Optional.empty()) == 0
        || view.page().stream().anyMatch(word -> wrongLetters(draft, Optional.of(word)) == 0);
  }

  /** The words that the line would take, less any that is just like an earlier one. */
  List<PageWord> takeable(Draft draft) {
    ImmutableList.Builder<PageWord> words = ImmutableList.builder();
    Set<List<Object>> seen = new HashSet<>();
    for (PageWord word : view.page()) {
      if (wrongLetters(draft, Optional.of(word)) == 0
          && mayTake(word, draft)
          && seen.add(ImmutableList.of(word.word(), word.owner(), word.flourishes()))) {
        words.add(word);
      }
    }
    return words.build();
  }

  /** Out of turn the referee gives no verdict on a word, so the letters alone decide. */
  private boolean mayTake(PageWord word, Draft draft) {
    Spelling spelling = view.rules().spelling();
    String text = draft.text(spelling);
    if (view.waitingOn().contains(seat)) {
      return view.check(InkwellMove.steal(seat, word.id(), text)).isEmpty();
    }
    Word longer = spelling.tryWord(text).orElse(null);
    return longer != null && Steal.check(word.word(), longer, view.rack(seat)).isEmpty();
  }

  private int wrongLetters(Draft draft, Optional<PageWord> word) {
    return draft.spelledFrom(letters(word)).wrongLetters(view.rack(seat).size());
  }
}
