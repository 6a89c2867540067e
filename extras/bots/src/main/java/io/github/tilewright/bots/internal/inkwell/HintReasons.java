package io.github.tilewright.bots.internal.inkwell;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.bots.internal.Budget;
import io.github.tilewright.bots.internal.KnownWords;
import io.github.tilewright.bots.internal.Leads;
import io.github.tilewright.bots.internal.Phrases;
import io.github.tilewright.bots.internal.Settings;
import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.InkwellMove;
import io.github.tilewright.core.inkwell.InkwellView;
import io.github.tilewright.core.inkwell.PageWord;
import io.github.tilewright.dictionary.Letter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Says what a move achieves and what it risks. Nothing here depends on the order of the bag. */
final class HintReasons {
  private final InkwellView view;
  private final KnownWords known;

  /** The steal that gains the most, if it ranks below the move to be explained. */
  private final @Nullable InkwellMove outranked;

  HintReasons(InkwellView view, KnownWords known, @Nullable InkwellMove outranked) {
    this.view = view;
    this.known = known;
    this.outranked = outranked;
  }

  /**
   * The reasons for a move, and where it leads if the ending has been solved.
   *
   * @param bonuses the part of the move's gain that comes from bonuses
   */
  List<Phrase> of(InkwellMove move, int bonuses, OptionalInt finalLead) {
    List<Phrase> reasons =
        new ArrayList<>(move instanceof InkwellMove.Take take ? forTake(take) : forOther(move));
    if (bonuses != 0) {
      Phrase change = bonuses > 0 ? Phrases.BONUS_GAIN : Phrases.BONUS_LOSS;
      reasons.add(1, change.with("points", Math.abs(bonuses)));
    }
    finalLead.ifPresent(lead -> reasons.add(result(lead)));
    return ImmutableList.copyOf(reasons);
  }

  private Phrase result(int lead) {
    if (view.seats().size() == 1) {
      return Phrases.FINISH_ALONE.with("points", lead);
    }
    return lead == 0
        ? Phrases.FINISH_LEVEL
        : (lead > 0 ? Phrases.FINISH_AHEAD : Phrases.FINISH_BEHIND).with("points", Math.abs(lead));
  }

  private List<Phrase> forOther(InkwellMove move) {
    InkwellView after = view.guess(Shuffle.seeded(0)).play(move).view();
    if (move instanceof InkwellMove.Pass) {
      Phrase passes = after.isOver() ? Phrases.ENDS_GAME : Phrases.PASSES;
      return whyNotSteal().map(why -> List.of(passes, why)).orElse(List.of(passes));
    }
    int place = move instanceof InkwellMove.Steal steal ? steal.wordId() : view.page().size();
    PageWord made = after.page().get(place);
    return ImmutableList.of(
        achievement(made).with("worth", after.worth(made)),
        after.isOver() ? Phrases.UNANSWERABLE : InkwellAdvice.risk(after, known, made).summary());
  }

  private Phrase achievement(PageWord made) {
    if (made.id() == view.page().size()) {
      return Phrases.SCORES;
    }
    PageWord old = view.page().get(made.id());
    Phrase steal =
        old.owner().equals(made.owner())
            ? stealOfOwn(old)
            : Phrases.STEALS.with("seat", old.owner());
    return steal.with("old", old.toString()).with("was", view.worth(old));
  }

  private Phrase stealOfOwn(PageWord old) {
    List<Exposure.Threat> threats = InkwellAdvice.risk(view, known, old).threats();
    return threats.isEmpty()
        ? Phrases.EXTENDS_OWN
        : Phrases.PROTECTS_OWN.with("seat", threats.get(0).seat());
  }

  private List<Phrase> forTake(InkwellMove.Take take) {
    Letter letter = view.rules().tiles().alphabet().letter(take.letter());
    Settings untimed = new Settings(known, Budget.ofSteps(0), 0);
    Position position = Position.of(view, WordCache.forAdvice(view, untimed), new Random(0));
    List<Phrase> reasons = new ArrayList<>();
    bestNewWord(position, letter).ifPresent(reasons::add);
    view.page().stream()
        .filter(word -> word.owner().equals(take.seat()))
        .filter(word -> isOnlyDanger(InkwellAdvice.risk(view, known, word), letter))
        .max(Comparator.comparingInt(view::worth))
        .map(word -> Phrases.DENIES_LETTER.with("word", word.toString()))
        .ifPresent(reasons::add);
    if (reasons.isEmpty()) {
      reasons.add(Phrases.BUILDS_RACK);
    }
    Optional<Phrase> safe = stealThatCanWait(position);
    (safe.isPresent() ? safe : whyNotSteal()).ifPresent(reasons::add);
    return reasons;
  }

  /** The player's best steal, if they alone can extend that word. */
  private static Optional<Phrase> stealThatCanWait(Position position) {
    return Plays.stealsFromRivals(position).mostGainful().stream()
        .findFirst()
        .map(Play::stolen)
        .filter(old -> !position.canBeExtendedByOtherThan(position.turn(), old))
        .map(old -> Phrases.STEAL_CAN_WAIT.with("word", old.text()));
  }

  /** Why a quiet move ranks above a steal: a rival would take it back, or the search says so. */
  private Optional<Phrase> whyNotSteal() {
    if (!(outranked instanceof InkwellMove.Steal steal)) {
      return Optional.empty();
    }
    InkwellView after = view.guess(unseen -> unseen).play(steal).view();
    Exposure risk = InkwellAdvice.risk(after, known, after.page().get(steal.wordId()));
    Phrase why;
    if (!risk.threats().isEmpty()) {
      why = Phrases.STEAL_IS_ANSWERED.with("seat", risk.threats().get(0).seat());
    } else if (!risk.inInkwell().isEmpty()) {
      why = Phrases.STEAL_IS_EXPOSED.with("letters", Exposure.distinct(risk.inInkwell()));
    } else {
      why = Phrases.STEAL_IS_OUTWEIGHED.with("points", Leads.gain(view, after, steal.seat()));
    }
    return Optional.of(why.with("word", view.page().get(steal.wordId()).toString()));
  }

  private static boolean isOnlyDanger(Exposure risk, Letter letter) {
    return risk.threats().isEmpty() && risk.inInkwell().toList().equals(ImmutableList.of(letter));
  }

  /** The best word that the letter makes possible. */
  private Optional<Phrase> bestNewWord(Position before, Letter letter) {
    int player = before.turn();
    Position after = before.after(Play.take(player, before.rack(player), letter));
    if (after.isOver()) {
      return Optional.empty();
    }
    return Plays.of(after, player)
        .only(play -> play.made() != null && known.contains(play.made().cached().word()))
        .only(play -> play.rack().letters().count(letter) == 0)
        .mostGainful()
        .stream()
        .findFirst()
        .map(HintReasons::setsUp);
  }

  private static Phrase setsUp(Play play) {
    OwnedWord made = requireNonNull(play.made());
    OwnedWord old = play.stolen();
    Phrase sentence =
        old == null
            ? Phrases.SETS_UP_WRITE
            : (old.owner() == play.player() ? Phrases.SETS_UP_OWN : Phrases.SETS_UP_STEAL)
                .with("old", old.text());
    return sentence.with("word", made.text()).with("worth", made.worth());
  }
}
