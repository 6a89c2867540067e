package io.github.tilewright.examples.bots.inkwell;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.examples.bots.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Risk} to words in one view. */
final class Risks {
  private final InkwellView view;
  private final Inkwell rules;
  private final WordList known;
  private final List<Seat> playing;

  Risks(InkwellView view, Vocabulary vocabulary) {
    this.view = view;
    this.rules = view.rules();
    this.known = vocabulary.words();
    playing = view.seats().stream().filter(s -> !view.isOver() && !view.hasResigned(s)).toList();
  }

  /** The risk to a word, which need not be on the page. Then every player is its rival. */
  Risk of(Word word, @Nullable PageWord written) {
    List<Seat> rivals =
        playing.stream().filter(s -> written == null || !s.equals(written.owner())).toList();
    List<Threat> threats = new ArrayList<>();
    for (Seat rival : rivals) {
      for (Word longer : steals(known, word, view.rack(rival))) {
        if ((rules.duplicates() || !isOnPage(longer))
            && (written == null || validatorsAllow(rival, written, longer))) {
          threats.add(new Threat(rival, longer, longer.letters().minus(word.letters())));
        }
      }
    }
    return new Risk(
        word,
        threats,
        dangerIn(Position.inkwellOf(view), word, rivals),
        dangerIn(view.unseen(), word, rivals),
        view.bagSize(),
        () -> isSafeForGood(word));
  }

  private boolean isOnPage(Word word) {
    return view.page().stream().anyMatch(written -> written.word().equals(word));
  }

  private boolean validatorsAllow(Seat rival, PageWord written, Word longer) {
    return rules.validatorNames().isEmpty()
        || Turns.giveTo(rival, view)
            .check(InkwellMove.steal(rival, written.id(), longer.toString()))
            .isEmpty();
  }

  /** Those of some tiles that would each give a rival a steal that uses it. */
  private Letters dangerIn(Letters tiles, Word word, List<Seat> rivals) {
    List<Letter> danger = new ArrayList<>();
    for (Letter letter : new TreeSet<>(tiles.toList())) {
      if (rivals.stream().anyMatch(rival -> opensSteal(word, view.rack(rival), letter))) {
        danger.addAll(Collections.nCopies(tiles.count(letter), letter));
      }
    }
    return Letters.of(tiles.alphabet(), danger);
  }

  private boolean opensSteal(Word word, Letters rack, Letter letter) {
    Letters held = word.letters().plus(rack);
    return steals(known, word, rack.plus(letter)).stream()
        .filter(longer -> rules.duplicates() || !isOnPage(longer))
        .anyMatch(longer -> !held.containsAll(longer.letters()));
  }

  private boolean isSafeForGood(Word word) {
    if (view.isOver()) {
      return true;
    }
    Letters inPlay = view.unseen().plus(Position.inkwellOf(view));
    for (Seat seat : playing) {
      inPlay = inPlay.plus(view.rack(seat));
    }
    return steals(rules.lexicon() instanceof WordList all ? all : known, word, inPlay).isEmpty();
  }

  private List<Word> steals(WordList words, Word word, Letters letters) {
    return words.using(letters).extensionsOf(word).stream()
        .filter(longer -> longer.length() - word.length() <= rules.rackSize())
        .filter(longer -> Catalogue.fits(rules, word, longer))
        .toList();
  }
}
