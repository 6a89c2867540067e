package io.github.tilewright.examples.cli.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.core.steal.Steal;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Spelling;
import io.github.tilewright.dictionary.Word;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out which move a player means by a bare letter or word. */
final class TypedWord {
  private TypedWord() {}

  /**
   * Of a word's spellings in the list, one that can be played, if any can.
   *
   * @throws IllegalArgumentException if the game's letters cannot spell it
   */
  static Word spell(InkwellView view, String text) {
    Spelling spelling = view.rules().spelling();
    return spelling
        .tryWord(text, word -> view.check(meanings(view, word).get(0)).isEmpty())
        .orElseGet(() -> spelling.word(text));
  }

  /**
   * The legal moves that make a word. If there is none, the one move that comes closest, so that
   * its refusal is about what the player had in mind.
   */
  static List<InkwellMove> meanings(InkwellView view, Word word) {
    Seat seat = view.turn();
    if (word.length() == 1) {
      return List.of(InkwellMove.take(seat, word.toString()));
    }
    String text = view.rules().spelling().textOf(word);
    Map<InkwellMove, Integer> wrongLetters = new LinkedHashMap<>();
    Letters rack = view.rack(seat);
    wrongLetters.put(InkwellMove.write(seat, text), word.letters().minus(rack).size());
    Set<List<Object>> seen = new HashSet<>();
    for (PageWord old : view.page()) {
      if (seen.add(List.of(old.word(), old.owner(), old.flourishes()))) {
        int dropped = old.word().letters().minus(word.letters()).size();
        int missing = Steal.added(old.word(), word).minus(rack).size();
        wrongLetters.put(InkwellMove.steal(seat, old.id(), text), dropped + missing);
      }
    }
    List<InkwellMove> legal =
        wrongLetters.keySet().stream().filter(move -> view.check(move).isEmpty()).toList();
    return legal.isEmpty()
        ? List.of(Collections.min(wrongLetters.entrySet(), Map.Entry.comparingByValue()).getKey())
        : legal;
  }
}
