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
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Risk} to one word in one view. */
final class Risks {
  private final InkwellView view;
  private final Inkwell rules;
  private final WordList known;
  private final Word word;
  private final @Nullable PageWord written;
  private final List<Seat> playing;
  private final List<Seat> rivals;

  private Risks(InkwellView view, Vocabulary vocabulary, Word word, @Nullable PageWord written) {
    this.view = view;
    this.rules = view.rules();
    this.known = vocabulary.words();
    this.word = word;
    this.written = written;
    playing = view.seats().stream().filter(s -> !view.isOver() && !view.hasResigned(s)).toList();
    rivals = playing.stream().filter(s -> written == null || !s.equals(written.owner())).toList();
  }

  /** The risk to a word, which need not be on the page. Then every player is its rival. */
  static Risk of(InkwellView view, Vocabulary vocabulary, Word word, @Nullable PageWord written) {
    Risks risks = new Risks(view, vocabulary, word, written);
    return new Risk(
        word,
        risks.threats(),
        risks.dangerIn(Position.inkwellOf(view)),
        risks.dangerIn(view.unseen()),
        view.bagSize(),
        risks::isSafeForGood);
  }

  private List<Threat> threats() {
    List<Threat> threats = new ArrayList<>();
    for (Seat rival : rivals) {
      extensions(known, view.rack(rival))
          .filter(longer -> isAllowed(longer, () -> Turns.giveTo(rival, view)))
          .forEach(longer -> threats.add(new Threat(rival, longer, added(longer))));
    }
    return threats;
  }

  /** Those of some tiles that would each give a rival a new steal. */
  private Letters dangerIn(Letters tiles) {
    List<Letter> danger = new ArrayList<>();
    for (Letter letter : new TreeSet<>(tiles.toList())) {
      if (rivals.stream().anyMatch(rival -> opensSteal(rival, letter))) {
        danger.addAll(Collections.nCopies(tiles.count(letter), letter));
      }
    }
    return Letters.of(tiles.alphabet(), danger);
  }

  private boolean opensSteal(Seat rival, Letter letter) {
    Letters rack = view.rack(rival);
    return extensions(known, rack.plus(letter))
        .filter(longer -> !rack.containsAll(added(longer)))
        .anyMatch(
            longer -> {
              // A rival whose rack is full is taken to have made room, and kept what is needed.
              Letters held = rack.size() < rules.rackSize() ? rack.plus(letter) : added(longer);
              return isAllowed(longer, () -> Turns.giveTo(rival, view, held, letter));
            });
  }

  /** Whether the rules that depend on the table would let the player on turn there steal. */
  private boolean isAllowed(Word longer, Supplier<InkwellView> table) {
    if (written == null || rules.validatorNames().isEmpty()) {
      return rules.duplicates() || view.page().stream().noneMatch(w -> w.word().equals(longer));
    }
    InkwellView there = table.get();
    return there.check(InkwellMove.steal(there.turn(), written.id(), longer.toString())).isEmpty();
  }

  private boolean isSafeForGood() {
    if (view.isOver()) {
      return true;
    }
    Letters inPlay = view.unseen().plus(Position.inkwellOf(view));
    for (Seat seat : playing) {
      inPlay = inPlay.plus(view.rack(seat));
    }
    WordList words = rules.lexicon() instanceof WordList all ? all : known;
    return extensions(words, inPlay).findAny().isEmpty();
  }

  private Stream<Word> extensions(WordList words, Letters letters) {
    return words.using(letters).extensionsOf(word).stream()
        .filter(longer -> longer.length() - word.length() <= rules.rackSize())
        .filter(longer -> Catalogue.fits(rules, word, longer));
  }

  private Letters added(Word longer) {
    return longer.letters().minus(word.letters());
  }
}
