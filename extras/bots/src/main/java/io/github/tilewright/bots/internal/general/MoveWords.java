package io.github.tilewright.bots.internal.general;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.tilewright.core.Move;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.View;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.scoring.Score;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells which words a move makes, in a game that the bots know nothing about. They are the words in
 * its text, after the verb, that nobody scores for yet: WATER in {@code steal RATE WATER}.
 */
final class MoveWords {
  private static final Splitter AT_GAPS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf("+,/"))).omitEmptyStrings();

  private final View view;
  private final Set<Word> scored = new HashSet<>();

  MoveWords(View view) {
    this.view = view;
    for (Seat seat : view.seats()) {
      for (Score.Line line : Iterables.filter(view.score(seat).lines(), Score.Line::isWord)) {
        asWord(line.subject()).ifPresent(scored::add);
      }
    }
  }

  List<Word> madeBy(Move move) {
    List<Word> made = namedBy(move);
    made.removeAll(scored);
    return made;
  }

  boolean takesAWord(Move move) {
    return namedBy(move).stream().anyMatch(scored::contains);
  }

  private List<Word> namedBy(Move move) {
    List<Word> words = new ArrayList<>();
    for (String text : Iterables.skip(AT_GAPS.split(view.formatMove(move)), 1)) {
      asWord(text)
          .filter(word -> word.length() > 1 && view.rules().lexicon().contains(word.toString()))
          .ifPresent(words::add);
    }
    return words;
  }

  private Optional<Word> asWord(String text) {
    return view.rules().tiles().alphabet().tryWord(text);
  }
}
