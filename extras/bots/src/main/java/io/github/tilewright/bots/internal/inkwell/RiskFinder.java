package io.github.tilewright.bots.internal.inkwell;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import io.github.tilewright.dictionary.Letters;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Exposure} of one word. Rivals may know any word of the game's lexicon. */
final class RiskFinder {
  private final InkwellView view;
  private final Inkwell rules;
  private final KnownWords known;
  private final SearchableLexicon lexicon;
  private final Word word;
  private final @Nullable PageWord written;
  private final List<Seat> playing;
  private final List<Seat> rivals;

  /** A word that is not on the page has no owner, so every player is a rival. */
  RiskFinder(InkwellView view, KnownWords known, Word word, @Nullable PageWord written) {
    this.view = view;
    this.rules = view.rules();
    this.known = known;
    this.lexicon = known.orWholeLexiconOf(rules);
    this.word = word;
    this.written = written;
    playing = new ArrayList<>(view.seats());
    playing.removeIf(seat -> view.isOver() || view.hasResigned(seat));
    rivals = new ArrayList<>(playing);
    rivals.removeIf(seat -> written != null && seat.equals(written.owner()));
  }

  Exposure find() {
    return new Exposure(
        word,
        threats(),
        dangerIn(Position.inkwellOf(view)),
        dangerIn(view.unseen()),
        view.bagSize(),
        this::isSafeForGood,
        this::waitsOnFullRack);
  }

  private List<Exposure.Threat> threats() {
    ImmutableSet.Builder<Exposure.Threat> threats = ImmutableSet.builder();
    for (Seat rival : rivals) {
      extensions(view.rack(rival))
          .filter(longer -> isAllowed(longer, () -> WhatIf.onTurn(rival, view)))
          .map(
              longer ->
                  new Exposure.Threat(
                      rival, Optional.of(longer).filter(known::contains), added(longer)))
          .forEach(threats::add);
    }
    return threats.build().asList();
  }

  /** The tiles, among some, that would give a new steal to a rival who took one. */
  private Letters dangerIn(Letters tiles) {
    List<Letter> danger = new ArrayList<>();
    for (Letter letter : new TreeSet<>(tiles.toList())) {
      if (rivals.stream().anyMatch(rival -> hasRoom(rival) && opensSteal(rival, letter))) {
        danger.addAll(Collections.nCopies(tiles.count(letter), letter));
      }
    }
    return Letters.of(tiles.alphabet(), danger);
  }

  private boolean hasRoom(Seat seat) {
    return !rules.isRackFull(view.rack(seat).size());
  }

  private boolean opensSteal(Seat rival, Letter letter) {
    return newSteals(rival, letter)
            .anyMatch(longer -> isAllowed(longer, () -> WhatIf.afterTaking(rival, letter, view)))
        && (!asksValidators() || mayTake(rival, letter));
  }

  private boolean mayTake(Seat rival, Letter letter) {
    InkwellView offered = WhatIf.offered(rival, letter, view);
    return offered.check(InkwellMove.take(rival, letter.text())).isEmpty();
  }

  private Stream<Word> newSteals(Seat rival, Letter letter) {
    Letters rack = view.rack(rival);
    return extensions(rack.plus(letter)).filter(longer -> !rack.containsAll(added(longer)));
  }

  /** Whether a rival is one letter short of a steal, and has no room for it. */
  private boolean waitsOnFullRack() {
    Letters toCome = view.unseen().plus(Position.inkwellOf(view));
    for (Letter letter : new TreeSet<>(toCome.toList())) {
      for (Seat rival : rivals) {
        if (!hasRoom(rival) && newSteals(rival, letter).findAny().isPresent()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean asksValidators() {
    return written != null && !rules.validatorNames().isEmpty();
  }

  /**
   * Whether a steal is allowed on this page. The hypothetical position is built only if validators
   * need it.
   */
  private boolean isAllowed(Word longer, Supplier<InkwellView> table) {
    if (written == null || !asksValidators()) {
      return rules.allowsSteal(word, longer, Lists.transform(view.page(), PageWord::word));
    }
    InkwellView there = table.get();
    return there
        .check(InkwellMove.steal(there.turn(), written.id(), rules.spelling().textOf(longer)))
        .isEmpty();
  }

  private boolean isSafeForGood() {
    Letters inPlay = view.unseen().plus(Position.inkwellOf(view));
    for (Seat seat : playing) {
      inPlay = inPlay.plus(view.rack(seat));
    }
    return view.isOver() || !lexicon.using(inPlay).anyExtensionOf(word, this::isWithinReach);
  }

  private Stream<Word> extensions(Letters letters) {
    return lexicon.using(letters).extensionsOf(word).stream().filter(this::isWithinReach);
  }

  private boolean isWithinReach(Word longer) {
    return longer.length() - word.length() <= rules.rackSize()
        && rules.allowsSteal(word, longer, List.of());
  }

  private Letters added(Word longer) {
    return longer.letters().minus(word.letters());
  }
}
